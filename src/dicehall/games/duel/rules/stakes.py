"""What hangs on a roll, for a player who makes it by hand."""

from msgspec import Struct

from dicehall.engine import Question
from dicehall.games.duel.rules.model.runes import Rune, Spell


class Opponent(Struct, frozen=True, gc=False):
    """In a bout."""

    piece: int
    ours: int
    """What the roller adds to the die."""
    theirs: int
    face: int | None = None
    """The attacker's die, when the defender rolls."""


About = Spell | Rune | Opponent | int | None
"""The spell being cast, the rune turned up, the other side of a bout, or the piece that the Orb hits."""


class Stake(Question, frozen=True, gc=False):
    piece: int = 0
    about: About = None
