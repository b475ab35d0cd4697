"""D13: one figure fights one monster, a roll at a time."""

from dicehall.engine import Dice, Move
from dicehall.games.delve.rules.combat.wounds import Wound, strike
from dicehall.games.delve.rules.events import Attack, Attacked
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.model.hero import HEROES, Figure
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.stakes import Shot
from dicehall.games.delve.rules.state import Delve


class Fight(Move[Delve], frozen=True):
    figure: Figure
    slot: int

    def run(self, delve: Delve, dice: Dice) -> None:
        room = delve.rooms[delve.heroes[self.figure.hero].room]
        delve.then(Settle(room.id))
        if cover(delve, room, self.figure, self.slot, dice):
            return
        if not hits(delve, room, self.figure, self.slot, "blow", dice):
            delve.then(Wound(self.figure, "fight", self.slot))


class Blast(HeroMove, frozen=True):
    """D41: the sage fights, and a charge wins the roll. It is kept if an archer kills first."""

    slot: int

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        room = delve.rooms[hero.room]
        delve.then(Settle(room.id))
        if not cover(delve, room, HEROES[hero.id], self.slot, dice):
            hero.charge("destruction", -1)
            come_to_blows(room)
            strike(delve, room, HEROES[hero.id], self.slot, "blast", None)


class HoldFire(HeroMove, frozen=True):
    """D32 says "may shoot". An archer does so unasked, until told to hold their fire."""

    hold: bool

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.heroes[self.hero].holds_fire = self.hold


def cover(delve: Delve, room: Room, fighter: Figure, slot: int, dice: Dice) -> bool:
    """D32: each archer shoots once, past another hero or their own pet. Returns whether that killed."""
    archers = []
    for hero in delve.heroes:
        if "archery" in hero.skills and hero.room == room.id and hero.lives:
            past_another = (hero.id == fighter.hero) == fighter.follower
            if past_another and not (hero.holds_fire or room.holds(hero.id)):
                archers.append(hero.id)
    if room.unseen:
        archers.sort(key=lambda archer: archer not in room.unseen)  # Stealth's +1 lasts for one roll only.
    for archer in archers:
        if hits(delve, room, HEROES[archer], slot, "shot", dice) and not (room.lives and room.lives[slot]):
            return True
    return False


def hits(delve: Delve, room: Room, figure: Figure, slot: int, attack: Attack, dice: Dice) -> bool:
    """A combat check against the monster's strength, which costs it a life on success."""
    monster = delve.monsters(room)[slot]
    edge, against = 1 if figure.hero in room.unseen else 0, Shot(monster) if attack == "shot" else monster
    roll = delve.check(figure, "combat", monster.strength, dice, edge, against=against)
    come_to_blows(room)
    if roll.passed:
        strike(delve, room, figure, slot, attack, roll)
        return True
    delve.tell(Attacked(figure, attack, room.id, slot, monster, roll, room.lives[slot]))
    return False


def come_to_blows(room: Room) -> None:
    """A combat roll, made or won, ends Stealth (D31), and all talk with the room's own monsters (D17)."""
    room.unseen = ()
    if not room.wanderers:
        room.parleys = ()
