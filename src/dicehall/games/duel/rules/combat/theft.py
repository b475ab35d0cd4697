"""Runes and items that leave a mage's hands."""

from dicehall.engine import Dice, Move, Offers, Question
from dicehall.games.duel.rules.choices import NOBODY, Choice
from dicehall.games.duel.rules.events import ItemPassed, RunePassed, Shielded
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import Piece, without
from dicehall.games.duel.rules.model.runes import Rune
from dicehall.games.duel.rules.state import Duel


def pass_item(duel: Duel, holder: Piece, taker: Piece, item: Item, freely: bool) -> None:
    holder.items = without(holder.items, item)
    taker.items += (item,)
    duel.tell(ItemPassed(holder.id, taker.id, item, freely))


def pass_rune(duel: Duel, holder: Piece, taker: Piece | None, rune: Rune, freely: bool) -> None:
    holder.runes = without(holder.runes, rune)
    if taker is not None:
        taker.learn(rune)
    insiders, to = tuple({holder.side, (taker or holder).side}), None if taker is None else taker.id
    duel.tell(RunePassed(insiders, True, holder.id, to, rune, freely))
    duel.tell(
        RunePassed(insiders, False, holder.id, to, rune if duel.house.open_hands else "unknown", freely)
    )


def lose_rune(duel: Duel, victim: Piece, taker: Piece | None, dice: Dice) -> None:
    """One at random. If a lasting spell holds it, that spell ends."""
    if not (runes := duel.all_runes(victim)):
        return
    place = dice.roll(Question("rune", len(runes), hidden=True)) - 1
    holders = [spell for spell in duel.lasting if spell.caster == victim.id for _ in spell.runes]
    if place >= len(victim.runes):
        lasting.end(duel, holders[place - len(victim.runes)], "broken")
    pass_rune(duel, victim, taker, runes[place], freely=False)


def rob(duel: Duel, thief: Piece, victim: Piece, runes_too: bool) -> None:
    """M24, M55: the thief chooses."""
    if victim.items and duel.is_held(victim, "item"):
        duel.tell(Shielded(victim.id, "hold"))
    duel.then(Robbing(thief.id, victim.id, runes_too))


class Robbing(Choice, frozen=True):
    always_asks = False
    phase = 5

    thief: int
    victim: int
    runes_too: bool

    def offers(self, duel: Duel) -> Offers:
        thief, victim = duel.pieces.get(self.thief), duel.pieces.get(self.victim)
        if thief is None or victim is None:
            return NOBODY
        loot: list[Item | None] = []
        if not (duel.is_held(victim, "item") or duel.is_held(thief, "item")):
            loot += victim.items
        if self.runes_too and duel.all_runes(victim):
            loot.append(None)
        return Offers.to(thief.side, [Take(thief.id, victim.id, item) for item in loot])


class Take(Move[Duel], frozen=True):
    thief: int
    victim: int
    item: Item | None
    """`None` is a rune at random."""

    def run(self, duel: Duel, dice: Dice) -> None:
        thief, victim = duel.pieces[self.thief], duel.pieces[self.victim]
        if self.item is None:
            lose_rune(duel, victim, thief, dice)
        else:
            pass_item(duel, victim, thief, self.item, freely=False)
