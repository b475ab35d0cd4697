"""Driving the rules with dice that people roll by hand."""

from typing import TypeVar

from dicehall.engine.dice import AskingDice, RollNeeded
from dicehall.engine.state import State
from dicehall.engine.values import Event

S = TypeVar("S", bound=State)


def advance_asking(state: S, dice: AskingDice) -> tuple[S, list[Event]]:
    """Run a begun move until a seat must choose, or until `dice.pending` must be rolled.

    The task that wanted the roll stays on the returned state's agenda, and no move is legal
    meanwhile. Call `dice.answer`, then this again.
    """
    events: list[Event] = []
    while state.busy:
        trial = state.clone()
        try:
            events += trial.advance(dice, tasks=1)
        except RollNeeded:
            break
        dice.task_done()
        state = trial
    return state, events
