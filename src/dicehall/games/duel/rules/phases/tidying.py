"""Phase 6: dismissing spells (M6), and exchanging runes and items (M10)."""

from collections.abc import Callable
from functools import cache
from itertools import permutations
from typing import cast

from msgspec import Struct

from dicehall.engine import Command, Dice, Move, Refused, ScriptedDice
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.theft import pass_item, pass_rune
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.finds import ITEMS, Item, Token
from dicehall.games.duel.rules.model.pieces import BEAST, Piece
from dicehall.games.duel.rules.model.runes import RUNE_TOKENS, RUNES, Rune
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


class Gift(Struct, frozen=True):
    piece: int
    taker: int
    thing: Token

    @property
    def move(self) -> GiveRune | GiveItem:
        if self.thing in ITEMS:
            return GiveItem(self.piece, self.taker, self.thing)
        return GiveRune(self.piece, self.taker, cast(Rune, self.thing))


class Exchange(Command[Duel], frozen=True):
    """Several gifts as one move: all of them, or none."""

    free = True

    gifts: tuple[Gift, ...]

    def validate(self, duel: Duel, seat: int) -> None:
        if not 0 < len(self.gifts) <= len(RUNE_TOKENS) + len(ITEMS):
            raise Refused("cannot-exchange")
        twin = duel.clone()
        for gift in self.gifts:
            if gift.move not in twin.moves(seat):
                raise Refused("cannot-exchange")
            gift.move.run(twin, ScriptedDice())
            twin.relist()

    def run(self, duel: Duel, dice: Dice) -> None:
        for gift in self.gifts:
            gift.move.run(duel, dice)


@cache
def _gifts(giver: int, taker: int) -> Callable[[Rune], Move]:
    return {rune: GiveRune(giver, taker, rune) for rune in RUNES}.__getitem__


def tidying(duel: Duel, side: int, pieces: list[Piece], contested: set[int]) -> list[Move]:
    """Whether there are any depends on public facts alone."""
    moves: list[Move] = []
    for spell in duel.lasting:
        if spell.side == side and spell.form != "hold":
            moves.append(Dismiss(spell.number))
    for giver, taker in permutations(pieces, 2):
        if giver.field != taker.field or giver.field in contested or giver.id >= BEAST or taker.id >= BEAST:
            continue
        if not (duel.lasting and (duel.is_held(giver, "rune") or duel.is_held(taker, "rune"))):
            moves += map(_gifts(giver.id, taker.id), dict.fromkeys(giver.runes))
        if giver.items and not (duel.is_held(giver, "item") or duel.is_held(taker, "item")):
            for item in giver.items:
                moves.append(GiveItem(giver.id, taker.id, item))
    return moves
