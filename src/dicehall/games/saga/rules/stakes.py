"""What hangs on a roll, for someone who makes it by hand."""

from collections.abc import Sequence

from msgspec import Struct

from dicehall.engine import Question
from dicehall.games.saga.rules.events import Named
from dicehall.games.saga.rules.model.almanac import Attribute, Text


class Danger(Struct, frozen=True):
    """W27."""

    name: Text
    attribute: Attribute
    hanging: Text | None = None
    """Whom the roller is trying to save."""


About = Named | Danger | Text | None
"""The other side of a blow, a trap, the name of a race or a creature, or an affliction."""


class Stake(Question, frozen=True, kw_only=True):
    """It names people outright, because the GM may be looking at another party."""

    who: Named | Text
    bonus: int = 0
    need: int | None = None
    about: About = None
    options: Sequence[Text] = ()
    """What each face picks."""
