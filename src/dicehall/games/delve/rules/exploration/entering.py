"""D8: entering a room. Its trap, then its monsters or D18's roll, then its finds."""

from collections.abc import Iterable
from typing import ClassVar, Final

from dicehall.engine import Dice, Move, Question, Task
from dicehall.engine.gm import Ruling
from dicehall.games.delve.rules.combat.wounds import Wound
from dicehall.games.delve.rules.events import (
    Entered,
    MonstersMet,
    Roll,
    Snared,
    Sneaked,
    TrapMet,
    WanderersRolled,
    Way,
)
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE, WANDERERS, Trap
from dicehall.games.delve.rules.model.hero import Figure, Hero
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.model.wanderers import wanderers
from dicehall.games.delve.rules.stakes import Stake
from dicehall.games.delve.rules.state import Delve

STEALTH: Final = 4
_WANDERER_ROLL: Final = Question("wanderers", cuts=(2, 3))


def entries(delve: Delve, ways: Iterable[tuple[Hero, int]], way: Way) -> list["Enter"]:
    """Heroes leave, each by a passage. Those bound for the same room enter it together."""
    bound: dict[str, list[tuple[int, int | None]]] = {}
    for hero, passage in ways:
        bound.setdefault(delve.content.passages[passage].beyond(hero.room), []).append((hero.id, passage))
    return [Enter(room, tuple(arrivals), way) for room, arrivals in bound.items()]


class Enter(Task[Delve], frozen=True):
    room: str
    arrivals: tuple[tuple[int, int | None], ...]
    """Each hero, and the passage that they come by."""
    way: Way

    def run(self, delve: Delve, dice: Dice) -> None:
        already_there = delve.present(self.room)
        heroes, ids = [], []
        for id, passage in self.arrivals:
            if (hero := delve.heroes[id]).lives:
                hero.room, hero.came_by = self.room, passage
                hero.apart = hero.fed = False
                heroes.append(hero)
                ids.append(id)
        if not heroes:
            return
        for hero in already_there:
            hero.apart = False  # D7: groups merge when they meet.
        room, plan, front = delve.see(self.room), delve.content.rooms[self.room], delve.front(heroes)
        first, room.entered = not room.entered, True
        delve.tell(Entered(tuple(ids), front, room.id, self.way, first))
        if room.id == OUTSIDE:
            for hero in heroes:
                if TREASURE in hero.things:
                    delve.end("escaped")
            return
        if first:
            delve.rooms[OUTSIDE].parleys = ()  # D17: the town closes.
        delve.then(Settle(room.id))
        if room.lives:
            delve.then(Meet(room.id, front))
        elif not (first or already_there or plan.obstacle):
            face = dice.roll(_WANDERER_ROLL)
            if delve.gm is None:  # The ruling would come to the same, but this is the commonest roll.
                wander_in(delve, room, front, face)
            else:
                delve.then(WhoWandersIn(room.id, front, face))
        if first and plan.trap:
            spring_trap(delve, room, front, plan.trap, dice)


def spring_trap(delve: Delve, room: Room, leader: Figure, trap: Trap, dice: Dice) -> None:
    """D9: the leader notices the trap, or suffers it."""
    roll = delve.check(leader, "perception", trap.difficulty, dice, against=trap)
    delve.tell(TrapMet(leader, trap, roll))
    if roll.passed:
        return
    if trap.effect == "wound":
        delve.then(Wound(leader, "trap"))
    elif room.lives:
        snare(delve, room, leader)


def snare(delve: Delve, room: Room, figure: Figure) -> None:
    room.snared = figure
    delve.heroes[figure.hero].followers -= figure.follower
    delve.tell(Snared(figure))


def wander_in(delve: Delve, room: Room, leader: Figure, face: int, rolled: bool = True) -> None:
    """D18: a cleared room may have filled again."""
    monsters = wanderers(delve.content.setting, room.id, face)
    delve.tell(WanderersRolled(face if rolled else None, monsters))
    if monsters:
        room.wanderers, room.lives = face, (1,) * len(monsters)
        delve.then(Meet(room.id, leader))


class WhoWandersIn(Ruling[Delve], frozen=True):
    """D18: the GM lets the die stand, or picks another of its results."""

    kind: ClassVar[str] = "wanderers"
    room: str
    leader: Figure
    face: int

    def answers(self, delve: Delve) -> list[Move]:
        others = [face for face in (0, *WANDERERS) if WANDERERS.get(face) != WANDERERS.get(self.face)]
        return [SendWanderers(self.room, self.leader, f, f == self.face) for f in (self.face, *others)]


class SendWanderers(Move[Delve], frozen=True):
    room: str
    leader: Figure
    face: int
    rolled: bool

    def run(self, delve: Delve, dice: Dice) -> None:
        wander_in(delve, delve.rooms[self.room], self.leader, self.face, self.rolled)


class Meet(Task[Delve], frozen=True):
    """The monsters show themselves. D31: a stealthy leader may go unnoticed."""

    room: str
    leader: Figure

    def run(self, delve: Delve, dice: Dice) -> None:
        room, hero = delve.rooms[self.room], delve.heroes[self.leader.hero]
        if not room.wanderers:
            monsters = zip(delve.monsters(room), room.lives, strict=True)
            delve.tell(MonstersMet(tuple([monster for monster, lives in monsters if lives])))
        if "stealth" in hero.skills and hero.lives and not self.leader.follower and not room.holds(hero.id):
            stake = Stake("stealth", 6, hero.seat, (STEALTH,), False, self.leader, 0, STEALTH, "stealth")
            roll = Roll(dice.roll(stake), 0, STEALTH)
            delve.tell(Sneaked(hero.id, roll))
            if roll.passed:
                room.unseen += (hero.id,)
