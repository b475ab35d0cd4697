"""A game's guided start: a few moves on the real rules, with scripted dice and a word about each."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dicehall.engine import Move


class Step(NamedTuple):
    move: Move
    says: str = ""
    """The message that explains it, whose `.do` says what to do. With none, the last one stays."""
    faces: Sequence[int] = ()
    """The open rolls that follow the move."""
    seat: int = 0
    """The learner's, or that of a bot, which then plays this move."""
    via: Sequence[str] = ()
    """CSS selectors of what to press on the way to the move. The first that is in sight is pointed at."""


class Guide(NamedTuple):
    """Its game also has the message `guide-farewell`, for when the steps run out and real dice take over."""

    seats: Sequence[str]
    options: Mapping[str, Any]
    steps: Sequence[Step]
    seed: int = 0
    """For the opening, and for hidden rolls."""
