"""What a game tells the conformance suite about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any


def _default_options(random: Random) -> Mapping[str, Any]:
    return {}


@dataclass(frozen=True)
class Hooks:
    """The defaults suit a game with no secrets, played with its default options."""

    options: Callable[[Random], Mapping[str, Any]] = _default_options
    """Picks the keywords of `Game.new` for one random game."""
    disguise: Callable[[Any, Any, int | None, Random], Any] | None = None
    """`disguise(state, after, seat, random)` is a copy of `state` that differs in what the seat has still not
    learned by `after`, one move later. Without it, a hidden roll or a secret event fails the suite."""
    games: int = 20
    """How many random games each check plays."""
    branch_cap: int | None = 500
    """A move that can go this many ways or more does not have them listed."""

    def __post_init__(self) -> None:
        if self.games < 1:
            raise ValueError("games must be at least 1, or nothing would be checked")
