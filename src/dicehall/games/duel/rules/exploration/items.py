"""Items that are used, and not only carried."""

from dicehall.engine import Dice, Move
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.theft import rob
from dicehall.games.duel.rules.combat.wounds import heal, is_warded, roll, wound
from dicehall.games.duel.rules.events import ItemUsed, Lapsed
from dicehall.games.duel.rules.model.deeds import Bout, OrbThrow, PowderThrow
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import Piece, without
from dicehall.games.duel.rules.state import Duel

WEAPONS: tuple[Item, ...] = ("orb", "powder", "spear", "sword")
"""M20: those that Attack Item can use."""
_DRINKS: tuple[Item, ...] = ("elixir", "water_of_life")
_ANY_DRINK = frozenset(_DRINKS)


def use(duel: Duel, mage: Piece, item: Item, victim: Piece) -> None:
    duel.tell(ItemUsed(mage.id, item, victim.id))
    if item in ("orb", "powder"):
        mage.items = without(mage.items, item)


class Drink(Step, frozen=True):
    """M43, M44."""

    piece: int
    item: Item

    def run(self, duel: Duel, dice: Dice) -> None:
        mage = duel.pieces[self.piece]
        mage.items = without(mage.items, self.item)
        if self.item == "elixir":
            heal(duel, mage, roll(dice, "elixir", mage, sides=3), "elixir")
        else:
            heal(duel, mage, duel.full_life(mage), "water_of_life")


def drinks(duel: Duel, pieces: list[Piece]) -> list[Move]:
    found: list[Move] = []
    for mage in pieces:
        if mage.items and not _ANY_DRINK.isdisjoint(mage.items) and mage.life < duel.full_life(mage):
            found += [Drink(mage.id, item) for item in _DRINKS if duel.wields(mage, item)]
    return found


class ThrowOrb(Step, frozen=True):
    """M50."""

    piece: int
    victim: int

    def run(self, duel: Duel, dice: Dice) -> None:
        mage = duel.pieces[self.piece]
        mage.spent = True
        duel.announce(OrbThrow(mage.side, mage.id, self.victim))


def orb_loss(mage: Piece, victim: Piece, dice: Dice) -> int:
    return roll(dice, "orb", mage, sides=3, about=victim.id)


def land_orb(duel: Duel, mage: Piece, victim: Piece, dice: Dice) -> None:
    use(duel, mage, "orb", victim)
    if not is_warded(duel, victim, "item"):
        wound(duel, victim, orb_loss(mage, victim, dice), "orb", mage.side, dice)


class ThrowPowder(Step, frozen=True):
    """M55."""

    piece: int
    victim: int
    refuse: bool

    def run(self, duel: Duel, dice: Dice) -> None:
        duel.announce(PowderThrow(duel.mover, self.piece, self.victim, self.refuse))


def land_powder(duel: Duel, mage: Piece, attacker: Piece, refuse: bool) -> None:
    use(duel, mage, "powder", attacker)
    if is_warded(duel, attacker, "item"):
        return
    for number, deed in list(duel.deeds.items()):
        if refuse and isinstance(deed, Bout) and (deed.actor, deed.defender) == (attacker.id, mage.id):
            duel.tell(Lapsed(duel.deeds.pop(number)))
    rob(duel, mage, attacker, runes_too=True)
