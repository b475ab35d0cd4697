"""Who is in a fight, and how it stands."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from dicehall.games.saga.rules.model.almanac import Almanac, Creature

WRITTEN_FOR = 3
"""The size of party that creatures and encounters are written for."""
FOE_LIMIT = 12
WING_EVERY = 3


class Who(Struct, frozen=True, array_like=True):
    """A mount has its rider's id."""

    kind: Literal["hero", "mount", "hireling", "foe"]
    id: int

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.id}"


class Foe(Struct, omit_defaults=True):
    creature: str
    life: int
    full_life: int
    attacks: int
    edge: int = 0
    """Added to its attack number."""
    stunned: bool = False
    wary: bool = False
    """It lost its last turn to a stun, and cannot lose the next."""
    stands_for: float = 0
    """How many of the creatures that were written for a party of three."""
    gone: Literal["fled", "yielded"] | None = None
    """The GM let it leave the fight alive, so it has no life in it."""
    person: str | None = None
    """It is this person, who dies with it."""
    pleading: bool = False
    """It has offered to surrender, and waits for the answer."""
    quarry: Who | None = None
    """Whom it has wound up against, or means to pay back."""
    wounded_by: tuple[int, ...] = ()
    exposed: bool = False
    tricked: bool = False
    """It has been distracted once, and will not be again."""

    def worth(self, whole: int, creature: Creature) -> int:
        """W19: of a creature's experience or coins, the part that this one pays."""
        return round(whole * self.full_life / creature.life)


class Fight(Struct, omit_defaults=True):
    foes: list[Foe]
    encounter: str | None = None
    round: int = 0
    """The free volley is round 0."""
    party_first: bool = True
    sides: tuple[Literal["party", "hirelings", "foes"], ...] = ()
    """Those yet to start their turn in this round."""
    to_act: tuple[int, ...] = ()
    fled: tuple[int, ...] = ()
    defended: Mapping[str, int] = {}
    """How many defence rolls each has made in this round."""
    shields: Mapping[str, int] = {}
    might: Mapping[str, int] = {}
    changing: Mapping[int, int] = {}
    """The last round that each spends in changing weapons."""
    pressing: Mapping[int, int] = {}
    """Those who fight on unasked, and since which round."""
    stances: Mapping[str, int] = {}
    """Added to a defence number until the party's next turn."""
    primed: Mapping[str, int] = {}
    """Added to a character's next attack or spell."""
    covers: Mapping[int, tuple[int, int]] = {}
    """The friend whom each character covers, and what that adds to their defence."""

    def copy(self) -> "Fight":
        twin: Fight = self.__copy__()  # type: ignore[attr-defined]
        twin.foes = [foe.__copy__() for foe in self.foes]  # type: ignore[attr-defined]
        return twin

    def standing(self) -> list[int]:
        return [id for id, foe in enumerate(self.foes) if foe.life > 0]

    def aloft(self, creature: Creature) -> bool:
        """W18."""
        return creature.breath is not None and self.round > 0 and self.round % WING_EVERY == 0


def muster(written: Mapping[str, float], heroes: int, almanac: Almanac) -> list[Foe]:
    """More or fewer for this many characters, and tougher or frailer where that does not come out even."""
    foes, edges = [], almanac.weights.lone_edges
    for id, count in written.items():
        creature, worth = almanac.creatures[id], count * heroes / WRITTEN_FOR
        number = min(FOE_LIMIT, max(1, int((count if creature.lone else worth) + 0.5)))
        share = worth / number
        life, attacks = max(1, round(creature.life * share)), max(1, round(creature.attacks * share))
        edge = edges[min(heroes, len(edges)) - 1] if creature.lone else -2 if share < 0.5 else 0
        foes += [Foe(id, life, life, attacks, edge, stands_for=count / number) for _ in range(number)]
    return foes
