"""Running a move when some seats roll their own dice."""

from collections.abc import Collection

from dicehall.engine import AskingDice, Command, Dice, Event, Game, Move, Question, Refused, State
from dicehall.engine.gm import RollTyped
from dicehall.engine.manual_dice import advance_asking, run_to_roll
from dicehall.tables.storage.records import Asked


class TypeRoll(Move, frozen=True):
    face: int | None
    """With none, the hall rolls this one."""


def at_roll(state: State, asked: Asked) -> tuple[State, Question]:
    """The game as far as its story has been told, and the roll with its stake.

    What is stored is the state before the task that wants the die. This one is in the middle of that task.
    """
    halfway, roll = run_to_roll(state, asked.faces) or (state.clone(), asked.question)
    halfway.await_roll(asked.seat)
    return halfway, roll if roll.plain() == asked.question else asked.question


def mid_roll_commands(game: Game) -> list[str]:
    """The types of those that may be sent while a die is awaited."""
    return sorted(str(kind.__struct_config__.tag) for kind in game.kinds(Command) if kind.mid_roll)


def run_move(
    state: State, seat: int, move: Move, dice: Dice, typists: Collection[int], asked: Asked | None
) -> tuple[State, list[Event], Asked | None]:
    """Up to the next choice or roll by hand. Once a roll is asked for, no other move can be played."""
    if asked is not None and isinstance(move, Command) and move.mid_roll:
        return _interject(state, seat, move, dice, asked)
    if isinstance(move, TypeRoll) != (asked is not None):
        raise Refused("die-awaited" if asked else "no-roll-asked")
    if asked is None and not typists:
        return state, state.play(seat, move, dice), None
    asking, typed = AskingDice([*typists, *([None] if state.gm in typists else [])], dice), list[Event]()
    if asked is not None and isinstance(move, TypeRoll):
        state.relist()
        asking.faces, asking.told, asking.pending = list(asked.faces), asked.told, asked.question
        asking.answer(dice.roll(asked.question) if move.face is None else move.face)
        if move.face is not None:
            typed.append(RollTyped(asked.seat, asked.question.sides, move.face, state.characters(asked.seat)))
    else:
        state.begin(seat, move)
    state, events = advance_asking(state, asking)
    if (question := asking.pending) is None:
        return state, typed + events, None
    roller = state.gm if question.seat is None else question.seat
    assert roller is not None
    return state, typed + events, Asked(roller, question.plain(), asking.faces, asking.told)


def _interject(
    state: State, seat: int, command: Command, dice: Dice, asked: Asked
) -> tuple[State, list[Event], Asked | None]:
    """The same die stays asked for, unless this ends the game: then it ends where its story has got to."""
    halfway, _ = at_roll(state, asked)
    halfway.begin(seat, command)
    events = halfway.advance(dice, tasks=1)
    if halfway.outcome is not None:
        return halfway, events, None
    state.begin(seat, command)
    return state, state.advance(dice, tasks=1), asked
