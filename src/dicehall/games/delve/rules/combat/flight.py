"""D15, D16, D31: getting out of a fight, back the way you came."""

from collections.abc import Sequence
from typing import Final

from dicehall.engine import Dice, Move, Offers, Prompt
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.wounds import Wound, lose_follower
from dicehall.games.delve.rules.events import FlightTried, Held, Teleported
from dicehall.games.delve.rules.exploration.entering import entries
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.model.hero import HEROES, Figure, Hero
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.state import Delve

FLIGHT: Final = 3


def ways_back(delve: Delve, room: Room, heroes: Sequence[Hero]) -> list[tuple[Hero, int]]:
    """Who can flee, and by which passage: not the snared, the fallen, or those with a lock behind them."""
    ways = []
    for hero in heroes:
        passage, free = hero.came_by, room.snared is None or not room.holds(hero.id)
        if free and passage is not None and delve.lock_on(passage) is None:
            ways.append((hero, passage))
    return ways


def _runners(delve: Delve, room: str) -> list[tuple[Hero, int]]:
    return ways_back(delve, delve.rooms[room], delve.present(room))


class Flee(Move[Delve], frozen=True):
    """D16: nobody stays, so each rolls. Who fails loses a life and is still in the fight."""

    room: str

    def run(self, delve: Delve, dice: Dice) -> None:
        out, caught = [], []
        for hero, passage in _runners(delve, self.room):
            roll = delve.check(HEROES[hero.id], "agility", FLIGHT, dice, against="flight")
            delve.tell(FlightTried(hero.id, roll))
            if roll.passed:
                out.append((hero, passage))
            else:
                caught.append(Wound(HEROES[hero.id], "flight"))
        # Those who got out leave first, so that they can no longer guard, be healed or be handed things.
        delve.then(*entries(delve, out, "flight"), *caught, Settle(self.room))


class Hold(Move[Delve], frozen=True):
    """D15: one stays, and the others leave with no roll."""

    figure: Figure

    def run(self, delve: Delve, dice: Dice) -> None:
        stayer = delve.heroes[self.figure.hero]
        runners = _runners(delve, stayer.room)
        delve.tell(Held(self.figure))
        delve.then(Settle(stayer.room))
        if self.figure.follower:
            lose_follower(delve, stayer.id)
        else:
            runners = [runner for runner in runners if runner[0] is not stayer]
            delve.then(WhomToHold(stayer.id))
        delve.then(*entries(delve, runners, "flight"))


class WhomToHold(Prompt[Delve], frozen=True):
    """D15: the hero who stayed makes one combat roll before any group moves again."""

    hero: int

    def offers(self, delve: Delve) -> Offers:
        hero = delve.heroes[self.hero]
        slots = [slot for slot, lives in enumerate(delve.rooms[hero.room].lives) if lives]
        moves: list[Move] = [Fight(HEROES[hero.id], slot) for slot in slots]
        if "destruction" in hero.charges:
            moves += [Blast(hero.id, slot) for slot in slots]
        return Offers.to(hero.seat, moves)


class Retreat(Move[Delve], frozen=True):
    """D31: the monsters have not noticed, so the group leaves with no roll."""

    room: str

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.then(*entries(delve, _runners(delve, self.room), "retreat"), Settle(self.room))


class Blink(HeroMove, frozen=True):
    """D45: a charge wins the whole group's flight."""

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        hero.charge("teleportation", -1)
        delve.tell(Teleported(hero.id, "flight"))
        delve.then(*entries(delve, _runners(delve, hero.room), "flight"), Settle(hero.room))
