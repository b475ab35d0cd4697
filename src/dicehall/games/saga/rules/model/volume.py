"""What a party's journal keeps of a campaign that it has left."""

from msgspec import Struct

from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.party import Note


class Volume(Struct, frozen=True):
    title: Text
    days: int
    quests: tuple[Text, ...]
    """The titles of those that it finished."""
    ending: Text
    """The main quest's, if it was finished."""
    fallen: tuple[str, ...]
    notes: tuple[Note, ...]
