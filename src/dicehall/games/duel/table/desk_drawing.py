"""Putting the desk together from the macros."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from dicehall.display.render_cache import RenderCache
from dicehall.games.duel.rules.model.deeds import Bout, Casting, Deed
from dicehall.games.duel.rules.setup.dealing import HandingOut
from dicehall.games.duel.table.desk import Desk
from dicehall.games.duel.table.labels import has_answered
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.placement import picture


class Announced(NamedTuple):
    art: str
    text: str
    note: str
    own: bool


def desk_parts(
    macros: RenderCache, render: Callable[..., Markup], names: Names, desk: Desk, sheets: Iterable[Markup]
) -> Iterator[Markup]:
    view = names.view
    choice = view.choice.tag if view.choice is not None and view.seat in view.waiting else ""
    prompt = f"{view.round} {view.active} {choice}"
    yield macros.desk_opening(f"{view.seat} {prompt}", desk.about)
    if view.seat is not None and view.seat in view.escaped and not view.outcome:
        yield macros.escaped(1 - view.seat, view.allied)
    if view.laid_open:
        yield render("secrets.html", view=view, names=names, macros=macros, picture=picture)
    if view.deeds and not view.outcome:
        alarm, nothing_to_play = desk.question and view.attacked, desk.question and not desk.options
        yield macros.coming_opening(desk.question, alarm, prompt if nothing_to_play else "")
        for deed in view.deeds.values():
            if deed.actor in view.pieces:
                yield macros.announced(_announced(names, deed, desk.question))
        yield macros.coming_closing()
    if not desk.question:
        yield from _orders(macros, render, names, desk, prompt)
    elif (desk.options or not has_answered(view)) and not isinstance(view.choice, HandingOut):
        yield macros.question_opening(f"{prompt} {desk.about}")
        yield macros.asking(choice, len(desk.options))
        yield from map(macros.choice, desk.options)
        if not desk.options and not view.auto_pass:
            yield macros.auto_pass_offer()
        yield macros.section_closing()
    yield from sheets
    yield macros.desk_closing(tuple(desk.closers), desk.detour_matters, view.outcome is not None)


def _orders(
    macros: RenderCache, render: Callable[..., Markup], names: Names, desk: Desk, prompt: str
) -> Iterator[Markup]:
    if desk.options:
        yield macros.options_opening(prompt)
        yield from map(macros.choice, desk.options)
        yield macros.section_closing()
    if desk.circle:
        yield render("exchange.html", view=names.view, names=names, macros=macros, circle=desk.circle)
    own = (sheet.heading for sheet in desk.sheets if sheet.caster)
    tabs = tuple((each.piece.id, names.art(each.piece.id), each.title, each.urge > 0) for each in own)
    yield macros.tabs(names.view.seat, tabs)


def _announced(names: Names, deed: Deed, question: bool) -> Announced:
    note = ""
    if isinstance(deed, Bout) and deed.modifier:
        note = names.words("deed-modifier", modifier=abs(deed.modifier), ahead=deed.modifier > 0)
    elif question and isinstance(deed, Casting) and deed.spell.action != "unknown" and not deed.answer:
        note = names.effect(deed.spell)
    return Announced(names.art(deed.actor), names.deed(deed), note, question and deed.side == names.view.seat)
