"""A small almanac, campaigns written inline, and a game in one that is played with scripted dice.

    game = start(seats=2, people={"ann": person(inn=3)})
    game.carry("sword", worn=True)
    game.attacked("rat", faces=[FIRST])
    game.play(Attack(0, 0), 9, 1)

A move fails the test unless it is accepted and rolls exactly the faces given. Every character starts
with nothing, and with a mobility number of 5, an attack number of 4 and a defence number of 3.
"""

import pytest
from msgspec.structs import replace

import dicehall
from dicehall.engine import Refused, Seat
from dicehall.games.saga.rules.combat.foes import attack_party
from dicehall.games.saga.rules.model.almanac import (
    Almanac,
    Blow,
    Craft,
    Creature,
    Find,
    Item,
    Profession,
    Race,
    Roll,
    Spell,
)
from dicehall.games.saga.rules.model.campaign import (
    Campaign,
    Door,
    Effect,
    Lead,
    Need,
    Person,
    Quest,
    Room,
    Site,
    Topic,
)
from dicehall.games.saga.rules.model.things import SLOTS, Thing, new_thing
from dicehall.games.saga.rules.story.here import handle
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.joining import JoinParty
from dicehall.games.saga.rules.travel.overland import Step
from dicehall.games.saga.rules.travel.places import GoIn
from tests.games.saga.rules.dice import SagaDice

SAGA = dicehall.load("saga")
HOME = (1, 1)
FIRST, SECOND = 10, 1
"""Initiative."""
MISS = (1, 6)
"""An attack and its defence."""
QUIET = 1000
"""No wanderers."""

_ROLLS = {
    "strength": Roll(2, 6),
    "dexterity": Roll(2, 6),
    "mobility": Roll(4, 4),
    "perception": Roll(1, 6),
    "life": Roll(16, 6),
    "mags": Roll(10),
    "body": Roll(2),
}


def _race(name, **more):
    return Race(name, "", "", _ROLLS, tuple(f"{name} {letter}" for letter in "ABCDEF"), **more)


def _creature(name, life, attack, defence, experience=0, effect=None, **more):
    return Creature(name, "", life, (Blow("bite", attack, effect),), defence, experience, **more)


def _item(kind, price=0, weight=0, **more):
    return Item("", "", kind, price, weight, **more)


def _spell(effect, target, cost=2, strength=0):
    return Spell(effect, "", effect, target, cost, strength, fee=15)


_ITEMS = {
    "sword": _item("weapon", 40, 3, strength=4),
    "knife": _item("weapon", 4, 1, strength=2),
    "maul": _item("weapon", 50, 5, strength=6, two_handed=True),
    "bow": _item("weapon", 30, 2, strength=3, ammo="arrow", two_handed=True),
    "arrow": _item("ammo", 5, 1, bundle=10),
    "mail": _item("armour", 60, 2, strength=3),
    "buckler": _item("shield", 10, 1, strength=1),
    "pick": _item("tool", 10, strength=2),
    "fine_pick": _item("tool", 40, strength=4),
    "wire": _item("tool", 1, bends_into="pick"),
    "salve": _item("potion", 12, spell="heal"),
    "antidote": _item("potion", 12, spell="cure_poison"),
    "wand": _item("magic", 80, spell="harm", charge=40),
    "ring": _item("magic", 80, bonuses={"strength": 1}),
    "horse": _item("mount", 100, creature="horse"),
    "griffin": _item("mount", 500, creature="griffin"),
    "pelt": _item("goods", 6, 1),
    "herb": _item("goods", 2),
    "truffle": _item("goods", 20),
    "fish": _item("goods", 2),
    "anvil": _item("goods", 8, 16),
    "seal": _item("token"),
}

