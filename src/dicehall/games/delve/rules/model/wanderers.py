"""What D18's wanderers look like. It goes by the room and takes no roll, so it changes nothing in play."""

from functools import lru_cache
from typing import Final
from zlib import crc32

from dicehall.games.delve.rules.model.content import WANDERERS, Monster, Setting

_LOOKS: Final[dict[Setting, dict[int, tuple[tuple[str, str], ...]]]] = {
    "dungeon": {
        4: (("Skeleton", "skeleton"), ("Tomb spider", "spider")),
        5: (("Grey slime", "slime"), ("Wight", "wight")),
    },
    "forest": {
        4: (("Wood spider", "spider"), ("Bandit", "bandit")),
        5: (("Brown bear", "bear"), ("Hedge witch", "witch")),
    },
    "swamp": {
        4: (("Marsh snake", "snake"), ("Will-o'-the-wisp", "wisp")),
        5: (("Bog body", "zombie"), ("Fen witch", "witch")),
    },
    "castle": {
        4: (("Skeleton butler", "skeleton"), ("Mastiff", "wolf")),
        5: (("Haunted armour", "armour"), ("Gargoyle", "gargoyle")),
    },
}
"""By strength, besides the setting's usual wanderer, which has no name. The lore has these too."""


@lru_cache(maxsize=4096)
def wanderers(setting: Setting, room: str, face: int) -> tuple[Monster, ...]:
    if not (band := WANDERERS.get(face, ())):
        return ()
    usual = band[0]
    looks = [usual, *(Monster(name, usual.strength, art) for name, art in _LOOKS[setting][usual.strength])]
    return (looks[crc32(f"{room} {face}".encode()) % len(looks)],) * len(band)
