"""D11: a lock opens for good to its key, to Lockpicking, or to one Destruction charge."""

from typing import Literal

from dicehall.engine import Dice, Move
from dicehall.games.delve.rules.events import Opened, Opener
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.model.content import TREASURE, Thing
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.room import Container, Exit, Room
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.state import Delve

Target = Exit | Container


def lock_of(delve: Delve, room: Room, target: Target) -> str | None:
    if isinstance(target, Exit):
        return delve.lock_on(delve.passage(target))
    if target == "cage":
        return delve.content.treasure.lock
    chest = delve.content.rooms[room.id].chest
    return chest.lock if chest else None


def list_openings(
    delve: Delve,
    room: Room,
    present: list[Hero],
    lock: int | Container,
    shared: list[Move],
    own: list[HeroMove],
) -> None:
    """Destruction is offered only when the lock will not open for nothing."""
    target = Exit(room.id, lock) if isinstance(lock, int) else lock
    key = Thing("key", lock_of(delve, room, target) or "")
    for hero in present:
        if key in hero.things or "lockpicking" in hero.skills:
            shared.append(Unlock(hero.id, target, "key" if key in hero.things else "lockpicking"))
            return
    own += [Unlock(hero.id, target, "destruction") for hero in present if "destruction" in hero.charges]


class Unlock(HeroMove, frozen=True):
    target: Target
    opener: Opener

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        room, target = delve.rooms[hero.room], self.target
        what: Container | Literal["door"] = "door" if isinstance(target, Exit) else target
        delve.tell(Opened(hero.id, what, self.opener, lock_of(delve, room, target)))
        if self.opener == "destruction":
            hero.charge("destruction", -1)
        if isinstance(target, Exit):
            delve.unlock(delve.passage(target))
        elif target == "cage":
            room.open("cage")
            room.floor += (TREASURE,)
        elif chest := delve.content.rooms[room.id].chest:
            room.open("chest")
            room.floor += chest.finds
        delve.then(Settle(room.id))