ALMANAC = Almanac(
    races={
        "human": _race("Human"),
        "elf": _race("Elf", healing="learns"),
        "dwarf": _race("Dwarf", items=("knife", "mail"), coins=7, crafts={"repair": 1}, spells=("ward",)),
        **{f"folk{face}": _race(f"Folk {face}") for face in range(4, 11)},
    },
    professions={
        "soldier": Profession("Soldier", "", "", 30, {"strength": 2, "life": 4}, items=("sword",)),
        "priest": Profession("Priest", "", "", 30, {"mags": 3}, spells=("heal",), healing="born"),
    },
    creatures={
        "rat": _creature("Rat", 5, 1, 2, 20, haunts=("plain",)),
        "wolf": _creature("Wolf", 5, 1, 2, 30, haunts=("plain",), danger=2, hide="pelt", coins=3, pack=3),
        "ogre": _creature("Ogre", 40, 6, 4, 400, initiative=8, pursuit=15),
        "spider": _creature("Spider", 30, 1, 2, attacks=2, defences=2),
        "adder": _creature("Adder", 5, 1, 2, effect="poison"),
        "hag": _creature("Hag", 5, 1, 2, effect="curse"),
        "golem": _creature("Golem", 5, 1, 2, effect="break"),
        "knight": Creature("Knight", "", 30, (Blow("fist", 1), Blow("lance", 7)), 2, 0),
        "dragon": _creature("Dragon", 100, 1, 2, 3000, breath=Blow("fire", 8)),
        "guard": _creature("Guard", 12, 5, 3, mobility=3),
        "horse": _creature("Horse", 10, 0, 1, carries="riding"),
        "griffin": _creature("Griffin", 10, 0, 1, carries="flying"),
    },
    items={id: replace(item, name=id) for id, item in _ITEMS.items()},
    spells={
        "harm": _spell("harm", "creature", 3, 4),
        "storm": _spell("harm", "place", 6, 1),
        "stun": _spell("stun", "creature", 2, 2),
        "heal": _spell("heal", "creature", 2, 6),
        "hymn": _spell("heal", "party", 5, 3),
        "cure_poison": _spell("cure_poison", "creature"),
        "cure_curse": _spell("cure_curse", "creature"),
        "refresh": _spell("refresh", "creature", 4, 3),
        "shield": _spell("shield", "self", 2, 3),
        "might": _spell("might", "party", 2, 2),
        "vanish": _spell("vanish", "party"),
        "haste": _spell("haste", "party", 2, 5),
        "ward": _spell("ward", "party"),
        "farsight": _spell("farsight", "place", 2, 3),
        "unlock": _spell("unlock", "place", 2, 12),
        "mend": _spell("mend", "creature"),
        "teleport": _spell("teleport", "party", 8),
    },
    crafts={
        effect: Craft(effect, "", effect, ranks, 10)
        for effect, ranks in {
            "skinning": (3, 6, 9),
            "foraging": (1, 3, 5),
            "repair": (0, 0, 0),
            "locks": (1, 2, 4),
            "haggling": (10, 20, 30),
            "scouting": (20, 40, 60),
            "fletching": (3, 6, 10),
            "lore": (1, 2, 3),
        }.items()
    },
    forage={
        "forest": (Find(10, "herb"), Find(14, "truffle", craft="foraging", rank=2)),
        "lake": (Find(11, "fish"),),
    },
    ready=(("human", "soldier"), ("elf", "priest")),
)


def flag(name, negated=False):
    return Need("flag", name, negated=negated)


def site(at=HOME, kind="landmark", **more):
    return Site(f"The {kind} at {at}", "As it looks.", kind, at, kind, **more)


def room(x, **more):
    return Room(f"Room {x}", "As it looks.", (x, 0), **more)


def place(at=HOME, door=None, when=(), **rooms):
    """The rooms lie in a row, and `door` says more about the first door."""
    ids = list(rooms)
    doors = [Door((ids[n], ids[n + 1]), **(door or {} if n == 0 else {})) for n in range(len(ids) - 1)]
    return site(at, "place", rooms=rooms, doors=tuple(doors), when=when)


def person(*topics, site="home", **more):
    return Person("Somebody", "", "", site, "Good day.", topics=topics, **more)


def topic(id, *effects, **more):
    return Topic(id, f"About {id}", f"The answer to {id}", effects=effects, **more)


def quest(*flags, experience=100, **more):
    """One lead for each flag."""
    leads = tuple(Lead(f"See to {name}", (flag(name),)) for name in flags)
    return Quest(f"The matter of {flags[-1]}", "", leads, experience, "It is done.", **more)


def campaign(land=("........",) * 5, danger=0, sites=None, quests=None, **more):
    fields = {"almanac": ALMANAC, "starts": ("home",), "opening": (), "people": {}, "encounters": {}} | more
    return Campaign(
        title="Trial",
        text="",
        land=tuple(land),
        danger=(str(danger) * len(land[0]),) * len(land),
        main_quest="main",
        sites={"home": site()} | (sites or {}),
        quests={"main": quest("victory")} | (quests or {}),
        **fields,
    )


