"""Fitting a dungeon to the party that sets out. It is done once, to the content, so no rule knows of it."""

import math
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from dicehall.games.delve.rules.model.content import (
    ELIXIR,
    POTION,
    Dungeon,
    Monster,
    Party,
    RoomPlan,
    Thing,
)
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.skills import STARTING_PICKS

MOST_HEADS: Final = 20
MOST_LIVES: Final = 99
MOST_EXPERIENCE: Final = 999

_COMBAT_CHARM: Final = Thing("charm", "combat")
_EXPERIENCE: Final = {POTION: 1, ELIXIR: 1, _COMBAT_CHARM: 3}
_BY_SIZE: Final = {1: 0.2, 2: 0.63, 3: 1.0, 4: 1.25, 5: 1.45}
"""Traps and wanderers are the same for all, which leaves a lone hero less than a third for monsters."""
_BY_EXPERIENCE: Final = 1.085
"""For each point of a party of three. It compounds, as skills and charms do."""
_CEILING: Final = 4
"""Skills run out, and so does a player's patience."""
_STRONGEST: Final = 6
"""A hero with no bonus can still hit it."""


def party_of(heroes: Sequence[Hero]) -> Party:
    things = [thing for hero in heroes for thing in hero.things]
    picks = sum(sum(hero.skills.values()) - STARTING_PICKS for hero in heroes)
    experience = picks + sum(_EXPERIENCE.get(thing, 0) for thing in things)
    return Party(len(heroes), min(experience, MOST_EXPERIENCE), _COMBAT_CHARM in things)


def threat(party: Party) -> float:
    """The monsters' lives that suit a party, for each that suits three new heroes."""
    return _BY_SIZE[party.heroes] * min(
        _CEILING, math.pow(_BY_EXPERIENCE, party.experience * 3 / party.heroes)
    )


def fitted(dungeon: Dungeon, party: Party | None) -> Dungeon:
    """The result is made for that party, so fitting it again changes nothing."""
    if party is None or dungeon.made_for in (None, party):
        return dungeon
    assert dungeon.made_for is not None
    share = threat(party) / threat(dungeon.made_for)
    rooms = {id: _manned(plan, share) for id, plan in dungeon.rooms.items()}
    if party.combat_charm and not dungeon.made_for.combat_charm:
        rooms = {id: _without_combat_charms(plan) for id, plan in rooms.items()}
    return replace(dungeon, rooms=rooms, made_for=party)


def _manned(plan: RoomPlan, share: float) -> RoomPlan:
    """A band grows or shrinks, and a lone foe gains or loses lives. The first listed is always there."""
    foes: list[tuple[Monster, int]] = []
    owed = 0.0
    if share >= 2 and all(monster.strength < _STRONGEST for monster in plan.monsters):
        # As dangerous as twice the lives, in far fewer rolls.
        stronger = tuple(replace(monster, strength=monster.strength + 1) for monster in plan.monsters)
        plan, share = replace(plan, monsters=stronger), share / 2
    for (monster, lives), count in plan.bands():
        owed += lives * count * share
        if monster.unique or (count == 1 and lives > 1) or owed < lives:
            count = count if monster.unique else 1
            lives = min(MOST_LIVES, max(int(monster.unique or not foes), int(owed / count + 0.5)))
        else:
            count = min(MOST_HEADS, int(owed / lives + 0.5))
        owed -= lives * count
        foes += [(monster, lives)] * count * (lives > 0)
    return replace(plan, monsters=tuple(foe for foe, _ in foes), lives=tuple(lives for _, lives in foes))


def _without_combat_charms(plan: RoomPlan) -> RoomPlan:
    """They add up (D20), and a hero with one from every dungeon would never miss."""

    def swapped(things: tuple[Thing, ...]) -> tuple[Thing, ...]:
        return tuple(POTION if thing == _COMBAT_CHARM else thing for thing in things)

    return replace(
        plan,
        finds=swapped(plan.finds),
        parleys=tuple(replace(parley, gives=swapped(parley.gives)) for parley in plan.parleys),
        cache=plan.cache and replace(plan.cache, finds=swapped(plan.cache.finds)),
        chest=plan.chest and replace(plan.chest, finds=swapped(plan.chest.finds)),
    )
