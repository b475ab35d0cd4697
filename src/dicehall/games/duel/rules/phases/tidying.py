"""Phase 6: dismissing spells (M6), and exchanging runes and items (M10)."""

from functools import cache
from itertools import permutations

from dicehall.engine import Dice, Move
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.theft import pass_item, pass_rune
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.runes import RUNES, Rune
from dicehall.games.duel.rules.state import Duel


class Dismiss(Step, frozen=True):
    number: int

    def run(self, duel: Duel, dice: Dice) -> None:
        spell = lasting.numbered(duel, self.number)
        assert spell is not None
        lasting.end(duel, spell, "dismissed")


class GiveRune(Step, frozen=True):
    piece: int
    taker: int
    rune: Rune

    def run(self, duel: Duel, dice: Dice) -> None:
        pass_rune(duel, duel.pieces[self.piece], duel.pieces[self.taker], self.rune, freely=True)


class GiveItem(Step, frozen=True):
    piece: int
    taker: int
    item: Item

    def run(self, duel: Duel, dice: Dice) -> None:
        pass_item(duel, duel.pieces[self.piece], duel.pieces[self.taker], self.item, freely=True)


@cache
def _gifts(giver: int, taker: int) -> dict[Rune, Move]:
    return {rune: GiveRune(giver, taker, rune) for rune in RUNES}


def tidying(duel: Duel, side: int) -> list[Move]:
    """Whether there are any depends on public facts alone."""
    moves: list[Move] = []
    for spell in duel.lasting:
        if spell.side == side and spell.form != "hold":
            moves.append(Dismiss(spell.number))
    contested = None
    for giver, taker in permutations(duel.mages_of(side), 2):
        if giver.field != taker.field:
            continue
        contested = contested or duel.foes_fields(side)
        if giver.field in contested:
            continue
        if not (duel.lasting and (duel.is_held(giver, "rune") or duel.is_held(taker, "rune"))):
            moves += map(_gifts(giver.id, taker.id).__getitem__, dict.fromkeys(giver.runes))
        if giver.items and not (duel.is_held(giver, "item") or duel.is_held(taker, "item")):
            moves += [GiveItem(giver.id, taker.id, item) for item in giver.items]
    return moves
