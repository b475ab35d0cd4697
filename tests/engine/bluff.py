"""A tiny game for two, with what Three Lives lacks: simultaneous secrets, and a reaction.

Both hide a stake at once. Seat 0 attacks with a die, and seat 1 may parry if they staked 1. The higher of
stake plus die wins.
"""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from dicehall.catalog import Manifest
from dicehall.engine import Event, Game, Move, Offers, Outcome, Prompt, Question, State, Task
from dicehall.testing import Hooks


class Rules(Struct, frozen=True):
    stakes: int = 3


class Seen(Struct, frozen=True):
    stake: int | None
    outcome: Outcome | None


class Bluff(State, kw_only=True):
    content: Rules
    stakes: list[int]
    luck: int = 0

    def clone(self):
        twin = super().clone()
        twin.stakes = self.stakes.copy()
        return twin

    def view(self, seat):
        return Seen(None if seat is None else self.stakes[seat], self.outcome)


class Staked(Event, frozen=True):
    seat: int
    stake: int

    def seen_by(self, seat):
        return seat == self.seat


class Shown(Event, frozen=True):
    totals: tuple[int, int]


class Stake(Move, frozen=True):
    seat: int
    stake: int

    def run(self, state, dice):
        state.stakes[self.seat] = self.stake
        state.tell(Staked(self.seat, self.stake))


class Staking(Prompt, frozen=True):
    repeats = True

    def offers(self, state):
        seats = tuple(seat for seat in (0, 1) if not state.stakes[seat])
        stakes = range(1, state.content.stakes + 1)
        return Offers(seats, {seat: [Stake(seat, stake) for stake in stakes] for seat in seats})


class DrawLuck(Task, frozen=True):
    def run(self, state, dice):
        state.luck = dice.roll(Question("luck", sides=2, hidden=True))


class Answer(Move, frozen=True):
    parry: bool

    def run(self, state, dice):
        attack = state.stakes[0] + dice.roll(Question("attack", seat=0))
        defence = state.stakes[1] + state.luck + (dice.roll(Question("parry", seat=1)) if self.parry else 0)
        state.tell(Shown((attack, defence)))
        state.outcome = Outcome(() if attack == defence else (int(defence > attack),), "shown")


class Reaction(Prompt, frozen=True):
    always_asks = True

    def offers(self, state):
        return Offers.to(1, [Answer(False), *[Answer(True)] * (state.stakes[1] == 1)])


class BluffGame(Game):
    package = __name__
    state_type = Bluff
    content_type = Rules
    cooperative = False
    default_seats = 2
    move_cap = 10

    def set_up(self, seats, options, dice):
        return Bluff(content=Rules(), seats=2, agenda=[Reaction(), DrawLuck(), Staking()], stakes=[0, 0])


manifest = Manifest("bluff", Path(__file__).parent, f"{__name__}:BluffGame", presenter="")


def disguise(state, after, seat, random):
    twin = state.clone()
    if after.outcome is None and seat != 0 and state.stakes[0]:
        twin = replace(twin, stakes=[state.stakes[0] % 3 + 1, state.stakes[1]], luck=3 - state.luck)
    twin.relist()
    return twin


HOOKS = Hooks(disguise=disguise)
