"""M7: phase 2."""

from collections.abc import Hashable, Sequence

from dicehall.engine import Dice, Task
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.wounds import wound
from dicehall.games.duel.rules.events import Walked, WallTried
from dicehall.games.duel.rules.exploration.entering import enter, snares
from dicehall.games.duel.rules.exploration.searching import stumble
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.board import NO_WALLS, Board
from dicehall.games.duel.rules.model.deeds import Lasting
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS, Piece
from dicehall.games.duel.rules.state import Duel

PIECES_A_TURN = 2


class Walk(Step, frozen=True):
    piece: int
    path: tuple[int, ...]

    def run(self, duel: Duel, dice: Dice) -> None:
        piece, path = duel.pieces[self.piece], self.path
        duel.moved += (piece.id,)
        walls = duel.walls() if duel.lasting else None
        if walls:
            path = _up_to_walls(duel, piece, path, walls)
        if len(path) > BREEDS[piece.kind].steps_to_act:
            piece.spent = True
        if path:
            go(duel, piece, path)


def _up_to_walls(
    duel: Duel, piece: Piece, path: tuple[int, ...], walls: dict[int, Lasting]
) -> tuple[int, ...]:
    """M30: as much of the path as the enemy's Walls allow."""
    walked = path
    for field in path:
        if (wall := walls.get(field)) is None or not duel.are_foes(wall.side, piece.side):
            continue
        if wall.is_illusion:  # M32
            lasting.end(duel, wall, "exposed")
        elif piece.kind != "demon":
            duel.then(TryWall(piece.id, field))
            walked = walked[:-1]
    return walked


def go(duel: Duel, piece: Piece, path: tuple[int, ...]) -> None:
    duel.tell(Walked(piece.id, (piece.field, *path)))
    piece.field = path[-1]
    if duel.features.get("pitfall") == piece.field:
        duel.then(Stumble(piece.id))
    enter(duel, piece)


class TryWall(Task[Duel], frozen=True):
    """M30."""

    piece: int
    field: int

    def run(self, duel: Duel, dice: Dice) -> None:
        if (piece := duel.pieces.get(self.piece)) is not None:
            duel.tell(WallTried(piece.id, self.field))
            wound(duel, piece, 1, "wall", None, dice)


class Stumble(Task[Duel], frozen=True):
    piece: int

    def run(self, duel: Duel, dice: Dice) -> None:
        piece = duel.pieces.get(self.piece)
        if piece is not None and piece.field == duel.features["pitfall"]:
            stumble(duel, piece, dice)


def stops(duel: Duel, side: int) -> set[int]:
    """The fields at which a move of this side ends."""
    return with_snares(duel, side, duel.foes_fields(side))


def with_snares(duel: Duel, side: int, fields: set[int]) -> set[int]:
    for snare in snares(duel, side):
        assert snare.field is not None
        fields = fields | {snare.field}
    return fields


def walks(duel: Duel, piece: Piece, stopping: set[int]) -> Sequence[Walk]:
    """One to each field that it can reach. All that could stop it on the way is public."""
    board, start, walls = duel.content, piece.field, None
    for spell in duel.lasting:
        if spell.form == "hold" and duel.is_pinned(piece):
            return ()
        if spell.form == "wall":
            walls = duel.walls()
    passage = duel.features.get("secret_passage") if piece.id < BEAST else None
    if walls or start == passage or piece.kind == "demon":
        own = [at for at, wall in (walls or {}).items() if not duel.are_foes(piece.side, wall.side)]
        return _walks(board, piece, stopping, frozenset(walls or ()), frozenset(own), passage)
    # Otherwise they depend on little, and listing them is most of the work of a turn.
    near = board.fields[start].links
    key: Hashable = (piece.id, piece.kind, start)
    if (passage is not None and passage in near) or not stopping.isdisjoint(near):
        key = (key, passage if passage in near else None, *stopping.intersection(near))
    found: Sequence[Walk] | None = board.memo.get(key)
    if found is None:
        found = board.memo[key] = _walks(board, piece, stopping, NO_WALLS, NO_WALLS, passage)
    return found


def _walks(
    board: Board,
    piece: Piece,
    stopping: set[int],
    walls: frozenset[int],
    own_walls: frozenset[int],
    passage: int | None,
) -> tuple[Walk, ...]:
    """An enemy's Wall may be tried: it could be an illusion. The Demon passes any, but stops in none."""
    budget, ghostly = BREEDS[piece.kind].steps, piece.kind == "demon"
    firsts = [(at, cost) for at, cost in steps_from(board, piece, piece.field, passage) if cost <= budget]
    paths: dict[int, tuple[int, ...]] = {at: (at,) for at, _ in firsts}
    for first, spent in firsts:
        if first not in stopping and (ghostly or first not in walls):
            for second, cost in steps_from(board, piece, first, passage):
                if spent + cost <= budget:
                    paths.setdefault(second, (first, second))
    barred = walls if ghostly else own_walls
    return tuple(
        [Walk(piece.id, path) for at, path in paths.items() if at != piece.field and at not in barred]
    )


def steps_from(board: Board, piece: Piece, field: int, passage: int | None) -> Sequence[tuple[int, int]]:
    """Each field that is a step away for this piece, and what that step costs (M39, M45)."""
    key = ("steps", piece.kind, field, field == passage)
    if key not in board.memo:
        door = BREEDS[piece.kind].door_steps
        steps = [
            (beyond, door if board.is_door(field, beyond) else 1) for beyond in board.fields[field].links
        ]
        if piece.kind == "demon":
            steps += [(beyond, 1) for beyond in board.fields[field].across]
        if field == passage:
            steps += [(beyond, 1) for beyond in board.specials if beyond != field]
        board.memo[key] = tuple(steps)
    found: Sequence[tuple[int, int]] = board.memo[key]
    return found
