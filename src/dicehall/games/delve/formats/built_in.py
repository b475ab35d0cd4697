"""The dungeons that come with the game."""

from functools import cache
from pathlib import Path

from dicehall.files.document import read_document
from dicehall.files.forms import pick
from dicehall.games.delve.formats.reader import sound_dungeon
from dicehall.games.delve.rules.model.content import Dungeon

CONTENT = Path(__file__).parent.parent / "content"

BUILT_IN = (
    "millers-cellar",
    "thornwood",
    "drowned-chapel",
    "castle-greymantle",
    "barrow-of-kings",
    "cinder-deep",
)
"""From the gentlest to the deadliest."""


@cache
def built_in(id: str) -> Dungeon:
    path = CONTENT / f"{pick(id, BUILT_IN, 'unknown-dungeon')}.yaml"
    return sound_dungeon(read_document(path.read_bytes()))
