"""Which positions are worth the same to a party that knows the dungeon.

A key leaves out whatever can no longer matter. It holds no rule, but it must be read again when a rule
begins to look at something new; a test compares it with `Delve.key`, which leaves nothing out.
"""

from collections.abc import Hashable

from dicehall.games.delve.rules.model.content import ELIXIR, Dungeon, Thing
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.state import Delve

_KEEN = Thing("charm", "perception")


class Merger:
    """Gives the keys for positions that follow from `start`."""

    def __init__(self, start: Delve) -> None:
        dungeon = start.content
        far = any(hero.hero_class == "sage" for hero in start.heroes)
        self._traps = {id: _traps_near(dungeon, id, far) for id in dungeon.rooms}
        self._charmed = _KEEN in _finds(dungeon) or any(_KEEN in hero.things for hero in start.heroes)
        self._parts: dict[Hashable, int] = {}
        """Keys share their parts by number, which keeps them small."""

    def __call__(self, delve: Delve) -> Hashable:
        living = delve.living()
        # A pending question names exits and monsters by number, so those must then mean the same.
        asking = len(delve.agenda) > 1
        parts = [self._hero(delve, hero) for hero in delve.heroes]
        parts += [self._room(delve, room, living, asking) for room in delve.rooms.values()]
        parts.append(
            (
                frozenset(delve.unlocked),
                (delve.found, *delve.agenda) if asking else frozenset(delve.found),
                self._order(delve, living),
            )
        )
        numbers = self._parts
        return tuple([numbers.setdefault(part, len(numbers)) for part in parts])

    def _hero(self, delve: Delve, hero: Hero) -> Hashable:
        if not hero.lives:
            return None
        fighting = bool(delve.rooms[hero.room].lives)
        return (
            hero.room,
            hero.lives,
            hero.followers,
            hero.apart,
            hero.came_by if fighting or delve.content.rooms[hero.room].obstacle else None,
            fighting and (hero.holds_fire, hero.fed),
            frozenset(hero.skills.items()),
            frozenset(hero.charges.items()),
            hero.things if len(hero.things) < 2 else tuple(sorted(hero.things)),
        )

    def _room(self, delve: Delve, room: Room, living: list[Hero], asking: bool) -> Hashable:
        foes: Hashable = room.lives
        if room.lives and not asking:
            monsters = zip(delve.monsters(room), room.lives, strict=True)
            foes = tuple([(monster.strength, lives) for monster, lives in monsters if lives])
        seekers: Hashable = None
        if room.cache_hidden or len(room.exits) < len(delve.content.rooms[room.id].passages):
            ids = tuple([hero.id for hero in living if hero.id not in room.searched])
            seekers = (ids, room.cache_hidden) if ids else None
        shut = room.locked and ("chest" in room.locked, "cage" in room.locked)
        shut = shut if shut and any(shut) else ()
        return (
            room.entered,
            foes,
            room.wanderers,
            room.floor,
            room.parleys,
            shut,
            room.snared,
            room.unseen,
            seekers,
        )

    def _order(self, delve: Delve, living: list[Hero]) -> Hashable:
        """It can be changed before any move, so it counts only where the next move could depend on it."""
        if not (self._charmed or any(self._who_leads_matters(delve, hero) for hero in living)):
            return None
        heroes = delve.heroes
        return tuple(
            [f for f in delve.order if heroes[f.hero].lives and (heroes[f.hero].followers or not f.follower)]
        )

    def _who_leads_matters(self, delve: Delve, hero: Hero) -> bool:
        if "stealth" in hero.skills or ELIXIR in hero.things:  # Which could teach Stealth in mid-stride.
            return True
        return any(id not in delve.rooms or not delve.rooms[id].entered for id in self._traps[hero.room])


def _traps_near(dungeon: Dungeon, start: str, far: bool) -> list[str]:
    """The rooms with a trap that one move can lead to: by a passage, a fall or, if `far`, a jump."""
    near = {start}
    for _ in range(1 + far):
        near |= {dungeon.passages[way].beyond(id) for id in near for way in dungeon.rooms[id].passages}
    if (obstacle := dungeon.rooms[start].obstacle) and obstacle.falls_to:
        near.add(obstacle.falls_to)
    return [id for id in near if dungeon.rooms[id].trap]


def _finds(dungeon: Dungeon) -> set[Thing]:
    finds: set[Thing] = set()
    for plan in dungeon.rooms.values():
        finds.update(plan.finds, *(parley.gives for parley in plan.parleys))
        finds.update(*(box.finds for box in (plan.cache, plan.chest) if box))
    return finds
