"""W29, W30: the table of levels, and what each gives."""

from bisect import bisect_right
from itertools import accumulate

from dicehall.games.saga.rules.model.almanac import ATTRIBUTES

_STEPS = (
    *(200, 400, 400, 2_000, 3_000, 4_000),
    *[5_000] * 8,
    *[7_500] * 4,
    *[10_000] * 12,
    *[20_000] * 5,
    *[50_000] * 64,
)
THRESHOLDS = (0, *accumulate(_STEPS))
"""The experience that each level takes, from 0 to 99."""

MASTER, GRANDMASTER = 20, 50
MOST_TO_ONE = 3
RAISABLE = tuple(attribute for attribute in ATTRIBUTES if attribute != "body")


def level_of(experience: int) -> int:
    return bisect_right(THRESHOLDS, experience) - 1


def points_for(level: int) -> int:
    return 10 if level >= GRANDMASTER else 7 if level >= MASTER else 5
