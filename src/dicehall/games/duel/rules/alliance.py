"""M58: joining forces."""

from dicehall.engine import Dice, Move, Offers
from dicehall.games.duel.rules.choices import Choice, Step
from dicehall.games.duel.rules.events import AllianceAnswered, AllianceOffered
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.phases.resolving import release_moves
from dicehall.games.duel.rules.state import Duel


def may_offer(duel: Duel) -> bool:
    """Once a turn, so that a refusal is an answer."""
    return BEAST in duel.pieces and not (duel.allied or duel.escaped or duel.alliance_offered_in == duel.turn)


class OfferAlliance(Step, frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        duel.alliance_offered_in = duel.turn
        duel.tell(AllianceOffered(duel.mover))
        duel.then(Courted(1 - duel.mover))


class Courted(Choice, frozen=True):
    phase = 2

    side: int

    def offers(self, duel: Duel) -> Offers:
        return Offers.to(self.side, [AnswerOffer(False), AnswerOffer(True), *release_moves(duel, self.side)])


class AnswerOffer(Move[Duel], frozen=True):
    accept: bool

    def run(self, duel: Duel, dice: Dice) -> None:
        duel.allied = self.accept
        duel.tell(AllianceAnswered(duel.mover, self.accept))
