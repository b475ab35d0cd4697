"""M40 to M56: the tokens that are not runes."""

from typing import Literal, get_args

from dicehall.games.duel.rules.model.runes import Rune

Item = Literal[
    "talisman", "wand", "elixir", "water_of_life", "fire_armour", "sword", "orb", "ring", "spear", "powder"
]
Feature = Literal["secret_passage", "pitfall", "source", "fountain"]
"""Once turned up, it stays on its field."""
Find = Literal[Item, Feature, "curse", "beast"]
Token = Literal[Rune, Find]

ITEMS: tuple[Item, ...] = get_args(Item)
FEATURES: tuple[Feature, ...] = get_args(Feature)
FINDS: tuple[Find, ...] = get_args(Find)
