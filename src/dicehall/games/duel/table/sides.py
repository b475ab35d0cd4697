"""Each side's power and pieces, as they are listed beside the board."""

from collections.abc import Iterator

from markupsafe import Markup

from dicehall.display.render_cache import RenderCache, joined
from dicehall.games.duel.rules.model.pieces import MAGES, SIDES
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.placement import badges, unplaced


def sides(kit: RenderCache, names: Names) -> Markup:
    return joined(part for side in SIDES for part in _side(kit, names, side))


def _side(kit: RenderCache, names: Names, side: int) -> Iterator[Markup]:
    view = names.view
    yield kit.side_opening(side, view.power[side], side == view.seat)
    for id in sorted({*MAGES[side], *(piece.id for piece in view.pieces.values() if piece.side == side)}):
        if (piece := view.pieces.get(id)) is not None:
            yield kit.member(names.art(id), names.title(id), unplaced(piece), badges(view, piece))
        else:
            yield kit.member_gone(names.art(id), names.title(id), side in view.escaped)
    yield kit.side_closing()
