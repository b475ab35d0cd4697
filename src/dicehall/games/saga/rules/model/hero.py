"""A player's character. Fields are replaced and never changed in place, so a shallow copy is a clone."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from dicehall.games.saga.rules.model.almanac import Attribute
from dicehall.games.saga.rules.model.levels import level_of
from dicehall.games.saga.rules.model.things import Slot, Stacks, Thing, added, count_of

PARTY_LIMIT = 6
NAME_LIMIT = 24


class Hero(Struct, omit_defaults=True):
    id: int
    seat: int
    name: str
    race: str
    attributes: Mapping[Attribute, int]
    """Without things or a curse. `life` and `mags` are the most that they can be."""
    life: int
    mags: int
    look: int = 0
    """Which of the race's two faces."""
    profession: str | None = None
    coins: int = 0
    worn: Mapping[Slot, Thing] = {}
    bag: Stacks = ()
    spells: tuple[str, ...] = ()
    crafts: Mapping[str, int] = {}
    experience: int = 0
    points: tuple[int, ...] = ()
    """Those still to be spent, for each new level on its own."""
    raised: tuple[Attribute, ...] = ()
    """Where the first of those levels' points have gone so far."""
    woke: int = 0
    """The round in which their last full sleep ended."""
    poisoned: int | None = None
    """Since which round."""
    curse: Attribute | None = None
    portrait: str | None = None
    """Another of our faces, or the player's own picture."""
    backstory: str = ""

    @property
    def level(self) -> int:
        return level_of(self.experience)

    def copy(self) -> "Hero":
        return self.__copy__()  # type: ignore[attr-defined, no-any-return]

    def things(self) -> Iterator[Thing]:
        """Each different one, those that are worn first."""
        return iter(dict.fromkeys([*self.worn.values(), *(thing for thing, _ in self.bag)]))

    def belongings(self) -> dict[Thing, int]:
        """Their `things`, and how many of each they own."""
        counts = dict.fromkeys(self.worn.values(), 1)
        for thing, count in self.bag:
            counts[thing] = counts.get(thing, 0) + count
        return counts

    def owns(self, thing: Thing) -> int:
        return count_of(self.bag, thing) + (thing in self.worn.values())

    def stow(self, thing: Thing, count: int = 1) -> None:
        self.bag = added(self.bag, thing, count)

    def part_with(self, thing: Thing, count: int = 1) -> None:
        """From the bag if there are enough there."""
        if count_of(self.bag, thing) < count:
            self.worn = {slot: each for slot, each in self.worn.items() if each != thing}
        self.stow(thing, -count)

    def alter(self, thing: Thing, into: Thing) -> None:
        """One of them, and the worn one first."""
        if thing in self.worn.values():
            self.worn = {slot: into if each == thing else each for slot, each in self.worn.items()}
        else:
            self.bag = added(added(self.bag, into), thing, -1)

    def wear(self, slot: Slot, thing: Thing | None) -> None:
        """From the bag, where what was worn goes."""
        if (old := self.worn.get(slot)) is not None:
            self.stow(old)
        self.worn = {other: each for other, each in self.worn.items() if other != slot}
        if thing is not None:
            self.stow(thing, -1)
            self.worn = {**self.worn, slot: thing}
