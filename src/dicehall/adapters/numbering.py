"""A game's moves and views as numbers. A move is chosen a word at a time, which keeps the actions few."""

from collections.abc import Sequence
from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.bots.observer import Observer
from dicehall.catalog import manifest, manifests
from dicehall.engine import Move, State


class PartialMove(NamedTuple):
    """A move that a seat is choosing."""

    seat: int
    options: tuple[tuple[tuple[int, ...], Move], ...]
    """The moves still possible, each with all its words."""
    said: tuple[int, ...] = ()

    @property
    def move(self) -> Move | None:
        """Once only one is left. The verb is asked for even then, or a turn could be no step at all."""
        return self.options[0][1] if self.said and len(self.options) == 1 else None

    def legal(self) -> list[int]:
        return sorted({words[len(self.said)] for words, _ in self.options})

    def after(self, action: int) -> "PartialMove":
        """With this word said, and any that then leave no choice."""
        options = tuple([option for option in self.options if option[0][len(self.said)] == action])
        if not options:
            raise ValueError(f"action {action} is not legal now; the legal ones are {self.legal()}")
        partial = PartialMove(self.seat, options, (*self.said, action))
        while partial.move is None and len(forced := partial.legal()) == 1:
            partial = PartialMove(self.seat, options, (*partial.said, *forced))
        return partial

    def action_for(self, move: Move) -> int:
        """The next word of this move."""
        return next(words[len(self.said)] for words, option in self.options if option == move)


class Numbering:
    def __init__(self, observer: Observer) -> None:
        self.observer, self.actions = observer, observer.actions
        self.features = (*(f"said:{word}" for word in self.actions), *observer.features)
        self._actions = {word: number for number, word in enumerate(self.actions)}
        self._features = {name: number for number, name in enumerate(self.features)}

    def partial(self, state: State, seat: int) -> PartialMove:
        view, number = state.view(seat), self._actions.__getitem__
        worded = [(tuple(map(number, self.observer.words(view, move))), move) for move in state.moves(seat)]
        return PartialMove(seat, tuple(worded))

    def vector(self, view: object, said: Sequence[int]) -> NDArray[np.float32]:
        vector = np.zeros(len(self.features), np.float32)
        for place, action in enumerate(said, start=1):
            vector[action] = 1 / place  # The order tells the giver from the taker.
        for name, value in self.observer.facts(view):
            vector[self._features[name]] += value
        return vector.clip(0, 1)


@cache
def numbering(game: str) -> Numbering:
    if (observer := manifest(game).observer) is None:
        others = ", ".join(sorted(id for id, parts in manifests().items() if parts.observer))
        raise ValueError(f"the game `{game}` has no encoding for learning bots; these have one: {others}")
    return Numbering(resolve_name(observer)())


def rewards(state: State, cooperative: bool) -> list[float]:
    """1 for a win and -1 for a loss. Between rivals, a draw or a shared win is 0."""
    outcome, seats = state.outcome, range(state.seats)
    if outcome is None or not (cooperative or 0 < len(outcome.winners) < state.seats):
        return [0.0 for _ in seats]
    return [1.0 if seat in outcome.winners else -1.0 for seat in seats]
