"""The pictures in `static/art/` that a file may name."""

from collections import Counter
from collections.abc import Iterable

RACES = (
    "human",
    "highlander",
    "fenfolk",
    "delver",
    "sylvan",
    "burrower",
    "giantkin",
    "ashborn",
    "moonkin",
    "ferrin",
)

PROFESSIONS = ("warrior", "hunter", "burglar", "mage", "healer", "warden", "tinker", "pedlar")

PEOPLE = (
    *(
        "innkeeper",
        "alewife",
        "smith",
        "merchant",
        "pedlar",
        "priest",
        "priestess",
        "scholar",
        "wizard",
        "witch",
    ),
    *("elder", "crone", "lord", "lady", "captain", "guard", "farmer", "miller", "fisher", "hunter"),
    *("miner", "child", "rogue", "sellsword", "hermit", "spirit"),
)

CREATURES = (
    *("rat", "bat", "crow", "wasp", "snake", "spider", "centipede", "scorpion", "crab", "leech", "toad"),
    *("dog", "wolf", "lynx", "boar", "bear", "stag", "crocodile", "goblin", "bandit", "archer", "guard"),
    *("knight", "cultist", "witch", "ogre", "troll", "giant", "skeleton", "zombie", "ghost", "wight"),
    *("vampire", "armour", "gargoyle", "slime", "treant", "wisp", "shadow", "harpy", "kraken", "hydra"),
    *("salamander", "wyvern", "drake", "dragon", "pony", "horse", "elk", "eagle", "griffin"),
)

ITEMS = (
    *("dagger", "sword", "greatsword", "axe", "mace", "hammer", "club", "spear", "staff", "bow", "crossbow"),
    *("sling", "arrows", "stones", "tunic", "leather", "mail", "plate", "robe", "buckler", "shield"),
    *("lockpick", "wire", "rope", "lantern", "spyglass", "boots", "gloves", "cloak", "potion_red"),
    *("potion_green", "potion_blue", "potion_gold", "wand", "ring", "amulet", "orb", "scroll", "horn"),
    *("hide", "fang", "scale", "herb", "mushroom", "fish", "pearl", "gem", "ore", "goblet", "coins"),
    *("key", "letter", "book", "bell", "crown", "egg", "sack", "saddle"),
)

SITES = (
    *("town", "city", "port", "village", "farm", "mill", "inn", "temple", "castle", "tower", "ruin", "cave"),
    *("mine", "barrow", "manor", "camp", "hut", "bridge", "broken_bridge", "stones", "grove", "pool"),
    *("shrine", "lighthouse", "wreck", "burnt", "lair"),
)


def fresh_face(taken: Iterable[str]) -> str:
    """For a new person: the first of those that fewest have."""
    return min(PEOPLE, key=Counter(taken).__getitem__)
