"""M59, M60: how a duel ends."""

from dicehall.engine import Command, Dice, Outcome, Task
from dicehall.games.duel.rules.events import Ended, Escaped, Reason
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.board import FAR
from dicehall.games.duel.rules.model.house import LAST_ROUND
from dicehall.games.duel.rules.model.pieces import MASTERS, SIDES
from dicehall.games.duel.rules.state import Duel

_WATCHED_ROUNDS = 5


def finish(duel: Duel, winners: tuple[int, ...], reason: Reason) -> None:
    duel.outcome = Outcome(winners, reason)
    duel.tell(Ended(winners, reason, duel.resigning_side))


def survivors(duel: Duel) -> tuple[int, ...]:
    """The sides whose Master lives, in the library or out of it."""
    return tuple(side for side in SIDES if MASTERS[side] in duel.pieces or side in duel.escaped)


class Judge(Task[Duel], frozen=True):
    """It follows the whole of a blow, so that two who fall to the same one fall at once."""

    def run(self, duel: Duel, dice: Dice) -> None:
        alive = survivors(duel)
        if not alive:
            finish(duel, (), "both_fell")
        elif duel.slaying_side is not None and duel.allied:
            finish(duel, tuple(side for side in SIDES if side in alive or side == duel.slaying_side), "beast")
        elif len(alive) == 1 and alive[0] in duel.escaped:
            finish(duel, alive, "escape")
        elif len(alive) == 1 and not duel.allied:
            finish(duel, alive, "master")
        elif duel.slaying_side is not None:
            finish(duel, (duel.slaying_side,), "beast")
        elif len(duel.escaped) == len(SIDES):
            compare(duel)


def escape(duel: Duel, side: int) -> None:
    duel.escaped[side] = standing(duel, side)
    duel.tell(Escaped(side, tuple(piece.id for piece in duel.pieces_of(side))))
    for piece in duel.pieces_of(side):
        if piece.id in duel.pieces:
            lasting.remove(duel, piece)
    duel.then(Judge())


def note_hiding(duel: Duel) -> None:
    """M60: as a round ends."""
    if duel.round > LAST_ROUND - _WATCHED_ROUNDS:
        duel.hid = tuple(side for side in SIDES if side in duel.hid or _hides(duel, side))


def call_time(duel: Duel) -> None:
    if duel.escaped:
        finish(duel, tuple(duel.escaped), "escape")
    else:
        compare(duel)


def compare(duel: Duel) -> None:
    ours, theirs = ((side not in duel.hid, duel.escaped.get(side) or standing(duel, side)) for side in SIDES)
    finish(duel, () if ours == theirs else (int(theirs > ours),), "compared")


def standing(duel: Duel, side: int) -> tuple[int, int]:
    """The Master's Life, and then that of all the side's mages."""
    lives = {p.id: min(p.life, duel.full_life(p)) for p in duel.mages_of(side)}
    return lives.get(MASTERS[side], 0), sum(lives.values())


def _hides(duel: Duel, side: int) -> bool:
    if not all(master in duel.pieces for master in MASTERS):
        return False
    own = frozenset(at for at, wall in duel.walls().items() if wall.side == side and not wall.is_illusion)
    one, other = (duel.pieces[master].field for master in MASTERS)
    return duel.content.distances(one, own)[other] == FAR


class Resign(Command[Duel], frozen=True):
    mid_roll = True

    def validate(self, duel: Duel, seat: int) -> None:
        pass

    def run(self, duel: Duel, dice: Dice) -> None:
        duel.resigning_side = duel.mover
        finish(duel, tuple(side for side in survivors(duel) if side != duel.mover), "resigned")