def start(seats=1, party=None, gm=False, options=None, faces=(), **plan):
    """One human for each seat, unless `party` says otherwise. A GM takes the seat after the last."""
    seats = ["human"] * seats if isinstance(seats, int) else seats
    chosen = {"content": campaign(**plan), "party": party or ["human"] * len(seats), **(options or {})}
    state = SAGA.set_up([Seat.parse(seat) for seat in seats], chosen, SagaDice())
    if gm:
        state.gm, state.seats = state.seats, state.seats + 1
    game = Position(state)
    game.run(state.advance, faces)
    return game


def inside(seats=1, faces=(), door=None, rooms=None, **plan):
    """The same, one step later: the party has gone into the place where it starts."""
    sites = {"home": place(door=door, **rooms or {"hall": room(0), "cellar": room(1)})}
    game = start(seats, sites=sites | plan.pop("sites", {}), **plan)
    game.play(GoIn(0), *faces)
    return game


def errand(seats=2, **more):
    """A quest of 100 a head that has just been finished."""
    people = {"ann": person(topic("job", Effect("force", "job"), Effect("set", "done")))}
    game = start(seats, people=people, quests={"job": quest("done")}, **more)
    game.ask("job")
    return game


class Position:
    def __init__(self, state):
        self.state = state
        self.events = []

    # Playing.

    def run(self, rule, faces):
        dice = SagaDice(*faces)
        self.events = rule(dice)
        assert not dice.faces, "fewer dice were rolled than the rules call for"

    def _seat_for(self, move, seat):
        if seat is not None:
            return seat
        return move.seat if hasattr(move, "seat") else self.state.heroes[move.hero].seat

    def play(self, move, *faces, seat=None):
        self.run(lambda dice: self.state.play(self._seat_for(move, seat), move, dice), faces)

    def rule(self, move, *faces):
        self.play(move, *faces, seat=self.state.gm)

    def refusal(self, move, seat=None):
        """The message's id. Nothing may have changed."""
        before = SAGA.save(self.state)
        with pytest.raises(Refused) as refused:
            self.state.play(self._seat_for(move, seat), move, SagaDice())
        assert SAGA.save(self.state) == before
        return refused.value.key

    def ask(self, id, *faces, hero=0):
        self.play(Ask(hero, handle(topic(id))), *faces)

    def walk(self, *cells, hero=0):
        for cell in cells:
            self.play(Step(hero, cell))

    def join(self, *faces, asker=0, other=1):
        """Both leaders agree."""
        self.play(*self.offered(JoinParty, seat=asker), seat=asker)
        self.play(*self.offered(JoinParty, seat=other), *faces, seat=other)

    # Setting the scene.

    def set(self, hero=0, **fields):
        for name, value in fields.items():
            setattr(self.heroes[hero], name, value)
        self.state.relist()

    def train(self, hero=0, **attributes):
        self.set(hero, attributes={**self.heroes[hero].attributes, **attributes})

    def carry(self, *things, hero=0, worn=False):
        for each in things:
            thing = each if isinstance(each, Thing) else new_thing(each, ALMANAC.items)
            self.heroes[hero].stow(thing)
            if worn:
                self.heroes[hero].wear(SLOTS[ALMANAC.items[thing.item].kind], thing)
        self.state.relist()

    def set_clock(self, clock, seat=0, rested=True):
        party = self.state.party_of(seat)
        party.clock = clock
        for hero in self.state.members(party) if rested else ():
            hero.woke = clock
        self.state.relist()

    def attacked(self, creature, count=1, faces=(FIRST,)):
        """By exactly that many, at their full strength."""
        written = {creature: count * 3 / (len(self.state.members(self.party)) + len(self.party.hirelings))}

        def rule(dice):
            self.state.settle(self.party)
            attack_party(self.state, self.party, written, dice)
            return self.state.advance(dice)

        self.run(rule, faces)

    # Looking.

    @property
    def heroes(self):
        return self.state.heroes

    @property
    def hero(self):
        return self.state.heroes[0]

    @property
    def sheet(self):
        return self.state.sheet(self.hero)

    @property
    def party(self):
        return self.state.party_of(0)

    @property
    def clock(self):
        return self.party.clock

    @property
    def foes(self):
        return [foe.life for foe in self.party.fight.foes]

    def each(self, field):
        return [getattr(hero, field) for hero in self.heroes.values()]

    def bag(self, hero=0):
        return {thing.item: count for thing, count in self.heroes[hero].bag}

    def seen(self, seat=0):
        return self.state.view(seat).party

    def offered(self, *kinds, seat=0):
        return [move for move in self.state.moves(seat) if isinstance(move, kinds)]

    def told(self, *kinds):
        """What the last move told of these kinds."""
        return [event for event in self.events if isinstance(event, kinds)]
