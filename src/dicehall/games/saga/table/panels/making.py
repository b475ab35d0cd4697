"""Making a character: first a race, and then a name and a profession."""

from collections.abc import Sequence
from typing import NamedTuple

from dicehall.games.saga.rules.character.creation import PickProfession, PickRace, TakeReady, open_professions
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Attribute, Profession, Race, native_races
from dicehall.games.saga.rules.model.hero import NAME_LIMIT, Hero
from dicehall.games.saga.rules.model.levels import level_of
from dicehall.games.saga.rules.view import Making
from dicehall.games.saga.table import reasons
from dicehall.games.saga.table.panels.epitaphs import Memorial, memorial
from dicehall.games.saga.table.panels.page import Page, move_id


class Gift(NamedTuple):
    text: str
    style: str = ""


class RaceCard(NamedTuple):
    race: Race
    face: str
    move: str | None
    ranges: Sequence[tuple[Attribute, str]]
    gifts: list[Gift]


class RaceStep(NamedTuple):
    heading: str
    prose: str
    ready: Hero
    face: str
    kind: str
    figures: str
    take_ready: str | None
    roll: str | None
    races: list[RaceCard]
    fallen: list[Memorial]


class Rolled(NamedTuple):
    attribute: Attribute
    value: int
    face: int | None = None
    formula: str = ""
    sides: int = 0


class ProfessionCard(NamedTuple):
    art: str
    name: str
    text: str
    move: str | None
    figures: str
    gifts: list[Gift]


class ProfessionStep(NamedTuple):
    draft: Hero
    face: str
    race: Race
    attributes: list[Rolled]
    professions: list[ProfessionCard]
    name_limit: int = NAME_LIMIT


class Steps(NamedTuple):
    """One of the two is open."""

    race: RaceStep | None = None
    profession: ProfessionStep | None = None
    paused: str = ""
    """Why nothing can be chosen."""


def making(page: Page) -> Steps | None:
    if (made := page.view.making) is None or page.view.outcome:
        return None
    paused = reasons.paused(page.names)
    if made.draft:
        return Steps(profession=_professions(page, made, made.draft), paused=paused)
    return Steps(_races(page, made), paused=paused)


def _races(page: Page, made: Making) -> RaceStep:
    words, names = page.words, page.names
    heading, prose = words("making"), page.text(page.view.text)
    if made.newcomer:
        prose = words("making-newcomer", level=level_of(made.experience))
    elif made.experience or made.after:
        heading, prose = words("making-again"), words("making-again.hint", experience=made.experience)
    picks, races = {move.race: move.id for move in page.choices.all(PickRace)}, []
    for id, race in native_races(page.view.races).items():
        ranges = [(name, _range(race, name)) for name in ATTRIBUTES if name != "body"]
        races.append(
            RaceCard(race, race.art + "-2" * made.looks[id], picks.get(id), ranges, _gifts(page, race))
        )
    return RaceStep(
        heading,
        prose,
        made.ready,
        face=names.face(made.ready),
        kind=names.kind(made.ready),
        figures=_figures(page, made.ready),
        take_ready=move_id(page.choices.one(TakeReady)),
        roll=picks.get(None),
        races=races,
        fallen=[memorial(names, made.after)] if made.after else [],
    )


def _range(race: Race, name: Attribute) -> str:
    roll = race.rolls[name]
    return f"{roll.base + 1}–{roll.base + roll.sides}" if roll.sides else str(roll.base)


def _professions(page: Page, made: Making, draft: Hero) -> ProfessionStep:
    words, text, race = page.words, page.text, page.view.races[draft.race]
    picks = {move.profession: move.id for move in page.choices.all(PickProfession)}
    cards = [
        ProfessionCard(
            f"calling-{each.art}",
            text(each.name),
            text(each.text),
            picks.get(id),
            _figures(page, made.callings[id]),
            _gifts(page, each),
        )
        for id, each in page.view.professions.items()
        if id in open_professions(page.view.professions)
    ]
    none = ProfessionCard(
        "boots", words("making-none"), words("making-none.hint"), picks.get(None), _figures(page, draft), []
    )
    attributes = [_rolled(race, name, draft.attributes[name]) for name in ATTRIBUTES]
    return ProfessionStep(draft, page.names.face(draft), race, attributes, [*cards, none])


def _rolled(race: Race, name: Attribute, value: int) -> Rolled:
    roll = race.rolls[name]
    if not roll.sides:
        return Rolled(name, value)
    return Rolled(name, value, value - roll.base, f"d{roll.sides} + {roll.base}", roll.sides)


def _figures(page: Page, hero: Hero) -> str:
    return page.words("making-figures", life=hero.life, **page.goods.numbers(hero))


def _gifts(page: Page, giver: Race | Profession) -> list[Gift]:
    view, text = page.view, page.text
    gifts = [Gift(text(view.crafts[id].name)) for id in giver.crafts]
    gifts += [Gift(text(view.spells[id].name), "magic") for id in giver.spells if id in view.spells]
    if giver.healing != "never":
        gifts.append(Gift(page.words(f"healing-{giver.healing}"), "up"))
    return gifts
