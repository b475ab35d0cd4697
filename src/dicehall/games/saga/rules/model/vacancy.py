"""W1: a place in the party that waits for a character."""

from msgspec import Struct

from dicehall.games.saga.rules.model.hero import Hero


class Vacancy(Struct, frozen=True):
    """A character that a seat has yet to make."""

    seat: int
    experience: int = 0
    draft: Hero | None = None
    """Rolled, and waiting for a profession."""
    newcomer: bool = False
    """It is a new player's, and replaces nobody."""
    successor: bool = False
    """It replaces one who died (W4)."""
    mags: int = 0
    """What that one had left, which is the most that a successor brings."""
