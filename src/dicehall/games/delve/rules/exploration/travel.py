"""Leaving a room on purpose: on foot, unseen, or by a jump."""

from dicehall.engine import Dice, Move, Offers, Prompt, Task
from dicehall.games.delve.rules.combat.wounds import Wound
from dicehall.games.delve.rules.events import CrossingTried, Teleported, Way
from dicehall.games.delve.rules.exploration.entering import Enter, entries
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.model.content import OUTSIDE, Obstacle
from dicehall.games.delve.rules.model.hero import HEROES, Hero, group_of
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.state import Delve


class Go(HeroMove, frozen=True):
    """D7: this hero's group takes an exit."""

    exit: Exit

    def run(self, delve: Delve, dice: Dice) -> None:
        leave(delve, group_of(delve.heroes[self.hero], delve.heroes), self.exit, "walk")


class Slip(HeroMove, frozen=True):
    """D42: one hero and their followers leave a fight by any open passage."""

    exit: Exit

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        hero.charge("invisibility", -1)
        delve.then(Settle(hero.room))
        leave(delve, [hero], self.exit, "slip")


def leave(delve: Delve, heroes: list[Hero], exit: Exit, way: Way) -> None:
    passage = delve.passage(exit)
    if delve.content.rooms[exit.room].obstacle and any(hero.came_by != passage for hero in heroes):
        delve.then(HowToCross(tuple(hero.id for hero in heroes), exit, way))
    else:
        arrivals: tuple[tuple[int, int], ...] = ()
        for hero in heroes:
            arrivals += ((hero.id, passage),)
        delve.then(Enter(delve.content.passages[passage].beyond(exit.room), arrivals, way))


class HowToCross(Prompt[Delve], frozen=True):
    heroes: tuple[int, ...]
    exit: Exit
    way: Way

    def offers(self, delve: Delve) -> Offers:
        heroes = [delve.heroes[id] for id in self.heroes]
        porters = [hero.id for hero in heroes if "teleportation" in hero.charges]
        moves: list[Move] = [Cross(self.heroes, self.exit, self.way, by) for by in (None, *porters)]
        return Offers.to(delve.leader(heroes), moves)


class Cross(Move[Delve], frozen=True):
    """D10: each hero rolls, unless leaving the way they came. D45 wins the roll for them all."""

    heroes: tuple[int, ...]
    exit: Exit
    way: Way
    teleporter: int | None

    def run(self, delve: Delve, dice: Dice) -> None:
        passage, obstacle = delve.passage(self.exit), delve.content.rooms[self.exit.room].obstacle
        assert obstacle is not None
        heroes = [delve.heroes[id] for id in self.heroes]
        failed: list[int] = []
        if self.teleporter is None:
            failed = [h.id for h in heroes if h.came_by != passage and not crosses(delve, h, obstacle, dice)]
        else:
            delve.heroes[self.teleporter].charge("teleportation", -1)
            delve.tell(Teleported(self.teleporter, "obstacle"))
        tasks: list[Task]
        if obstacle.falls_to is None:
            tasks = [Wound(HEROES[id], "obstacle") for id in failed]
            tasks += entries(delve, [(hero, passage) for hero in heroes], self.way)
        else:
            tasks = [*entries(delve, [(h, passage) for h in heroes if h.id not in failed], self.way)]
            tasks.append(Enter(obstacle.falls_to, tuple((id, None) for id in failed), "fall"))
        delve.then(*tasks, Settle(self.exit.room))


def crosses(delve: Delve, hero: Hero, obstacle: Obstacle, dice: Dice) -> bool:
    roll = delve.check(HEROES[hero.id], "agility", obstacle.difficulty, dice, against=obstacle)
    delve.tell(CrossingTried(hero.id, obstacle.name, roll))
    return roll.passed


def landings(delve: Delve, exit: Exit) -> list[int]:
    """D45: the exits of the room beyond, by number, through which a jump over it may land."""
    over = delve.beyond(exit)
    return [
        number
        for number, passage in enumerate(delve.exits(over))
        if delve.content.passages[passage].beyond(over) not in (exit.room, OUTSIDE)
    ]


def may_jump(delve: Delve, exit: Exit) -> bool:
    """A jump over an unexplored room is always offered: refusing it would tell what is there."""
    over = delve.beyond(exit)
    if OUTSIDE in (exit.room, over):
        return False
    return over not in delve.rooms or not delve.rooms[over].entered or bool(landings(delve, exit))


class Jump(HeroMove, frozen=True):
    """D45: pay first, then pick where to land. With nowhere beyond, land in the room itself."""

    exit: Exit

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        hero.charge("teleportation", -1)
        delve.tell(Teleported(hero.id, "jump"))
        if landings(delve, self.exit):
            delve.then(WhereToLand(hero.id, self.exit))
        else:
            land(delve, hero, delve.beyond(self.exit), delve.passage(self.exit))


class WhereToLand(Prompt[Delve], frozen=True):
    hero: int
    exit: Exit

    def offers(self, delve: Delve) -> Offers:
        leader = delve.leader(delve.group(delve.heroes[self.hero]))
        return Offers.to(
            leader, [Land(self.hero, self.exit, number) for number in landings(delve, self.exit)]
        )


class Land(HeroMove, frozen=True):
    exit: Exit
    number: int

    def run(self, delve: Delve, dice: Dice) -> None:
        over = delve.beyond(self.exit)
        passage = delve.exits(over)[self.number]
        land(delve, delve.heroes[self.hero], delve.content.passages[passage].beyond(over), passage)


def land(delve: Delve, porter: Hero, room: str, came_by: int) -> None:
    arrivals = tuple((hero.id, came_by) for hero in delve.group(porter))
    delve.then(Enter(room, arrivals, "jump"))
