"""How far a figure might be from the truth. These few lines spare a player the install of SciPy."""

from collections.abc import Mapping
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

FEW = 30
"""With fewer games than this, no difference is called clear."""


class Estimate(NamedTuple):
    """A figure, its 95% interval, and how many games or events it rests on."""

    value: float
    low: float
    high: float
    sample: int

    def differs_from(self, value: float) -> bool:
        return self.sample >= FEW and not self.low <= value <= self.high


def _z(among: int) -> float:
    """Of many things looked at, some would stand out by luck. Bonferroni's correction allows for that."""
    return NormalDist().inv_cdf(1 - 0.025 / among)


def share(hits: float, sample: int, among: int = 1) -> Estimate:
    """Wilson's interval, which stays honest at 0% and 100%. Halves, as for draws, leave it a little wide."""
    if not sample:
        return Estimate(0, 0, 1, 0)
    z, value = _z(among), hits / sample
    centre, reach = hits + z * z / 2, z * sqrt(hits * (1 - value) + z * z / 4)
    low, high = (centre - reach) / (sample + z * z), (centre + reach) / (sample + z * z)
    return Estimate(value, low if hits else 0, high if hits < sample else 1, sample)


def total(counts: Mapping[float, float]) -> float:
    return sum(value * n for value, n in counts.items())


def mean(counts: Mapping[float, int], least: float = -inf) -> Estimate:
    sample = sum(counts.values())
    value = total(counts) / sample
    reach = _z(1) * sqrt(_squares(counts, value) / max(1, sample - 1) / sample)
    return Estimate(value, max(least, value - reach), value + reach, sample)


def change_of_share(differences: Mapping[float, int], among: int = 1) -> Estimate:
    """Agresti and Min's interval for pairs. Their two made-up pairs keep it wide when no real one differs."""
    sample = sum(differences.values())
    padded: dict[float, float] = dict(differences)
    for difference, weight in ((-1, 0.5), (0, 1), (1, 0.5)):
        padded[difference] = padded.get(difference, 0) + weight
    centre = total(padded) / (sample + 2)
    reach = _z(among) * sqrt(_squares(padded, centre)) / (sample + 2)
    return Estimate(total(differences) / sample, max(-1, centre - reach), min(1, centre + reach), sample)


def quantile(counts: Mapping[float, int], part: float) -> float:
    """The least value that at least this part of them do not pass."""
    left = part * sum(counts.values())
    for value in sorted(counts):
        if (left := left - counts[value]) <= 0:
            break
    return value


def _squares(counts: Mapping[float, float], centre: float) -> float:
    return sum(n * (value - centre) ** 2 for value, n in counts.items())
