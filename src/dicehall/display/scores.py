"""What a game adds to a person's records. It also has the messages under `record`."""

from collections.abc import Mapping
from typing import NamedTuple


class Score(NamedTuple):
    """Of a finished game."""

    title: str | Mapping[str, str]
    """What was played, as its content writes it. Best results are kept for each."""
    points: int
    """More is better."""
    conceded: bool = False
    """The loser gave it away, so the points say nothing of the winner."""
