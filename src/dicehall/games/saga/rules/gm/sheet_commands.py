"""Giving and taking, and putting a sheet right."""

from typing import Literal

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import (
    Counts,
    Hidden,
    NumberInput,
    Select,
    WordSelect,
    form,
)
from dicehall.engine.gm import require_between, require_one_of
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.experience import gain
from dicehall.games.saga.rules.character.gear import hand_over, receive, take_in
from dicehall.games.saga.rules.combat.wounds import break_something, cure, curse, heal, hurt, poison
from dicehall.games.saga.rules.gm.command import ForHero, require_change
from dicehall.games.saga.rules.gm.events import SpellWritten
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.levels import THRESHOLDS, points_for
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import new_thing
from dicehall.games.saga.rules.state import Saga

MOST_COINS = 1_000_000
NUMBERS = (*ATTRIBUTES, "life_now", "mags_now", "coins", "experience")


@form("gift", Select("hero", "heroes"), Select("item", "items"), NumberInput("count"), order=70, common=True)
class Bestow(ForHero, frozen=True):
    item: str
    count: int = 1
    """Bundles."""

    def validate_hero(self, saga: Saga, hero: Hero) -> None:
        require_one_of("item", self.item, saga.almanac.items)
        require_between("count", self.count, 1, 99)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        items = saga.almanac.items
        receive(saga, party, hero, new_thing(self.item, items), self.count * items[self.item].bundle)


@form("hand", Select("hero", "heroes"), Select("item", "held_items"), NumberInput("count"), order=80)
class Confiscate(ForHero, frozen=True):
    item: str
    count: int = 1

    def validate_hero(self, saga: Saga, hero: Hero) -> None:
        owned = sum(hero.owns(thing) for thing in hero.things() if thing.item == self.item)
        if not (owned := owned + saga.party_of(hero.seat).tokens.get(self.item, 0)):
            raise Refused("has-none", name=hero.name)
        require_between("count", self.count, 1, owned)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        hand_over(saga, party, self.item, self.count, [hero])


@form("coins", Select("hero", "heroes"), WordSelect("what", "adjust-"), NumberInput("by"), order=90)
class Adjust(ForHero, frozen=True):
    what: Literal["coins", "life", "experience"]
    by: int

    def validate_hero(self, saga: Saga, hero: Hero) -> None:
        least = {"coins": -hero.coins, "life": -999, "experience": 1}[self.what]
        require_between("by", self.by, least, MOST_COINS)
        if not self.by or (self.what == "life" and self.by > 0 and hero.life == hero.attributes["life"]):
            raise Refused("changes-nothing")

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        if self.what == "experience":
            gain(saga, party, hero, self.by, "quest")
        elif self.what == "coins":
            hero.coins += self.by
            saga.report(party, events.CoinsChanged(hero.id, abs(self.by), self.by > 0))
        elif self.by > 0:
            heal(saga, party, Who("hero", hero.id), self.by)
        else:
            hurt(saga, party, hero, -self.by, "hazard")


@form("flask-round", Select("hero", "heroes"), WordSelect("what", "afflict-"), order=100)
class Afflict(ForHero, frozen=True):
    what: Literal["poison", "curse", "break", "cure_poison", "cure_curse"]

    def validate_hero(self, saga: Saga, hero: Hero) -> None:
        whole = any(slot != "mount" and not thing.broken for slot, thing in hero.worn.items())
        poisoned, cursed = hero.poisoned is not None, hero.curse is not None
        changes = {"poison": not poisoned, "curse": not cursed, "cure_poison": poisoned, "cure_curse": cursed}
        if not changes.get(self.what, whole):
            raise Refused("changes-nothing")

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        if self.what == "poison":
            poison(saga, party, hero)
        elif self.what == "curse":
            curse(saga, party, hero, dice)
        elif self.what == "break":
            break_something(saga, party, hero, dice)
        else:
            cure(saga, party, hero, self.what == "cure_curse")


