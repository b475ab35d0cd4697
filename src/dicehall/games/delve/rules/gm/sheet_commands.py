"""Giving, taking and correcting what is on a hero's sheet, and a new sheet for a dead hero's player."""

from typing import Final

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import (
    NumberInput,
    Select,
    TextInput,
    form,
)
from dicehall.engine.gm import require_between, require_one_of, require_text
from dicehall.engine.text import trimmed
from dicehall.games.delve.rules.combat.wounds import Wound, die, restore_life
from dicehall.games.delve.rules.events import Blessed
from dicehall.games.delve.rules.exploration.settle import receive
from dicehall.games.delve.rules.gm.command import (
    NUMBER_LIMIT,
    Improvisation,
    any_hero,
    living_hero,
    require_find,
    settle,
)
from dicehall.games.delve.rules.gm.events import Confiscated, Corrected, Recruited, SkillSet
from dicehall.games.delve.rules.model.content import BOON, HEAL, Thing
from dicehall.games.delve.rules.model.hero import FOLLOWERS_OF, HEROES, NAME_LIMIT, ROSTER_LIMIT, Hero
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS, STARTING_PICKS, open_picks
from dicehall.games.delve.rules.party.boons import WhichSkill
from dicehall.games.delve.rules.state import Delve

NUMBERS: Final = ("lives", "max_lives", "followers")
_FOLLOWER_LIMIT: Final = 9
_CLASS_OF: Final = {look: hero_class for hero_class, looks in LOOKS.items() for look in looks}


@form("gift", Select("thing", "gifts"), Select("hero", "living_heroes"), order=60)
class Grant(Improvisation, frozen=True):
    """`heal` is a life, which the GM may give even to the cursed."""

    hero: int
    thing: Thing

    def validate_fields(self, delve: Delve) -> None:
        hero = living_hero(delve, self.hero)
        if self.thing != HEAL:
            require_find(self.thing)
        elif hero.lives == hero.max_lives:
            raise Refused("hero-is-whole", name=hero.name)
        if self.thing == BOON and not open_picks(hero.hero_class, hero.skills):
            raise Refused("nothing-to-learn", name=hero.name)

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        settle(delve, hero.room)
        if self.thing == HEAL:
            restore_life(delve, hero.id, "gift", by=hero.id)
        elif self.thing == BOON:
            delve.tell(Blessed())
            delve.then(WhichSkill(hero.id))
        else:
            receive(delve, hero, [self.thing])


@form("hand", Select("thing", "belongings"), Select("hero", "living_heroes"), order=70)
class Confiscate(Improvisation, frozen=True):
    """`heal` is a life. The treasure stays, or the delve could not be won."""

    hero: int
    thing: Thing

    def validate_fields(self, delve: Delve) -> None:
        hero = living_hero(delve, self.hero)
        if self.thing != HEAL:
            require_find(self.thing)
            if self.thing not in hero.things:
                raise Refused("not-carried", name=hero.name)

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        settle(delve, hero.room)
        if self.thing == HEAL:
            delve.then(Wound(HEROES[hero.id], "decree"))
        else:
            hero.part_with(self.thing)
            delve.tell(Confiscated(hero.id, self.thing))


@form(
    "pencil", Select("hero", "heroes"), Select("number", "numbers"), NumberInput("value", example=1), order=80
)
class Correct(Improvisation, frozen=True):
    hero: int
    number: str
    """One of `NUMBERS`, or a skill for its charges."""
    value: int

    def validate_fields(self, delve: Delve) -> None:
        hero = (any_hero if self.number == "lives" else living_hero)(delve, self.hero)
        ranges = {
            "lives": (0, hero.max_lives),
            "max_lives": (1, NUMBER_LIMIT),
            "followers": (0, _FOLLOWER_LIMIT),
            **{skill: (0, full) for skill in hero.skills if (full := hero.full_charges(skill))},
        }
        if self.number not in ranges:
            raise Refused("not-on-sheet", name=hero.name)
        require_between("value", self.value, *ranges[self.number])

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        lived = hero.lives
        if self.number in NUMBERS:
            was = getattr(hero, self.number)
            setattr(hero, self.number, self.value)
            hero.lives = min(hero.lives, hero.max_lives)
        else:
            was = hero.charges.get(self.number, 0)
            hero.charge(self.number, self.value - was)
        delve.tell(Corrected(hero.id, self.number, was, self.value))
        settle(delve, hero.room)
        if lived and not hero.lives:
            die(delve, hero, delve.rooms[hero.room])


@form(
    "graduation-cap",
    Select("hero", "living_heroes"),
    Select("skill", "skills"),
    NumberInput("level", 1),
    order=90,
)
class SetSkill(Improvisation, frozen=True):
    """This is also how a boon is taken back."""

    hero: int
    skill: str
    level: int

    def validate_fields(self, delve: Delve) -> None:
        hero = living_hero(delve, self.hero)
        if self.skill not in open_picks(hero.hero_class, {}):
            raise Refused("not-on-sheet", name=hero.name)
        require_between("level", self.level, 0, SKILLS[self.skill].levels)

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        change = self.level - hero.skills.get(self.skill, 0)
        for _ in range(abs(change)):
            (hero.learn if change > 0 else hero.unlearn)(self.skill)
        delve.tell(SkillSet(hero.id, self.skill, self.level))
        settle(delve, hero.room)


@form(
    "user-plus",
    TextInput("name"),
    Select("look", "looks"),
    Select("hero", "fallen_heroes", label="fallen"),
    Select("beside", "living_heroes"),
    NumberInput("picks"),
    order=100,
)
class BringIn(Improvisation, frozen=True):
    """The dead keep their ids, so that the story still names them. The player makes the picks."""

    hero: int
    name: str
    look: str
    beside: int
    picks: int = STARTING_PICKS

    def validate_fields(self, delve: Delve) -> None:
        if (fallen := any_hero(delve, self.hero)).lives:
            raise Refused("hero-lives", name=fallen.name)
        if len(delve.heroes) == ROSTER_LIMIT:
            raise Refused("roster-is-full", limit=ROSTER_LIMIT)
        living_hero(delve, self.beside)
        require_text(self.name, NAME_LIMIT)
        require_one_of("look", self.look, _CLASS_OF)
        name = trimmed(self.name)
        if any((hero.name.casefold(), hero.look) == (name.casefold(), self.look) for hero in delve.heroes):
            raise Refused("same-name-and-look", name=name)
        levels = sum(SKILLS[skill].levels for skill in open_picks(_CLASS_OF[self.look], {}))
        require_between("picks", self.picks, 0, levels)

    def run(self, delve: Delve, dice: Dice) -> None:
        id, seat, friend = len(delve.heroes), delve.heroes[self.hero].seat, delve.heroes[self.beside]
        hero = Hero(id, seat, trimmed(self.name), _CLASS_OF[self.look], self.look, {}, {}, heir_of=self.hero)
        hero.room, hero.came_by, friend.apart = friend.room, friend.came_by, False
        delve.heroes.append(hero)
        delve.order += (HEROES[id], FOLLOWERS_OF[id])
        delve.tell(Recruited(id, self.hero))
        settle(delve, hero.room)
        delve.then(*[WhichSkill(id)] * self.picks)
