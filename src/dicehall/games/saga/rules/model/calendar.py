"""W7, W8: the measures of time, in rounds. A day is counted from dawn."""

SHIFT = 3
HOUR = 5
DAY = 120
MONTH = 30 * DAY
DAWN = 6
"""The hour at which round 0 begins."""

FULL_SLEEP = 30
AWAKE_LIMIT = 240
WEARY = 200
"""A party on its way stops once to be warned, after this long awake."""


def day_of(clock: int) -> int:
    return clock // DAY + 1


def hour_of(clock: int) -> int:
    return (DAWN + clock // HOUR) % 24
