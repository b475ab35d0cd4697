"""The board file, key by key. `docs/boards.md` describes it for authors."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from dicehall.engine import Refused
from dicehall.files.forms import Form, Some, Words, one_of
from dicehall.games.duel.formats.house_form import HouseForm
from dicehall.games.duel.rules.model.board import Flooring

FIELD_LIMIT = 120
CORNER_LIMIT = 40
NAME_LIMIT = 40

FURNITURE = (
    "desk",
    "table",
    "map_table",
    "lectern",
    "armchair",
    "bookcase",
    "catalogue",
    "chest",
    "globe",
    "orrery",
    "telescope",
    "cauldron",
    "bust",
    "fern",
    "candles",
    "ladder",
    "books",
    "scrolls",
    "cat",
)


def _corner(value: object) -> object:
    if not isinstance(value, list) or len(value) != 2:
        raise Refused("board-bad-corner")
    return value


def _corners(value: object) -> object:
    # Judged as a whole, or a list without its inner brackets would be a problem for every number in it.
    if not isinstance(value, list) or len(value) < 3 or not any(isinstance(item, list) for item in value):
        raise Refused("board-bad-outline")
    if len(value) > CORNER_LIMIT:
        raise Refused("board-too-many-corners", limit=CORNER_LIMIT)
    return value


def _door(value: object) -> object:
    if not isinstance(value, list) or len(value) != 2:
        raise Refused("board-bad-door")
    return value


def _fits_a_plaque(name: Words) -> Words:
    if any(len(version) > NAME_LIMIT for version in ([name] if isinstance(name, str) else name.values())):
        raise Refused("too-long", limit=NAME_LIMIT)
    return name


Id = Annotated[str, Field(min_length=1, max_length=NAME_LIMIT)]
Ids = Annotated[Some[Id], Field(max_length=FIELD_LIMIT)]
Coordinate = Annotated[float, Field(ge=-3000, le=3000), AfterValidator(lambda number: round(number, 1))]
Corner = Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_corner)]
Door = Annotated[tuple[Id, Id], BeforeValidator(_door)]


class FieldForm(Form):
    corners: Annotated[list[Corner], BeforeValidator(_corners)] = []
    opposite: Id | None = None


def _field(value: object) -> object:
    return value if isinstance(value, dict) else {"corners": _corners(value)}


def _one_shape(field: FieldForm) -> FieldForm:
    if bool(field.corners) == bool(field.opposite):
        raise Refused("board-bad-outline")
    return field


class RoomForm(Form):
    name: Annotated[Words, AfterValidator(_fits_a_plaque)] | None = None
    text: Words | None = None
    floor: Annotated[Flooring, one_of(Flooring)] = "boards"
    furniture: Annotated[Some[Annotated[str, one_of(FURNITURE)]], Field(max_length=20)] = []
    fields: Annotated[
        dict[Id, Annotated[FieldForm, BeforeValidator(_field), AfterValidator(_one_shape)]],
        Field(min_length=1, max_length=FIELD_LIMIT),
    ]


class BoardForm(Form):
    format: str | None = None
    """Whoever chose this reader has checked it."""
    title: Words
    rooms: Annotated[dict[Id, RoomForm], Field(min_length=1, max_length=FIELD_LIMIT)]
    doors: Annotated[list[Door | None], Field(max_length=3 * FIELD_LIMIT)] = []
    centre: Ids = []
    starts: Ids = []
    exits: Ids = []
    specials: Ids = []
    house_rules: HouseForm = HouseForm()