@form("pencil", Select("hero", "heroes"), Select("number", "numbers"), NumberInput("value"), order=110)
class Correct(ForHero, frozen=True):
    """A level that is lost this way takes its unspent points along, but not those already spent."""

    number: str
    """One of `NUMBERS`, a craft's id, or `awake`: rounds since the last full sleep."""
    value: int

    def validate_hero(self, saga: Saga, hero: Hero) -> None:
        ranges = _ranges(saga, hero.attributes["life"], hero.attributes["mags"])
        require_one_of("number", self.number, ranges)
        require_between("value", self.value, *ranges[self.number])

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        _set_number(saga, party, hero, self.number, self.value)


@form(
    "pencil",
    Hidden("hero", "hero"),
    Counts("numbers", "sheet_numbers"),
    Counts("crafts", "crafts"),
    Counts("spells", "spells", ticks=True),
    Counts("things", "wares"),
    order=10,
    on="hero",
)
class EditSheet(ForHero, frozen=True):
    """Each map has only what changes. The things go into this bag, however full it is."""

    numbers: dict[str, int] = {}
    crafts: dict[str, int] = {}
    spells: dict[str, int] = {}
    things: dict[str, int] = {}

    def validate_hero(self, saga: Saga, hero: Hero) -> None:
        require_change(self.numbers, self.crafts, self.spells, self.things)
        life, mags = hero.attributes["life"], hero.attributes["mags"]
        ranges = _ranges(saga, self.numbers.get("life", life), self.numbers.get("mags", mags))
        almanac = saga.almanac
        things = {id: (0, 999) for id, item in almanac.items.items() if item.kind != "token"}
        for field, known in (
            ("numbers", {name: ranges[name] for name in (*NUMBERS, "awake")}),
            ("crafts", {id: ranges[id] for id in almanac.crafts}),
            ("spells", dict.fromkeys(almanac.spells, (0, 1))),
            ("things", things),
        ):
            for id, value in getattr(self, field).items():
                require_one_of(field, id, known)
                require_between(field, value, *known[id])

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        almanac, numbers = saga.almanac, self.numbers | self.crafts
        for name in sorted(numbers, key=lambda name: name not in ATTRIBUTES):  # The most life, then life.
            _set_number(saga, party, hero, name, numbers[name])
        for id, known in self.spells.items():
            if bool(known) != (id in hero.spells):
                hero.spells = (*hero.spells, id) if known else tuple(s for s in hero.spells if s != id)
                saga.report(party, SpellWritten(hero.id, almanac.spells[id].name, bool(known)))
        for id, count in self.things.items():
            more = count - sum(hero.owns(thing) for thing in hero.things() if thing.item == id)
            if more > 0:
                take_in(hero, new_thing(id, almanac.items), more, almanac.items)
                saga.report(party, events.Got(hero.id, almanac.items[id].name, more))
            elif more < 0:
                hand_over(saga, party, id, -more, [hero])


def _ranges(saga: Saga, life: int, mags: int) -> dict[str, tuple[int, int]]:
    return {
        **dict.fromkeys(saga.almanac.crafts, (0, 3)),
        **dict.fromkeys((*ATTRIBUTES, "awake"), (0, 999)),
        "life": (1, 999),
        "life_now": (1, life),
        "mags_now": (0, mags),
        "coins": (0, MOST_COINS),
        "experience": (0, THRESHOLDS[-1]),
    }


def _set_number(saga: Saga, party: Party, hero: Hero, number: str, value: int) -> None:
    if number == "experience":
        _set_experience(hero, value)
    elif number == "awake":
        hero.woke = party.clock - value
    elif number in ("life_now", "mags_now", "coins"):
        setattr(hero, number.removesuffix("_now"), value)
    elif number in ATTRIBUTES:
        hero.attributes = {name: value if name == number else was for name, was in hero.attributes.items()}
        hero.life, hero.mags = (
            min(hero.life, hero.attributes["life"]),
            min(hero.mags, hero.attributes["mags"]),
        )
    else:
        hero.crafts = {id: rank for id, rank in {**hero.crafts, number: value}.items() if rank}
    saga.report(party, events.Corrected(hero.id, number, value))


def _set_experience(hero: Hero, experience: int) -> None:
    before, hero.experience = hero.level, experience
    kept = max(0, len(hero.points) - max(0, before - hero.level))
    hero.raised = hero.raised if kept else ()
    hero.points = (*hero.points[:kept], *(points_for(level + 1) for level in range(before, hero.level)))
