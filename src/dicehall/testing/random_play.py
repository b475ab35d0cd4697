"""Random games, and ways to compare two states of one."""

from collections.abc import Iterator
from random import Random

import msgspec

from dicehall.engine import Dice, Game, Move, Question, State
from dicehall.testing.hooks import Hooks

Step = tuple[State, int, Move]


def random_play(game: Game, hooks: Hooks, seed: int, steps: int = 80) -> Iterator[Step]:
    """Each state of a random game, with the seat and move that follow it. Any seat with a move may act.

    The state is one object, which is played on in place.
    """
    random, dice = Random(seed), Dice(seed=seed)
    state = game.new(dice, **hooks.options(random))
    for _ in range(steps):
        if state.outcome is not None:
            return
        able = [seat for seat in range(state.seats) if state.moves(seat)]
        assert able, "the game is not over, but nobody has a move"
        seat = random.choice(able)
        move = random.choice(state.moves(seat))
        yield state, seat, move
        state.play(seat, move, dice)


def viewers(state: State) -> list[int | None]:
    """Every seat, and a spectator."""
    return [*range(state.seats), None]


def sight(state: State, seat: int | None) -> bytes:
    """All that this seat gets of a state."""
    moves = () if seat is None else state.moves(seat)
    return msgspec.json.encode((state.view(seat), moves, [move.id for move in moves], state.to_act()))


def everything(game: Game, state: State) -> tuple[bytes, list[bytes]]:
    return game.save(state), [sight(state, seat) for seat in viewers(state)]


class FixedSecrets(Dice):
    """Each hidden roll depends on its question alone, so that an extra one changes no other."""

    def __init__(self, seed: int) -> None:
        self.seed, self.open = seed, Dice(seed=seed)

    def roll(self, question: Question) -> int:
        if question.hidden:
            return Random(f"{self.seed}{question}").randint(1, question.sides)
        return self.open.roll(question)
