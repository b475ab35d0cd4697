"""M2, M29, M39, M57: whatever stands on the board."""

from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct

from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.runes import Rune, Spell, in_order

T = TypeVar("T")

Kind = Literal["master", "apprentice", "monster", "dragon", "demon", "golem", "wraith", "beast"]

SIDES = (0, 1)
"""Each is played by the seat of the same number."""
WILD = 2
"""The Beast's side."""

FOES = {False: ((1, WILD), (0, WILD), SIDES), True: ((WILD,), (WILD,), SIDES)}
"""Each side's enemies, before an alliance (M58) and after."""

MAGES = ((0, 1, 2), (3, 4, 5))
"""The ids of each side's Master and two apprentices. Monsters are numbered on from the Beast."""
MASTERS = (0, 3)
BEAST = 6


class Breed(NamedTuple):
    life: int = 0
    magic: int = 0
    steps: int = 2
    steps_to_act: int = 1
    """How far it may move and still act."""
    door_steps: int = 1
    free_spells: tuple[Spell, ...] = ()


FIREBALL, ATTACK_RUNE, TRANSFER_LIFE = (
    Spell("attack", "fire"),
    Spell("attack", "rune"),
    Spell("transfer", "life"),
)

BREEDS: dict[Kind, Breed] = {
    "master": Breed(),
    "apprentice": Breed(),
    "monster": Breed(life=6),
    "dragon": Breed(life=9, magic=4, steps_to_act=2, door_steps=2, free_spells=(FIREBALL,)),
    "demon": Breed(life=7, magic=4, free_spells=(ATTACK_RUNE, TRANSFER_LIFE)),
    "golem": Breed(life=8, steps=1),
    "wraith": Breed(life=6, steps_to_act=2),
    "beast": Breed(life=10, magic=5, steps_to_act=2, door_steps=2),
}
"""A mage's Life and Magic are in the house rules."""


def starting(kind: Kind, house: HouseRules) -> tuple[int, int]:
    """Life and Magic."""
    if kind == "master":
        return house.master_life, house.master_magic
    if kind == "apprentice":
        return house.apprentice_life, house.apprentice_magic
    return BREEDS[kind].life, BREEDS[kind].magic


def without(things: tuple[T, ...], *taken: T) -> tuple[T, ...]:
    rest = list(things)
    for thing in taken:
        rest.remove(thing)
    return tuple(rest)


class Piece(Struct, gc=False):
    id: int
    side: int
    kind: Kind
    field: int
    life: int
    runes: tuple[Rune, ...] = ()
    """Those at hand. A lasting spell holds its own."""
    items: tuple[Item, ...] = ()
    spent: bool = False
    """It has no action left this round."""
    fresh: bool = False
    """M29: it waits for its owner's next turn."""

    @property
    def is_mage(self) -> bool:
        return self.id < BEAST

    @property
    def is_monster(self) -> bool:
        return self.id > BEAST

    def learn(self, *runes: Rune) -> None:
        self.runes = in_order(self.runes + runes)
