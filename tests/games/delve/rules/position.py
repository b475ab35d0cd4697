"""Small dungeons written inline, and a game in one that is played with scripted dice.

    game = start("brute:fencing", "rogue", porch={}, hall=lair(strength=5))
    game.go("porch")
    game.go("hall")
    game.fight(4)

A move fails the test unless it is on offer and rolls exactly the faces given, each on its proper die.
"""

from itertools import pairwise

import dicehall
from dicehall.files.document import Document
from dicehall.games.delve.builds import Build
from dicehall.games.delve.formats.reader import read_dungeon
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.party.arranging import Part
from tests.games.delve.rules.dice import DelveDice

NO_WANDERERS = 6
HOARD = {"treasure": {"kind": "hoard"}}

_STAND_INS = {"brute": "brute:endurance=3", "rogue": "rogue:medicine=3", "sage": "sage:healer=3"}


def monster(strength=4, lives=1, count=1, name="Ghoul"):
    return {"name": name, "strength": strength, "lives": lives, "count": count}


def lair(strength=4, lives=1, count=1, **more):
    """A room with monsters in it."""
    return {"monsters": [monster(strength, lives, count)], **more}


def trap(effect="wound", difficulty=4):
    return {"difficulty": difficulty, "effect": effect}


def offer(*gives, difficulty=4):
    return {"difficulty": difficulty, "gives": list(gives)}


def door(near, far, **more):
    """A passage with a `lock` or a `secret`."""
    return {"between": [near, far], **more}


def dungeon(passages=None, town=(), **rooms):
    """The first room is the entrance. Without `passages`, the rooms lie in a row.

    If no room has the treasure, it is in a `vault` at the end of the row, or else beside the entrance.
    """
    entrance = next(iter(rooms))
    if not any("treasure" in room for room in rooms.values()):
        rooms["vault"] = HOARD
        if passages is not None:
            passages = [*passages, [entrance, "vault"]]
    if passages is None:
        passages = [list(pair) for pair in pairwise(rooms)]
    file = {"title": "Trial", "entrance": entrance, "town": list(town), "rooms": rooms, "passages": passages}
    report = read_dungeon(Document.of(file))
    assert not report.problems
    return report.content


def new_game(party, content=None, **options):
    content = content or dungeon(hall={})
    return dicehall.load("delve").new(DelveDice(), content=content, party=party, **options)


def start(*builds, seats=None, once_a_room=False, **plan):
    """Heroes who stand outside, marching in the order given, with the skills named and no others.

    A real build has three picks, and the spare ones would get in the way of the rule being tested.
    """
    builds = [Build.parse(build if ":" in build else f"{build}:") for build in builds]
    party = [_STAND_INS[build.hero_class] for build in builds]
    state = new_game(party, dungeon(**plan), seats=seats, once_a_room=once_a_room)
    for hero, build in zip(state.heroes, builds, strict=True):
        hero.skills, hero.charges, hero.lives, hero.max_lives = {}, {}, 3, 3
        for skill in build.picks:
            hero.learn(skill)
    state.relist()
    return Position(state)


def inside(*builds, faces=(), **plan):
    """The same, one step later: the party has walked into the first room, rolling `faces`."""
    game = start(*builds, **plan)
    game.go(game.state.content.entrance, *faces)
    return game


class Position:
    def __init__(self, state):
        self.state = state
        self.heroes = state.heroes
        self.events = []

    # Playing.

    def play(self, move, *faces, seat=0):
        assert move in self.state.moves(seat)
        dice = DelveDice(*faces)
        self.events = self.state.play(seat, move, dice)
        assert not dice.faces, "fewer dice were rolled than the rules call for"

    def exit(self, to, hero=0):
        """The visible way from this hero's room to that one."""
        room = self.state.rooms[self.heroes[hero].room]
        exits = [Exit(room.id, number) for number in range(len(room.exits))]
        (exit,) = [exit for exit in exits if self.state.beyond(exit) == to]
        return exit

    def go(self, to, *faces, hero=0, seat=0):
        self.play(Go(hero, self.exit(to, hero)), *faces, seat=seat)

    def go_alone(self, to, *faces, hero=0, seat=0):
        self.play(Part(hero), seat=seat)
        self.go(to, *faces, hero=hero, seat=seat)

    def fight(self, *faces, hero=0, follower=False, slot=0, seat=0):
        self.play(Fight(Figure(hero, follower), slot), *faces, seat=seat)

    # Setting the scene.

    def set_lives(self, *lives):
        for hero, left in zip(self.heroes, lives, strict=True):
            hero.lives = left
        self.state.relist()

    def carry(self, *things, hero=0):
        self.heroes[hero].things += things
        self.state.relist()

    # Looking.

    @property
    def lives(self):
        return [hero.lives for hero in self.heroes]

    @property
    def places(self):
        return [hero.room for hero in self.heroes]

    @property
    def view(self):
        return self.state.view(0)

    def foes(self, room="hall"):
        """The lives of each living monster there."""
        return [foe.lives for foe in self.view.rooms[room].foes]

    def offered(self, *kinds, seat=0):
        return [move for move in self.state.moves(seat) if isinstance(move, kinds)]

    def told(self, *kinds):
        """What the last move told of these kinds."""
        return [event for event in self.events if isinstance(event, kinds)]
