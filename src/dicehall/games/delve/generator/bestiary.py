"""The monsters that a GM can call on: the dungeon's own, then those of its setting."""

from collections.abc import Callable

from dicehall.games.delve.generator.dungeon import lore
from dicehall.games.delve.rules.gm.encounter_commands import Beast
from dicehall.games.delve.rules.model.content import Dungeon, Text


def bestiary(dungeon: Dungeon, worded: Callable[[Text], str]) -> list[Beast]:
    own = [
        Beast(worded(monster.name), monster.strength, lives, monster.art, monster.unique)
        for plan in dungeon.rooms.values()
        for monster, lives in zip(plan.monsters, plan.lives, strict=True)
        if monster.name is not None
    ]
    usual = [
        Beast(worded(monster["name"]), int(strength), art=monster.get("art"))
        for strength, monsters in lore(dungeon.setting)["monsters"].items()
        for monster in monsters
    ]
    return list(dict.fromkeys(own + usual))
