"""A hero, and the figures that can lead or fight."""

from collections.abc import Iterable
from typing import Final, Protocol, TypeVar

from msgspec import Struct

from dicehall.games.delve.rules.model.content import CHECKS, OUTSIDE, Check, Thing
from dicehall.games.delve.rules.model.skills import SKILLS, HeroClass

STARTING_LIVES: Final = 3
PARTY_LIMIT: Final = 3
BIG_PARTY_LIMIT: Final = 5
"""By the house rule."""
ROSTER_LIMIT: Final = 12
"""With the dead, whom a GM may replace."""
NAME_LIMIT: Final = 24


class Figure(Struct, frozen=True, gc=False):
    """A hero, or one of that hero's followers: they are all alike (D5)."""

    hero: int
    follower: bool = False


HEROES: Final = tuple(Figure(hero) for hero in range(ROSTER_LIMIT))
FOLLOWERS_OF: Final = tuple(Figure(hero, True) for hero in range(ROSTER_LIMIT))


class Hero(Struct, gc=False):
    """`skills` and `charges` are replaced, never changed in place, so that clones can share them."""

    id: int
    seat: int
    name: str
    hero_class: HeroClass
    look: str
    skills: dict[str, int]
    charges: dict[str, int]
    """Only skills with a charge left are listed."""
    lives: int = STARTING_LIVES
    max_lives: int = STARTING_LIVES
    followers: int = 0
    things: tuple[Thing, ...] = ()
    room: str = OUTSIDE
    came_by: int | None = None
    """The passage into this room; none at the start or after a fall."""
    apart: bool = False
    """Has stepped out of the group, to wait or to go alone (D7)."""
    holds_fire: bool = False
    fed: bool = False
    """A cursed skill has restored something on this visit, for the house rule."""
    looked_in: tuple[str, ...] = ()
    """The rooms where they have had D12's look around. Unlike `Room.searched`, it betrays no secret."""
    heir_of: int | None = None
    """The dead hero in whose place the GM brought them in."""

    @property
    def cursed(self) -> bool:
        return not _CURSED.isdisjoint(self.skills)

    @property
    def curse(self) -> str:
        """Which skill curses them: each class has one."""
        return next(name for name in self.skills if name in _CURSED)

    @property
    def can_be_healed(self) -> bool:
        return 0 < self.lives < self.max_lives and not self.cursed

    def bonus(self, check: Check) -> int:
        """D20, D22, D23, D27, D34–D36: +1 for the skill that helps, and for each charm."""
        bonus = 0 if _HELPS[check].isdisjoint(self.skills) else 1
        for thing in self.things:
            if thing.name == check and thing.kind == "charm":
                bonus += 1
        return bonus

    def learn(self, name: str) -> None:
        """D19: a new level brings its life, charges or follower with it."""
        skill = SKILLS[name]
        self.skills = {**self.skills, name: self.skills.get(name, 0) + 1}
        self.lives += skill.lives
        self.max_lives += skill.lives
        self.followers += skill.followers
        self.charge(name, skill.charges)

    def unlearn(self, name: str) -> None:
        """A level goes with what it brought, but never with the last life."""
        skill, levels = SKILLS[name], {**self.skills, name: self.skills[name] - 1}
        self.skills = {known: level for known, level in levels.items() if level}
        self.max_lives = max(1, self.max_lives - skill.lives)
        self.lives = min(self.lives, self.max_lives)
        self.followers = max(0, self.followers - skill.followers)
        self.charge(name, min(0, self.full_charges(name) - self.charges.get(name, 0)))

    def full_charges(self, skill: str) -> int:
        return self.skills.get(skill, 0) * SKILLS[skill].charges

    def charge(self, skill: str, change: int) -> None:
        charges = {**self.charges, skill: self.charges.get(skill, 0) + change}
        if not charges[skill]:
            del charges[skill]
        self.charges = charges

    def spent_skills(self) -> list[str]:
        return [name for name in self.skills if self.charges.get(name, 0) < self.full_charges(name)]

    def part_with(self, thing: Thing) -> None:
        place = self.things.index(thing)
        self.things = self.things[:place] + self.things[place + 1 :]


class _Placed(Protocol):
    """A hero, or a view of one."""

    @property
    def id(self) -> int: ...
    @property
    def room(self) -> str: ...
    @property
    def lives(self) -> int: ...
    @property
    def apart(self) -> bool: ...


H = TypeVar("H", bound=_Placed)


def groups(heroes: Iterable[H]) -> Iterable[list[H]]:
    """D7: the living heroes in a room are one group, but for any who have stepped out of it."""
    found: dict[str | int, list[H]] = {}
    for hero in heroes:
        if hero.lives:
            if (place := hero.id if hero.apart else hero.room) in found:
                found[place].append(hero)
            else:
                found[place] = [hero]
    return found.values()


def group_of(hero: H, heroes: Iterable[H]) -> list[H]:
    """Those who go where this hero goes."""
    if hero.apart:
        return [hero]
    group = []
    for other in heroes:
        if other.room == hero.room and other.lives and not other.apart:
            group.append(other)
    return group


_CURSED: Final = frozenset(name for name, skill in SKILLS.items() if skill.cursed)
_HELPS: Final = {
    check: frozenset(name for name, skill in SKILLS.items() if skill.helps == check) for check in CHECKS
}
