from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from dicehall.engine import Dice, Event, Game, Move, Offers, Outcome, Prompt, Question, Refused, Seat, State


class Sty(Struct, frozen=True):
    goal: int = 20


class PigView(Struct, frozen=True):
    goal: int
    scores: tuple[int, ...]
    pot: int
    turn: int
    outcome: Outcome | None


class Pig(State, kw_only=True):
    """Every field is immutable, so the inherited `clone` is enough."""

    content: Sty
    scores: tuple[int, ...] = (0, 0)
    pot: int = 0
    turn: int = 0

    def view(self, seat: int | None) -> PigView:
        return PigView(self.content.goal, self.scores, self.pot, self.turn, self.outcome)

    def pass_the_die(self) -> None:
        self.pot, self.turn = 0, 1 - self.turn


class Rolled(Event, frozen=True):
    seat: int
    face: int


class Banked(Event, frozen=True):
    seat: int
    points: int


class Roll(Move, frozen=True):
    """P1: a 1 loses the pot, and any other face adds to it."""

    def run(self, pig: Pig, dice: Dice) -> None:
        face = dice.roll(Question("pig", seat=pig.turn))
        pig.tell(Rolled(pig.turn, face))
        if face == 1:
            pig.pass_the_die()
        else:
            pig.pot += face


class Bank(Move, frozen=True):
    """P2: the pot is kept, and the first to the goal wins."""

    def run(self, pig: Pig, dice: Dice) -> None:
        pig.tell(Banked(pig.turn, pig.pot))
        pig.scores = tuple(score + pig.pot * (seat == pig.turn) for seat, score in enumerate(pig.scores))
        if pig.scores[pig.turn] >= pig.content.goal:
            pig.outcome = Outcome((pig.turn,), "goal")
        pig.pass_the_die()


class Turn(Prompt, frozen=True):
    repeats = True
    always_asks = True

    def offers(self, pig: Pig) -> Offers:
        return Offers.to(pig.turn, [Bank(), Roll()] if pig.pot else [Roll()])


class PigGame(Game):
    package = __name__
    state_type = Pig
    content_type = Sty
    cooperative = False
    default_seats = 2
    move_cap = 1000

    def set_up(self, seats: Sequence[Seat], options: Mapping[str, Any], dice: Dice) -> Pig:
        if len(seats) != 2:
            raise Refused("seat-count", least=2, most=2)
        return Pig(content=Sty(), seats=2, agenda=[Turn()])
