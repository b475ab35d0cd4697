"""Phase 1: drawing power, and paying for monsters."""

from typing import Literal

from dicehall.engine import Dice, Move, Offers
from dicehall.games.duel.rules.choices import NOBODY, Choice
from dicehall.games.duel.rules.combat.wounds import roll
from dicehall.games.duel.rules.events import PowerChanged, UpkeepPaid
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.pieces import Piece
from dicehall.games.duel.rules.phases.resolving import at_will
from dicehall.games.duel.rules.state import Duel


def draw_power(duel: Duel, side: int, pieces: list[Piece], dice: Dice) -> None:
    """M6, and M51 to M53."""
    if duel.house.income:
        _add(duel, side, 1, "income")
    if "source" in duel.features and _mage_at(duel.features["source"], pieces):
        _add(duel, side, 1, "source")
    if "fountain" in duel.features and (drinker := _mage_at(duel.features["fountain"], pieces)):
        face = roll(dice, "fountain", drinker, sides=3)
        _add(duel, side, face, "fountain", face)
    for mage in pieces:
        if mage.items and duel.wields(mage, "ring"):
            drains = duel.house.draining_ring
            face = roll(dice, "ring", mage, None if drains else (4, 5, 6))
            _add(duel, side, max(face - 3, -duel.power[side] if drains else 0), "ring", face)


def _mage_at(field: int, pieces: list[Piece]) -> Piece | None:
    for piece in pieces:
        if piece.field == field and piece.is_mage:
            return piece
    return None


def _add(
    duel: Duel,
    side: int,
    change: int,
    cause: Literal["income", "source", "fountain", "ring"],
    face: int | None = None,
) -> None:
    duel.power[side] += change
    duel.tell(PowerChanged(side, change, cause, face))


class Upkeep(Choice, frozen=True):
    """M29."""

    always_asks = False
    phase = 1

    summons: int

    def offers(self, duel: Duel) -> Offers:
        spell, side = lasting.numbered(duel, self.summons), duel.active
        if spell is None or spell.piece is None:
            return NOBODY
        if not duel.power[side]:
            return Offers.to(side, [Pay(spell.piece, False)])
        moves: list[Move] = [Pay(spell.piece, True), Pay(spell.piece, False)]
        return Offers.to(side, moves + at_will(duel, side, duel.mages_of(side)))


class Pay(Move[Duel], frozen=True):
    piece: int
    keep: bool

    def run(self, duel: Duel, dice: Dice) -> None:
        monster = duel.pieces[self.piece]
        if self.keep:
            duel.power[monster.side] -= 1
            duel.tell(UpkeepPaid(monster.side, monster.id))
        elif (summons := duel.bears(monster, "monster")) is not None:
            lasting.end(duel, summons, "unpaid")
