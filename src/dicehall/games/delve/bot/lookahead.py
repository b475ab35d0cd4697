"""The likeliest positions ahead, with every roll's exact chance.

Lines follow the `normal` bot, and the more often one departs from it, the later it is looked into. Where a
line stops, or goes into a room that nobody has seen, an estimate stands for the rest of the delve.
"""

from collections.abc import Hashable, Sequence
from heapq import heappop, heappush

from dicehall.bots import Bot
from dicehall.engine import Move, ScriptedDice
from dicehall.engine.branching import branches
from dicehall.games.delve.bot.features import fortune
from dicehall.games.delve.rules.combat.fights import HoldFire
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Go, Jump, Slip
from dicehall.games.delve.rules.merging import Merger
from dicehall.games.delve.rules.party.arranging import Lead, Part, Rejoin
from dicehall.games.delve.rules.party.free_moves import Give
from dicehall.games.delve.rules.playable import PlayableDelve
from dicehall.games.delve.rules.view import DelveView

Row = list[tuple[int, float]]
"""The positions that a move leads to, with their chances."""

_LOST, _WON, _ROOT = range(3)
_FIDGETS = (Lead, Part, Rejoin, Give, HoldFire, Foresee)
"""They seldom matter, would multiply the positions, and could be undone for ever."""
_WAYS = (Go, Jump, Slip)
_DEPARTURE = 0.12
_HASTE = 0.9995
"""What is left of a chance after each move, so that dawdling is never as good."""
_DOUBT = 0.93
"""A line that was cut short counts for less, or the luckiest of many estimates would pass for a plan."""
_SWEEPS, _SETTLED = 60, 1e-5


class Lookahead:
    """It weighs the usual move against `others`, which are mostly its `departures`."""

    def __init__(
        self, delve: PlayableDelve, seat: int, usual: Move, others: Sequence[Move], guide: Bot
    ) -> None:
        self._key, self._guide = Merger(delve), guide
        self._numbers: dict[Hashable, int] = {self._key(delve): _ROOT}
        self._values, self._rows = [0.0, 1.0, 0.0], list[list[Row]]([[], [], []])
        self._states: dict[int, PlayableDelve] = {}
        self._usual: dict[int, tuple[int, DelveView, Move]] = {}
        self._queue: list[tuple[float, int]] = []
        """Positions by how much they matter. Each is met twice: for its usual move, and for the others."""
        view, self._first = delve.view(seat), {usual: list[tuple[int, float]]()}
        if others:
            for move in (usual, *others):
                if row := self._row(_ROOT, delve, view, seat, move, 1, departs=move is not usual):
                    self._first[move] = row

    @property
    def has_choice(self) -> bool:
        return len(self._first) > 1

    def extend(self) -> bool:
        """Look into one more position. Returns whether there was one."""
        if not self._queue:
            return False
        key, number = heappop(self._queue)
        delve, weight = self._states[number], -key
        if number in self._usual:
            seat, view, usual = self._usual[number]
            for move in departures(view, usual, delve.moves(seat)):
                self._row(number, delve, view, seat, move, weight, departs=True)
        else:
            seat, view, usual = self._usual[number] = self._ask(delve)
            self._row(number, delve, view, seat, usual, weight, departs=False)
            heappush(self._queue, (-weight * _DEPARTURE, number))
        return True

    def best(self) -> Move:
        """Of equals, the usual move."""
        if not self.has_choice:
            return next(iter(self._first))
        worths = self.worths()
        return max(worths, key=worths.__getitem__)

    def worths(self) -> dict[Move, float]:
        """The estimated chance of winning after each move that was weighed, the usual one first."""
        values = self._values
        for number in self._states.keys() - self._usual.keys():
            values[number] = _DOUBT * fortune(self._states[number].view(None))
        opened = [(number, rows) for number, rows in enumerate(self._rows) if rows][::-1]
        for _ in range(_SWEEPS):
            change = 0.0
            for number, rows in opened:
                value = _HASTE * max([sum([values[to] * chance for to, chance in row]) for row in rows])
                change, values[number] = max(change, value - values[number]), value
            if change < _SETTLED:
                break
        return {move: sum([values[to] * p for to, p in row]) for move, row in self._first.items()}

    def _ask(self, delve: PlayableDelve) -> tuple[int, DelveView, Move]:
        """Rearranging is done on the spot, since a position's key may not tell it from doing nothing."""
        while True:
            view = delve.view(seat := delve.to_act()[0])
            if not isinstance(usual := self._guide.choose(view, delve.moves(seat)), Lead | Give | Rejoin):
                return seat, view, usual
            delve.play(seat, usual, ScriptedDice())

    def _row(
        self,
        number: int,
        delve: PlayableDelve,
        view: DelveView,
        seat: int,
        move: Move,
        weight: float,
        departs: bool,
    ) -> Row:
        results = []
        for result in branches(delve, seat, move):
            if len(result.state.rooms) > len(delve.rooms):
                if departs:
                    return []
                row = [(_WON, _DOUBT * fortune(view))]
                break
            results.append((result.state, float(result.chance)))
        else:
            row = [(self._number(state, weight * chance), chance) for state, chance in results]
        self._rows[number].append(row)
        return row

    def _number(self, delve: PlayableDelve, weight: float) -> int:
        if delve.outcome is not None:
            return _WON if delve.outcome.winners else _LOST
        fresh = len(self._values)
        if (number := self._numbers.setdefault(self._key(delve), fresh)) == fresh:
            self._values.append(0.0)
            self._rows.append([])
            self._states[number] = delve
            heappush(self._queue, (-weight, number))
        return number


def departures(view: DelveView, usual: Move, moves: Sequence[Move]) -> list[Move]:
    """Until the treasure is found no estimate can tell one door from another, so `normal` picks the door.

    Whether to fight through a room or to flee and try another way is weighed all the same.
    """
    found = view.carrier() or any(room.has_treasure for room in view.rooms.values())
    if isinstance(usual, _FIDGETS) or (not found and isinstance(usual, _WAYS)):
        return []
    left_out = _FIDGETS if found else (*_FIDGETS, *_WAYS)
    return [move for move in moves if move != usual and not isinstance(move, left_out)]
