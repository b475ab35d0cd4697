"""M1's measure of a fair board."""

from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from dicehall.games.duel.formats.geometry import depth
from dicehall.games.duel.rules.model.board import FAR, Board

FIELDS = (55, 57)
DOORS = range(14, 19)
START_STEPS = range(10, 13)
EXIT_STEPS = 5


@dataclass(frozen=True)
class Fairness:
    fields: int
    doors: int
    start_steps: int
    """The walk from one start to the other."""
    near_exits: tuple[int, ...]
    """Those less than `EXIT_STEPS` from a start."""
    lone_doors: tuple[tuple[int, int], ...]
    """Those that are the only way between two parts of the board."""
    unmatched: tuple[int, ...]
    """The fields that a half turn about the centre does not bring onto their like."""


def measure(board: Board) -> Fairness:
    walks = [board.distances(start) for start in board.starts]
    return Fairness(
        fields=len(board.fields),
        doors=len(board.doors()),
        start_steps=walks[0][board.starts[1]],
        near_exits=tuple(exit for exit in board.exits if any(walk[exit] < EXIT_STEPS for walk in walks)),
        lone_doors=lone_doors(board),
        unmatched=tuple(_unmatched(board)),
    )


def lone_doors(board: Board) -> tuple[tuple[int, int], ...]:
    return tuple(door for door in board.doors() if _is_only_way(board, *door))


def _is_only_way(board: Board, one: int, other: int) -> bool:
    fields = list(board.fields)
    fields[one] = replace(fields[one], links=tuple(link for link in fields[one].links if link != other))
    return replace(board, fields=tuple(fields)).distances(one)[other] == FAR


def _unmatched(board: Board) -> Iterator[int]:
    twins = [opposite(board, field) for field in range(len(board.fields))]

    def role(field: int) -> tuple[bool, ...]:
        return field in board.starts, field in board.exits, field in board.specials

    for field, twin in enumerate(twins):
        if twin is None or twins[twin] != field or role(twin) != role(field):
            yield field
            continue
        mine, theirs = board.fields[field], board.fields[twin]
        ways = {(twins[link], board.is_door(field, link)) for link in mine.links}
        if ways != {(link, board.is_door(twin, link)) for link in theirs.links} or {
            twins[other] for other in mine.across
        } != set(theirs.across):
            yield field


def opposite(board: Board, field: int) -> int | None:
    """The field that a half turn about the centre brings it onto."""
    (pivot_x, pivot_y), (x, y) = board.fields[board.centre].middle, board.fields[field].middle
    spot = 2 * pivot_x - x, 2 * pivot_y - y
    return next((twin for twin, other in enumerate(board.fields) if depth(other.outline, spot) > 0), None)
