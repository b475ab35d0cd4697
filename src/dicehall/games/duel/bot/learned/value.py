"""The chance of winning, as learned by self-play. `python -m bench.duel_training` writes its file."""

from collections.abc import Sequence
from functools import cache
from math import tanh
from operator import add
from pathlib import Path
from struct import unpack
from typing import NamedTuple

import msgspec

from dicehall.bots.evaluation import Features
from dicehall.games.duel.bot.learned.features import Sides, features
from dicehall.games.duel.bot.prospects import SHARED_WIN
from dicehall.games.duel.bot.style import Style
from dicehall.games.duel.rules.state import Duel

WEIGHTS = Path(__file__).with_name("weights.json")

UNIT = 1000
"""Weights and features are counted in thousandths."""
_LANE = 32


class Network:
    """One hidden layer rates a side against its rival. The lead is the difference, so no seat is favoured.

    A feature's row holds its weights in the side's own units, then in the rival's, then in the lead itself.
    Each row is packed into one integer, 32 bits to a weight, so that one multiplication does a whole row.
    That is as quick as NumPy, which players need not install.
    """

    def __init__(self, rows: dict[str, list[int]], bias: list[int], out: list[int]) -> None:
        self.rows, self.bias, self.out = rows, bias, out
        self._packed = {name: _pack(row) for name, row in rows.items()}
        lanes = 2 * len(out) + 1
        self._format, self._size = f"<{lanes}i", lanes * _LANE // 8
        self._signs = _pack([1 << _LANE - 1] * lanes)
        self._start = self._signs + UNIT * _pack(bias)  # No lane is then below 0, to borrow from the next.

    def lead(self, sides: Sides) -> float:
        """Side 0's, as log-odds."""
        one, other = map(self._sums, sides)
        return (self._rating(one, other) - self._rating(other, one)) / UNIT**3

    def _sums(self, found: Features) -> tuple[int, ...]:
        """A feature that never showed in training counts for nothing."""
        packed = self._packed
        terms = [packed.get(name, 0) * int(UNIT * value) for name, value in found.items() if value]
        total = (sum(terms, self._start) ^ self._signs) & ((1 << 8 * self._size) - 1)
        return unpack(self._format, total.to_bytes(self._size, "little"))

    def _rating(self, ours: tuple[int, ...], theirs: tuple[int, ...]) -> int:
        units = zip(self.out, map(add, ours, theirs[len(self.out) : -1]), strict=True)
        return UNIT * ours[-1] + sum([weight * unit for weight, unit in units if unit > 0])


def _pack(numbers: Sequence[int]) -> int:
    return sum(number << _LANE * lane for lane, number in enumerate(numbers))


class Training(NamedTuple):
    """What self-play has taught."""

    style: Style
    network: Network


@cache
def trained() -> Training:
    saved = msgspec.json.decode(WEIGHTS.read_bytes())
    return Training(msgspec.convert(saved["style"], Style), Network(**saved["network"]))


def fortune(duel: Duel, side: int, turn_over: bool = False) -> float:
    """The side's likely score, where a draw or a shared win is a half."""
    if duel.outcome is not None:
        return float(side in duel.outcome.winners) if len(duel.outcome.winners) == 1 else SHARED_WIN
    lead = trained().network.lead(features(duel, turn_over))
    return (1 + tanh((-lead if side else lead) / 2)) / 2
