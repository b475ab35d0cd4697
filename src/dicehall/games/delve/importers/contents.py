"""What another tool says is in a room, in terms that Three Lives has. Both tools write only English."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dicehall.games.delve.rules.model.content import TreasureKind

NAME_LIMIT = 60

_GOODS = {
    "potion": "potions?|holy water|salve|antidote",
    "elixir": "elixir|tome|book|spellbook|grimoire|scroll|tablet",
    "combat": r"\w*sword|\w*axe|\w*hammer|\w*bow|spear|rapier|dagger|mace|halberd|glaive|scimitar|flail"
    "|weapon|katana|javelin|staff|rod|wand",
    "agility": r"armou?r|\w*mail|breastplate|shield|helm|helmet|cape|cloak|robe|mantle|scarf|boots|gloves",
    "perception": "lamp|lantern|orb|ball|object|doll|compass|goggles|eyes|lens|amulet|ring",
    "charisma": r"gold|gems?|jewel\w*|crown|tiara|necklace|bracelet|brooch|coins|gp|pp",
}
"""A charm goes by the check that it helps."""
_PICTURES = {
    "goblin": r"\w*goblin|kobold|xvart|nilbog|gnome|derro|imp",
    "ogre": r"ogre|orc|orog|bugbear|gnoll|minotaur|quaggoth|ettin|cyclops",
    "bandit": "bandit|pirate|thug|robber|smuggler|darkling|meazel",
    "guard": "guard|duergar|drow|knight|soldier|warrior|dwarf",
    "cultist": "cultist|warlock|priest|mage|sorcerer|acolyte",
    "slime": "slime|ooze|cube|jelly|pudding|mouther|oblex|mimic",
    "spider": "spider|steeder|chitine|choldrith|kruthik|neogi|scorpion|wasp|ant|beetle",
    "zombie": "zombie|ghoul|ghast|mummy",
    "ghost": "ghost|spect(?:er|re)|wraith|mist",
    "dragon": "dragon|wyvern|wyrmling|manticore|chimera|sphinx|hydra|basilisk",
    "snake": "snake|serpent|yuan-ti|naga",
    "toad": "toad|frog|kuo-toa|firenewt|bullywug",
    "crow": "crow|raven|owl|vulture|harpy",
    "boar": "boar|goat|pig",
    "wolf": r"\w*wolf|dog|hound|hyena|jackal",
    "treant": "treant|myconid|fungus",
    "rat": "rat",
    "bat": "bat",
    "bear": "bear",
    "troll": "troll",
    "skeleton": "skeleton|lich",
    "wight": "wight",
}

Keeping = Literal["finds", "chest", "cache"]


class Foe(NamedTuple):
    name: str
    heads: int = 1

    @property
    def art(self) -> str:
        kinds = (art for art, words in _PICTURES.items() if mentions(self.name, f"(?:{words})s?"))
        return next(kinds, "shadow")


class Loot(NamedTuple):
    keeping: Keeping
    goods: list[str]
    locked: bool = False


class Prize(NamedTuple):
    kind: TreasureKind
    name: str | None = None


@dataclass
class Contents:
    sight: str = ""
    """What the heroes may be told as they come in."""
    scenery: str = ""
    """All that it may be named after."""
    foes: list[Foe] = field(default_factory=list)
    might: float = 1
    trap: str | None = None
    loot: list[Loot] = field(default_factory=list)
    has_coins: bool = False
    """Its monsters' small change, which may stand for a potion or for nothing."""
    has_key: bool = False
    dweller: str | None = None
    heals: bool = False
    prize: Prize | None = None
    """What the treasure is, if the quest ends here."""


@dataclass
class Quest:
    prize: Prize | None = None
    guardian: Foe | None = None
    vermin: Foe | None = None
    """Those who have overrun the place."""


def mentions(text: str, words: str) -> bool:
    return re.search(rf"\b(?:{words})\b", text, re.IGNORECASE) is not None


def goods_in(text: str) -> list[str]:
    return [goods for goods, words in _GOODS.items() if mentions(text, words)]


def as_name(text: str) -> str:
    text = " ".join(text.split())[:NAME_LIMIT].strip(" ,.")
    return text[:1].upper() + text[1:]
