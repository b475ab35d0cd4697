"""The lists that the forms in `rules/gm` choose from."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import TypeVar

from msgspec import to_builtins
from msgspec.structs import replace

from dicehall.display.gm_tools import BaseToolbox, Options, Shortlist
from dicehall.games.delve import rules
from dicehall.games.delve.generator.bestiary import bestiary
from dicehall.games.delve.rules.gm.sheet_commands import NUMBERS
from dicehall.games.delve.rules.model.content import (
    BOON,
    CHECKS,
    ELIXIR,
    HEAL,
    OUTSIDE,
    POTION,
    TREASURE,
    RoomPlan,
    Thing,
)
from dicehall.games.delve.rules.model.hero import groups
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS
from dicehall.games.delve.rules.view import Behind
from dicehall.games.delve.table.map.atlas import SMALL_MAP
from dicehall.games.delve.table.names import Names

T = TypeVar("T")

_NEAR = 8
"""How many rooms or passages of a large dungeon are listed at first."""
_LONG_LISTS = (
    *("beasts", "finds", "prizes", "gifts", "rooms", "destinations", "unseen_rooms", "glimpsed_rooms"),
    *("rooms_with_foes", "passages", "locked_passages", "unfound_passages", "found_passages"),
)


class Toolbox(BaseToolbox):
    package = rules.__name__

    def __init__(self, names: Names, behind: Behind, whole: bool = False) -> None:
        """Unless `whole`, a large dungeon's lists hold only what is near the heroes."""
        self._short = not whole and len(behind.dungeon.rooms) > SMALL_MAP
        self._names, self._behind, self._view = names, behind, names.view
        self._party, self._dungeon = names.view.party(), behind.dungeon
        players = [(seat, names.player_now(seat)) for seat in sorted({hero.seat for hero in self._party})]
        super().__init__(names.words, players, in_play=names.view.outcome is None)

    def long_list(self, source: str) -> Options | None:
        return self.words.alphabetical(getattr(self, source)) if source in _LONG_LISTS else None

    def _listed(self, options: Iterable[tuple[object, str]]) -> Options:
        return Shortlist(options) if self._short else list(options)

    def _first(self, values: Iterable[T]) -> Iterable[T]:
        return islice(values, _NEAR if self._short else None)

    @cached_property
    def _near(self) -> dict[str, RoomPlan]:
        """The rooms that the lists start from."""
        plans, passages = self._dungeon.rooms, self._dungeon.passages
        if not self._short:
            return plans
        ids = self._view.occupied()
        for id in islice(ids, _NEAR):
            ids += [room for n in plans[id].passages if (room := passages[n].beyond(id)) not in ids]
        return {id: plans[id] for id in ids}

    # Heroes

    @cached_property
    def heroes(self) -> Options:
        return [(hero.id, self._names.hero(hero.id)) for hero in self._party]

    @cached_property
    def living_heroes(self) -> Options:
        return [(hero.id, self._names.hero(hero.id)) for hero in self._party if hero.lives]

    @cached_property
    def fallen_heroes(self) -> Options:
        return [(hero.id, self._names.hero(hero.id)) for hero in self._party if not hero.lives]

    @cached_property
    def groups(self) -> Options:
        """Everyone, each group, and each hero."""
        ids = [hero.id for hero in self._party if hero.lives]
        bands = [tuple(hero.id for hero in group) for group in groups(self._party)]
        parts = dict.fromkeys([*bands, *((id,) for id in ids)])
        options = [(list(part), self._names.heroes(part)) for part in parts if list(part) != ids]
        return [(ids, self.everyone), *options]

    @cached_property
    def numbers(self) -> Options:
        charged = dict.fromkeys(id for hero in self._party for id in hero.skills if SKILLS[id].charges)
        return [(number, self._names.number(number)) for number in (*NUMBERS, *charged)]

    @cached_property
    def skills(self) -> Options:
        classes = {hero.hero_class for hero in self._party}
        return [
            (id, self.words(f"skill-{id}")) for id, skill in SKILLS.items() if skill.hero_class in classes
        ]

    @cached_property
    def looks(self) -> Options:
        words = self.words
        return [
            (look, words("calling", **{"look": words(f"look-{look}"), "class": words(f"class-{kind}")}))
            for kind, its_looks in LOOKS.items()
            for look in its_looks
        ]

    # Monsters and things

    @cached_property
    def beasts(self) -> Options:
        return self._listed(
            (to_builtins(b), self.words("beast-option", name=b.name, strength=b.strength, lives=b.lives))
            for b in bestiary(replace(self._dungeon, rooms=self._near), self.words.text)
        )

    @cached_property
    def finds(self) -> Options:
        dungeon = self._dungeon
        chests = [plan.chest for plan in self._near.values() if plan.chest]
        locks = [dungeon.passages[number].lock for number in self._near_passages] + [
            chest.lock for chest in chests
        ]
        keys = [Thing("key", lock) for lock in (*locks, dungeon.treasure.lock) if lock]
        charms = (Thing("charm", check) for check in CHECKS)
        return self._listed(self._things([POTION, ELIXIR, BOON, *charms, *keys]))

    @cached_property
    def prizes(self) -> Options:
        return self._listed([([], self.words("answer-nothing")), *(([t], name) for t, name in self.finds)])

    @cached_property
    def gifts(self) -> Options:
        return self._listed([*self._things([HEAL]), *self.finds])

    @cached_property
    def belongings(self) -> Options:
        carried = [thing for hero in self._party for thing in hero.things if thing != TREASURE]
        return self._things([HEAL, *carried])

    def _things(self, things: Iterable[Thing]) -> Options:
        return [
            (to_builtins(thing), self.words("a-life") if thing == HEAL else self._names.thing(thing))
            for thing in dict.fromkeys(things)
        ]

    # Rooms

    @cached_property
    def _inside(self) -> list[str]:
        """Where the heroes are comes first, so that a fight there needs no choosing."""
        occupied = self._view.occupied()
        near = sorted(self._near, key=lambda id: (id not in occupied, id != self._dungeon.entrance))
        ids = dict.fromkeys([*near, *self._dungeon.rooms])
        del ids[OUTSIDE]
        return list(ids)

    def _rooms(self, ids: Iterable[str]) -> Options:
        return self._listed((id, self._names.room(id)) for id in self._first(ids))

    @cached_property
    def rooms(self) -> Options:
        return self._rooms(self._inside)

    @cached_property
    def destinations(self) -> Options:
        return self._listed([*self.rooms, (OUTSIDE, self._names.room(OUTSIDE))])

    @cached_property
    def unseen_rooms(self) -> Options:
        return self._rooms(id for id in self._inside if id not in self._behind.known)

    @cached_property
    def glimpsed_rooms(self) -> Options:
        known, seen = self._behind.known, self._view.rooms
        return self._rooms(id for id in self._inside if id in known and not seen[id].entered)

    @cached_property
    def rooms_with_foes(self) -> Options:
        known, seen = self._behind.known, self._view.rooms
        return self._rooms(id for id in self._inside if id in known and seen[id].foes)

    # Passages

    @cached_property
    def _near_passages(self) -> Sequence[int]:
        if not self._short:
            return range(len(self._dungeon.passages))
        return list(dict.fromkeys(number for plan in self._near.values() for number in plan.passages))

    def _passages(self, numbers: Collection[int]) -> Options:
        if self._short:
            numbers = dict.fromkeys(
                [*(n for n in self._near_passages if n in numbers), *self._first(numbers)]
            )
        ends = {n: map(self._names.room, self._dungeon.passages[n].ends) for n in self._first(numbers)}
        return self._listed(
            (number, self.words("passage-option", one=one, other=other))
            for number, (one, other) in ends.items()
        )

    @cached_property
    def passages(self) -> Options:
        return self._passages(range(len(self._dungeon.passages)))

    @cached_property
    def locked_passages(self) -> Options:
        ways = enumerate(self._dungeon.passages)
        return self._passages([n for n, way in ways if way.lock and n not in self._behind.unlocked])

    @cached_property
    def unfound_passages(self) -> Options:
        return self._passages(self._behind.unfound())

    @cached_property
    def found_passages(self) -> Options:
        return self._passages(self._behind.found)
