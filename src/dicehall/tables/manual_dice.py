"""Running a move when some seats roll their own dice."""

from collections.abc import Collection

from dicehall.engine import AskingDice, Command, Dice, Event, Game, Move, Question, Refused, State
from dicehall.engine.gm import roll_typed
from dicehall.engine.manual_dice import advance_asking, run_to_roll
from dicehall.tables.storage.records import PendingRoll


class TypeRoll(Move, frozen=True):
    face: int | None
    """With none, the hall rolls this one."""


def at_roll(state: State, pending_roll: PendingRoll) -> tuple[State, Question]:
    """The game as far as its story has been told, and the roll with its stake.

    What is stored is the state before the task that wants the die. This one is in the middle of that task.
    """
    halfway, roll = run_to_roll(state, pending_roll.faces) or (state.clone(), pending_roll.question)
    halfway.await_roll(pending_roll.seat)
    return halfway, roll if roll.plain() == pending_roll.question else pending_roll.question


def mid_roll_commands(game: Game) -> list[str]:
    """The types of those that may be sent while a die is awaited."""
    return sorted(tag for tag, kind in game.commands.items() if kind.mid_roll)


def run_move(
    state: State,
    seat: int,
    move: Move,
    dice: Dice,
    manual_rollers: Collection[int],
    pending_roll: PendingRoll | None,
) -> tuple[State, list[Event], PendingRoll | None]:
    """Up to the next choice or roll by hand. Once a roll is asked for, no other move can be played."""
    if pending_roll is not None and isinstance(move, Command) and move.mid_roll:
        return _run_mid_roll(state, seat, move, dice, pending_roll)
    if isinstance(move, TypeRoll) != (pending_roll is not None):
        raise Refused("die-awaited" if pending_roll else "no-roll-asked")
    if pending_roll is None and not manual_rollers:
        return state, state.play(seat, move, dice), None
    asking, typed = (
        AskingDice([*manual_rollers, *([None] if state.gm in manual_rollers else [])], dice),
        list[Event](),
    )
    if pending_roll is not None and isinstance(move, TypeRoll):
        state.relist()
        asking.faces, asking.told, asking.pending = (
            list(pending_roll.faces),
            pending_roll.told,
            pending_roll.question,
        )
        asking.answer(dice.roll(pending_roll.question) if move.face is None else move.face)
        if move.face is not None:
            typed.append(roll_typed(state, pending_roll.seat, pending_roll.question.sides, move.face))
    else:
        state.begin(seat, move)
    state, events = advance_asking(state, asking)
    if (question := asking.pending) is None:
        return state, typed + events, None
    roller = state.gm if question.seat is None else question.seat
    assert roller is not None
    return state, typed + events, PendingRoll(roller, question.plain(), asking.faces, asking.told)


def _run_mid_roll(
    state: State, seat: int, command: Command, dice: Dice, pending_roll: PendingRoll
) -> tuple[State, list[Event], PendingRoll | None]:
    """The same die stays asked for, unless this ends the game: then it ends where its story has got to."""
    halfway, _ = at_roll(state, pending_roll)
    halfway.begin(seat, command)
    events = halfway.advance(dice, tasks=1)
    if halfway.outcome is not None:
        return halfway, events, None
    state.begin(seat, command)
    return state, state.advance(dice, tasks=1), pending_roll
