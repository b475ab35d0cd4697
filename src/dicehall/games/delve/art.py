"""The pictures in `static/art/` that a dungeon file may name."""

MONSTERS = (
    *("rat", "bat", "spider", "snake", "wolf", "bear", "boar", "toad", "leech", "crocodile", "crow"),
    *("goblin", "bandit", "guard", "cultist", "witch", "ogre", "troll", "skeleton", "zombie", "ghost"),
    *("wight", "vampire", "armour", "gargoyle", "slime", "treant", "wisp", "dragon", "shadow"),
)

FOLK = ("elder", "merchant", "spirit", "stranger")

PROPS = (
    *("rubble", "bones", "pillar", "brazier", "barrel", "sarcophagus", "puddle", "cobweb", "altar"),
    *("crystals", "banner", "table", "statue", "shelf", "throne", "candles", "rack", "well", "bush"),
    *("stump", "log", "mushrooms", "flowers", "rock", "menhir", "campfire", "reeds", "lilies"),
    *("dead-tree", "boat", "hut", "totem", "signpost"),
)
