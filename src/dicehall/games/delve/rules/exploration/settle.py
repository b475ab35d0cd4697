"""What happens in a room unasked: snares let go, finds are picked up, and secrets are noticed."""

from collections.abc import Sequence

from dicehall.engine import Dice, Task
from dicehall.games.delve.rules.combat.wounds import Wound
from dicehall.games.delve.rules.events import (
    Blessed,
    FollowerLost,
    Freed,
    Opened,
    Secret,
    SecretFound,
    Took,
)
from dicehall.games.delve.rules.exploration.tracks import read_tracks
from dicehall.games.delve.rules.model.content import BOON, Thing
from dicehall.games.delve.rules.model.hero import HEROES, Hero
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.party.boons import WhoIsBlessed
from dicehall.games.delve.rules.state import Delve


class Settle(Task[Delve], frozen=True):
    """All that happens unasked in a room. It follows whatever changes who or what is there."""

    room: str

    def run(self, delve: Delve, dice: Dice) -> None:
        room, present = delve.rooms[self.room], delve.present(self.room)
        if room.snared is not None and work_snare(delve, room, present):
            return
        if room.unseen:
            room.unseen = tuple(hero.id for hero in present if hero.id in room.unseen)
        if not present:
            if room.wanderers:
                room.clear_monsters()  # D18
            return
        if not room.lives:
            if (room.floor or room.locked) and pick_up(delve, room, present):
                return
            if search(delve, room, present, dice):
                return
        read_tracks(delve, room, present)


def work_snare(delve: Delve, room: Room, present: list[Hero]) -> bool:
    """D9: the snared are freed when the monsters are gone, and tear free when nobody else can fight.

    Returns whether the room must settle again after a wound.
    """
    figure = room.snared
    assert figure is not None
    master = delve.heroes[figure.hero]
    left_behind = master.room != room.id
    if room.lives and not left_behind and any(h.followers or not room.holds(h.id) for h in present):
        return False
    room.snared = None
    if not room.lives and not left_behind:
        master.followers += figure.follower
        delve.tell(Freed(figure))
        return False
    if figure.follower:
        delve.tell(FollowerLost(master.id))
        return False
    delve.then(Wound(figure, "snare"), Settle(room.id))
    return True


def pick_up(delve: Delve, room: Room, present: list[Hero]) -> bool:
    """D8: whoever leads takes what lies here. Returns whether there was anything."""
    if "chest" in room.locked and (chest := delve.content.rooms[room.id].chest) and chest.lock is None:
        room.open("chest")
        room.floor += chest.finds
        delve.tell(Opened(delve.front(present).hero, "chest", None, None))
    if not room.floor:
        return False
    things, room.floor = room.floor, ()
    delve.then(Settle(room.id))
    receive(delve, delve.heroes[delve.front(present).hero], things)
    return True


def receive(delve: Delve, hero: Hero, things: Sequence[Thing]) -> None:
    """A boon is given at once (D19); the rest is carried."""
    if carried := tuple(thing for thing in things if thing != BOON):
        hero.things += carried
        delve.tell(Took(hero.id, carried))
    for _ in range(things.count(BOON)):
        delve.tell(Blessed())
        delve.then(WhoIsBlessed(hero.room))


def search(delve: Delve, room: Room, present: list[Hero], dice: Dice) -> bool:
    """D12: each hero's one hidden check for each secret here. Returns whether a cache was found."""
    plan, passages = delve.content.rooms[room.id], delve.content.passages
    for hero in present:
        if room.id not in hero.looked_in:
            hero.looked_in += (room.id,)
    if not room.cache_hidden and len(room.exits) == len(plan.passages):
        return False
    for hero in present:
        if hero.id in room.searched:
            continue
        room.searched += (hero.id,)
        if room.cache_hidden and plan.cache and notices(delve, hero, "cache", plan.cache.difficulty, dice):
            room.cache_hidden = False
            room.floor += plan.cache.finds
        for passage in plan.passages:
            secret = passages[passage].secret
            if (
                secret is not None
                and passage not in room.exits
                and notices(delve, hero, "passage", secret, dice)
            ):
                delve.uncover(passage)
    return pick_up(delve, room, present)


def notices(delve: Delve, hero: Hero, what: Secret, difficulty: int, dice: Dice) -> bool:
    roll = delve.check(HEROES[hero.id], "perception", difficulty, dice, hidden=True)
    if roll.passed:
        delve.tell(SecretFound(hero.id, what, roll))
    return roll.passed
