"""W4: what a party remembers of a character who died."""

from typing import Literal

from msgspec import Struct

from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Cell


class Epitaph(Struct, frozen=True):
    hero: int
    seat: int
    """The owner's, even if another was playing them."""
    name: str
    race: str
    look: int
    level: int
    cause: Literal["blow", "hazard", "exhaustion", "poison"]
    foes: tuple[Text, ...]
    """Each kind that was still standing, if it was in a fight."""
    clock: int
    cell: Cell
    room: Cell | None
    """Its place on the plan, if it was indoors."""
    portrait: str | None = None
