"""A board as its editor draws it, with the file's ids. It may still lack a door or two."""

from collections.abc import Iterator
from functools import cached_property

from dicehall.files.document import Document
from dicehall.files.forms import fold
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import as_map
from dicehall.files.serializing import plain
from dicehall.games.duel.formats import fairness
from dicehall.games.duel.formats.borders import Borders
from dicehall.games.duel.formats.reader import drawable_board
from dicehall.games.duel.rules.model.board import FAR, Board, Point


def fields_of(data: JsonMap) -> Iterator[tuple[str, str]]:
    """Each field's id and its room's, in the order that numbers them."""
    for room_id, room in as_map(data.get("rooms")).items():
        for id in as_map(as_map(room).get("fields")):
            yield id, room_id


class Sketch:
    def __init__(self, board: Board, data: JsonMap) -> None:
        self.board = board
        self.ids = [id for id, _ in fields_of(data)]
        self.rooms = list(as_map(data.get("rooms")))

    @staticmethod
    def of(data: JsonMap, read: Board | None = None) -> "Sketch | None":
        """`read` is the board, if the file has no problems."""
        board = read or drawable_board(Document.of(plain(data)))
        return None if board is None else Sketch(board, data)

    def number(self, id: object) -> int | None:
        return next((number for number, each in enumerate(self.ids) if fold(each) == fold(str(id))), None)

    def room_of(self, field: int) -> str:
        return self.rooms[self.board.fields[field].room]

    def twin(self, field: int) -> int | None:
        return fairness.opposite(self.board, field)

    @property
    def is_whole(self) -> bool:
        return FAR not in self.board.distances(0)

    @cached_property
    def borders(self) -> Borders:
        return Borders([field.outline for field in self.board.fields])

    @cached_property
    def doorways(self) -> dict[tuple[int, int], Point]:
        """Each wall that has a door or has room for one, and where that stands."""
        fields = self.board.fields
        return {
            (one, other): doorway.middle
            for one in range(len(fields))
            for other in self.borders.touching(one)
            if one < other
            and self.board.is_door(one, other)
            and (doorway := self.borders.doorway(one, other))
        }

    def annexes(self, room: int) -> dict[int, int]:
        """Each field that lies across this room's wall, and a field of the room that it touches."""
        return {
            other: number
            for number, field in enumerate(self.board.fields)
            if field.room == room
            for other in (*field.links, *field.across)
            if self.board.is_door(number, other)
        }
