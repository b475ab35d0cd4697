"""The lists that the forms in `rules/gm` choose from."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import to_builtins

from dicehall.display.gm_tools import BaseToolbox, Options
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
    Thing,
)
from dicehall.games.delve.rules.model.hero import groups
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS
from dicehall.games.delve.rules.view import Behind
from dicehall.games.delve.table.names import Names


class Toolbox(BaseToolbox):
    package = rules.__name__

    def __init__(self, names: Names, behind: Behind) -> None:
        self._names, self._behind, self._view = names, behind, names.view
        self._party, self._dungeon = names.view.party(), behind.dungeon
        players = [(seat, names.player_now(seat)) for seat in sorted({hero.seat for hero in self._party})]
        super().__init__(names.words, players, in_play=names.view.outcome is None)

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
        return [
            (to_builtins(b), self.words("beast-option", name=b.name, strength=b.strength, lives=b.lives))
            for b in bestiary(self._dungeon, self.words.text)
        ]

    @cached_property
    def finds(self) -> Options:
        dungeon = self._dungeon
        chests = [plan.chest for plan in dungeon.rooms.values() if plan.chest]
        locks = [way.lock for way in dungeon.passages] + [chest.lock for chest in chests]
        keys = [Thing("key", lock) for lock in (*locks, dungeon.treasure.lock) if lock]
        return self._things([POTION, ELIXIR, BOON, *(Thing("charm", check) for check in CHECKS), *keys])

    @cached_property
    def prizes(self) -> Options:
        return [([], self.words("answer-nothing")), *(([thing], name) for thing, name in self.finds)]

    @cached_property
    def gifts(self) -> Options:
        return [*self._things([HEAL]), *self.finds]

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
    def rooms(self) -> list[tuple[str, str]]:
        """Where the heroes are comes first, so that a fight there needs no choosing."""
        occupied = self._view.occupied()
        inside = sorted(
            (id for id in self._view.rooms if id != OUTSIDE),
            key=lambda id: (id not in occupied, id != self._dungeon.entrance),
        )
        return [(id, self._names.room(id)) for id in inside]

    @cached_property
    def destinations(self) -> Options:
        return [*self.rooms, (OUTSIDE, self._names.room(OUTSIDE))]

    @cached_property
    def unseen_rooms(self) -> Options:
        return [(id, name) for id, name in self.rooms if id not in self._behind.known]

    @cached_property
    def glimpsed_rooms(self) -> Options:
        known, seen = self._behind.known, self._view.rooms
        return [(id, name) for id, name in self.rooms if id in known and not seen[id].entered]

    @cached_property
    def rooms_with_foes(self) -> Options:
        known, seen = self._behind.known, self._view.rooms
        return [(id, name) for id, name in self.rooms if id in known and seen[id].foes]

    # Passages

    @cached_property
    def passages(self) -> Options:
        ends = (map(self._names.room, way.ends) for way in self._dungeon.passages)
        return list(enumerate(self.words("passage-option", one=one, other=other) for one, other in ends))

    @cached_property
    def locked_passages(self) -> Options:
        ways = enumerate(self._dungeon.passages)
        return [self.passages[n] for n, way in ways if way.lock and n not in self._behind.unlocked]

    @cached_property
    def unfound_passages(self) -> Options:
        return [self.passages[number] for number in self._behind.unfound()]

    @cached_property
    def found_passages(self) -> Options:
        return [self.passages[number] for number in self._behind.found]
