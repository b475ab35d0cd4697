"""Lives lost and regained, by heroes and by monsters."""

from dicehall.engine import Dice, Move, Offers, Prompt, Task
from dicehall.games.delve.rules.events import (
    Attack,
    Attacked,
    Cause,
    Died,
    FollowerLost,
    Healed,
    Recharged,
    Roll,
    Shielded,
    Wounded,
)
from dicehall.games.delve.rules.model.hero import HEROES, Figure, Hero
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.party.boons import WasItHard
from dicehall.games.delve.rules.state import Delve


def restore_life(delve: Delve, hero: int, source: str, by: int) -> None:
    delve.heroes[hero].lives += 1
    delve.tell(Healed(hero, source, by))


def lose_follower(delve: Delve, master: int) -> None:
    delve.heroes[master].followers -= 1
    delve.tell(FollowerLost(master))


class Wound(Task[Delve], frozen=True):
    """A figure is about to lose a life. A Bodyguard may step in, once."""

    figure: Figure
    cause: Cause
    slot: int | None = None
    """The monster that struck, in a fight."""
    declined: tuple[int, ...] = ()
    """Heroes who will not step in."""

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.figure.hero]
        if self.figure.follower:
            lose_follower(delve, hero.id)
        elif hero.lives:
            for guard in delve.heroes:
                if "bodyguard" in guard.skills and self._may_guard(delve, guard, hero):
                    delve.then(WillYouGuard(guard.id, self))
                    return
            self.land_on(delve, hero)

    def _may_guard(self, delve: Delve, guard: Hero, ward: Hero) -> bool:
        beside = guard is not ward and guard.room == ward.room and guard.lives > 0
        return beside and guard.id not in self.declined and not delve.rooms[guard.room].holds(guard.id)

    def land_on(self, delve: Delve, hero: Hero) -> None:
        room = delve.rooms[hero.room]
        hero.lives -= 1
        delve.tell(Wounded(hero.id, self.cause, hero.lives))
        if "berserker" in hero.skills and self.cause in ("fight", "flight") and room.lives:
            # D24: after a failed flight, the first living monster as listed.
            first = next(slot for slot, lives in enumerate(room.lives) if lives)
            strike(delve, room, HEROES[hero.id], first if self.slot is None else self.slot, "rage", None)
        if not hero.lives:
            die(delve, hero, room)


class WillYouGuard(Prompt[Delve], frozen=True):
    """D25."""

    hero: int
    wound: Wound

    def offers(self, delve: Delve) -> Offers:
        return Offers.to(
            delve.heroes[self.hero].seat, [Guard(self.hero, self.wound), StandBy(self.hero, self.wound)]
        )


class Guard(HeroMove, frozen=True):
    wound: Wound

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.tell(Shielded(self.hero, self.wound.figure.hero))
        self.wound.land_on(delve, delve.heroes[self.hero])


class StandBy(HeroMove, frozen=True):
    wound: Wound

    def run(self, delve: Delve, dice: Dice) -> None:
        wound = self.wound
        delve.then(Wound(wound.figure, wound.cause, wound.slot, (*wound.declined, self.hero)))


def die(delve: Delve, hero: Hero, room: Room) -> None:
    """D3: what they carry drops, and their followers leave."""
    delve.tell(Died(hero.id, hero.followers))
    room.floor += hero.things
    hero.things, hero.followers = (), 0
    if room.snared is not None and room.snared.hero == hero.id:
        room.snared = None
    if not delve.living():
        delve.end("dead")


def strike(delve: Delve, room: Room, figure: Figure, slot: int, attack: Attack, roll: Roll | None) -> None:
    """The monster loses a life."""
    left = room.lives[slot] - 1
    delve.tell(Attacked(figure, attack, room.id, slot, delve.monsters(room)[slot], roll, left))
    room.lives = (*room.lives[:slot], left, *room.lives[slot + 1 :])
    if left:
        return
    if not any(room.lives):
        if delve.gm is not None and not room.wanderers and max(delve.content.rooms[room.id].lives) > 1:
            delve.then(WasItHard(room.id))
        room.clear_monsters()
    if not figure.follower and delve.heroes[figure.hero].lives:
        win_fight(delve, delve.heroes[figure.hero])


def win_fight(delve: Delve, hero: Hero) -> None:
    """D14: a living hero has taken a monster's last life."""
    if not hero.cursed:
        if "paladin" in hero.charges:
            delve.then(WhoIsMended(hero.id))
    elif not hero.fed:
        delve.then(HowToFeed(hero.id))


class WhoIsMended(Prompt[Delve], frozen=True):
    """D29: another hero in the Paladin's room."""

    hero: int

    def offers(self, delve: Delve) -> Offers:
        paladin = delve.heroes[self.hero]
        allies = [ally for ally in delve.present(paladin.room) if ally is not paladin and ally.can_be_healed]
        return Offers.to(paladin.seat, [Mend(paladin.id, ally.id) for ally in allies])


class Mend(HeroMove, frozen=True):
    on: int

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.heroes[self.hero].charge("paladin", -1)
        restore_life(delve, self.on, "paladin", by=self.hero)


class HowToFeed(Prompt[Delve], frozen=True):
    """D26, D38, D47: a cursed hero regains a life; a Soulcatcher may take a spent charge instead."""

    hero: int

    def offers(self, delve: Delve) -> Offers:
        hero = delve.heroes[self.hero]
        moves: list[Move] = [Feed(hero.id)] if hero.lives < hero.max_lives else []
        if "soulcatcher" in hero.skills:
            moves += [Feed(hero.id, skill) for skill in hero.spent_skills()]
        return Offers.to(hero.seat, moves)


class Feed(HeroMove, frozen=True):
    skill: str | None = None
    """The charge to regain, or none for a life."""

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        hero.fed = delve.once_a_room
        if self.skill is None:
            restore_life(delve, hero.id, hero.curse, by=hero.id)
        else:
            hero.charge(self.skill, +1)
            delve.tell(Recharged(hero.id, self.skill))
