"""A room that the heroes have seen, as it is now."""

from typing import Final, Literal

from msgspec import Struct

from dicehall.games.delve.rules.model.content import Thing
from dicehall.games.delve.rules.model.hero import Figure

Container = Literal["chest", "cage"]
CONTAINERS: Final[tuple[Container, ...]] = ("chest", "cage")


class Exit(Struct, frozen=True, gc=False):
    """A way out as players know it. Exits are numbered as they are seen, so no gap betrays a secret."""

    room: str
    number: int


class Room(Struct, gc=False):
    """Every field is immutable, so a shallow copy is a clone."""

    id: str
    exits: tuple[int, ...]
    """Its visible passages."""
    lives: tuple[int, ...]
    """Of each monster here. Empty once none is left."""
    floor: tuple[Thing, ...]
    parleys: tuple[int, ...]
    """The offers that can still be tried."""
    locked: tuple[int | Container, ...]
    """The numbers of its locked exits, and its chest and cage while they are shut."""
    cache_hidden: bool
    entered: bool = False
    wanderers: int = 0
    """The D18 face that brought the monsters here, or 0 if they are the room's own."""
    snared: Figure | None = None
    """A snared follower is not counted among its master's until it is free."""
    unseen: tuple[int, ...] = ()
    """The heroes whose Stealth still holds."""
    searched: tuple[int, ...] = ()
    tracked: tuple[int, ...] = ()

    def holds(self, hero: int) -> bool:
        """Whether this hero is caught in the snare."""
        return self.snared is not None and self.snared.hero == hero and not self.snared.follower

    def open(self, lock: int | Container) -> None:
        self.locked = tuple(other for other in self.locked if other != lock)

    def lose_exit(self, number: int) -> None:
        """Those after it move up, so that no gap is left."""
        self.open(number)
        self.exits = self.exits[:number] + self.exits[number + 1 :]
        self.locked = tuple(lock - (lock > number) if isinstance(lock, int) else lock for lock in self.locked)
        self.tracked = tuple(exit - (exit > number) for exit in self.tracked if exit != number)

    def clear_monsters(self) -> None:
        self.lives, self.wanderers, self.unseen = (), 0, ()
