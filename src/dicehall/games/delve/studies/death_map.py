"""Where heroes die, marked on the map that the table draws."""

from collections.abc import Sequence
from math import sqrt

from dicehall.catalog import Manifest
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.table.map.chart import chart
from dicehall.games.delve.table.map.laid_open import laid_open
from dicehall.games.delve.table.presenter import DelvePresenter
from dicehall.i18n.messages import Words
from dicehall.lab.reports.html_report import with_art
from dicehall.lab.reports.report import Drawing, Figures, Row

_WIDEST_STAIN = 190


def room_name(words: Words, delve: Delve, id: str) -> str:
    return words("outside") if id == OUTSIDE else words.text(delve.content.rooms[id].name)


def death_map(words: Words, parts: Manifest, delve: Delve, rooms: Sequence[Row]) -> Drawing:
    view, presenter = laid_open(delve.content), parts.present(words.language)
    assert isinstance(presenter, DelvePresenter)
    drawn = chart(view)
    most = max(room.estimate.value for room in rooms)
    stains = [
        (
            drawn.centres[room.id],
            drawn.grounds[room.id].half_height,
            round(_WIDEST_STAIN * sqrt(room.estimate.value / most)),
            Figures(words).percent(room.estimate.value),
        )
        for room in rooms
    ]
    markup = presenter.render(
        "death_map.html", board=presenter.drawing(view, drawn), bounds=drawn.bounds, stains=stains
    )
    static = parts.folder / "static"
    return Drawing(with_art(markup, parts.folder), [static / "map.css", static / "death_map.css"])
