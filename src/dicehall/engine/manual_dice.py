"""Driving the rules with dice that people roll by hand."""

from collections.abc import Iterable
from typing import TypeVar

from dicehall.engine.dice import AskingDice, Question, RollNeeded, ScriptedDice
from dicehall.engine.state import State
from dicehall.engine.values import Event, Refused

S = TypeVar("S", bound=State)


def advance_asking(state: S, dice: AskingDice) -> tuple[S, list[Event]]:
    """Run a begun move until a seat must choose, or until `dice.pending` must be rolled.

    The task that wanted the roll stays on the returned state's agenda, and no move is legal
    meanwhile. What it told before the roll is among the events. Call `dice.answer`, then this again.
    """
    events: list[Event] = []
    while state.busy:
        trial = state.clone()
        try:
            events += trial.advance(dice, tasks=1)[dice.told :]
        except RollNeeded:
            so_far = trial.advance(dice, tasks=0)
            events += so_far[dice.told :]
            dice.told = len(so_far)
            break
        dice.task_done()
        state = trial
    return state, events


def run_to_roll(state: S, faces: Iterable[int]) -> tuple[S, Question] | None:
    """A copy on which the top task has run as far as those faces take it, and the roll that it then wants.

    The copy is for looking at: its task is half done. It is `None` if a rules fix has removed the roll.
    """
    trial = state.clone()
    try:
        trial.advance(ScriptedDice(*faces), tasks=1)
    except RollNeeded as needed:
        trial.agenda.append(state.agenda[-1])
        return trial.clone(), needed.question
    except Refused:
        pass
    return None
