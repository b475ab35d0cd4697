"""Each side's power and pieces, as they are listed beside the board."""

from collections.abc import Iterator

from markupsafe import Markup

from dicehall.display.render_cache import RenderCache, joined
from dicehall.games.duel.rules.model.pieces import MAGES, SIDES
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.placement import badges, stats_of


def sides(macros: RenderCache, names: Names) -> Markup:
    return joined(part for side in SIDES for part in _side(macros, names, side))


def _side(macros: RenderCache, names: Names, side: int) -> Iterator[Markup]:
    view = names.view
    yield macros.side_opening(side, view.power[side], side == view.seat, view.house.income)
    for id in sorted({*MAGES[side], *(piece.id for piece in view.pieces.values() if piece.side == side)}):
        if (piece := view.pieces.get(id)) is not None:
            yield macros.member(names.art(id), names.title(id), stats_of(piece))
            yield macros.member_kit(piece.runes, piece.items, badges(view, piece))
        else:
            yield macros.member_gone(names.art(id), names.title(id), side in view.escaped)
    yield macros.side_closing()
