"""What all of the duel's prompts and moves share."""

from typing import ClassVar

from dicehall.engine import Dice, Move, Offers, Prompt
from dicehall.games.duel.rules.state import Duel

NOBODY = Offers((), {})


class Choice(Prompt[Duel], frozen=True):
    """It decides for itself whether to ask, on public facts, so that being asked shows no hand."""

    always_asks = True
    phase: ClassVar[int] = 0
    """M6. It is 0 before the first turn."""


class Step(Move[Duel], frozen=True):
    """A move after which the phase goes on."""

    free = True


class Done(Move[Duel], frozen=True):
    """Close this phase."""

    def run(self, duel: Duel, dice: Dice) -> None:
        pass


class EndTurn(Move[Duel], frozen=True):
    """Close this phase, and take no part in those that are left."""

    def run(self, duel: Duel, dice: Dice) -> None:
        duel.hurried = True


DONE, END_TURN = Done(), EndTurn()


def ask_or_pass(duel: Duel, side: int, passes: list[Move], moves: list[Move]) -> Offers:
    """M9: a side with nothing to play is still asked, unless it has said not to be."""
    return Offers.to(side, passes + moves) if moves or side not in duel.auto_pass else NOBODY
