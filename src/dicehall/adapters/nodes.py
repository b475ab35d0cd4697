"""A game as a tree in which every roll of a die, and every word of a move, is a node."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from random import Random

import msgspec

from dicehall.adapters.numbering import PartialMove, numbering
from dicehall.catalog import load
from dicehall.engine import Move, Question, RollNeeded, ScriptedDice, Seat, State


@dataclass(frozen=True)
class Node:
    game: str
    state: State
    """As it was at the last choice. It is never changed."""
    memories: tuple[bytes, ...]
    """For each seat, a digest of all that it has done and been told."""
    played: int = 0
    said: tuple[int, ...] = ()
    """The words of the move being chosen."""
    rolling: tuple[int, Move] | None = None
    """The seat and move that wait for `question`. At the start, it is the set-up that waits."""
    faces: tuple[int, ...] = ()
    question: Question | None = None

    def __deepcopy__(self, memo: object) -> "Node":
        return self

    @staticmethod
    def root(game: str) -> "Node":
        rules = load(game)
        state = rules.set_up([Seat()] * rules.default_seats, {}, ScriptedDice())
        return Node(game, state, (b"",) * state.seats)._run(None, ())

    @property
    def is_over(self) -> bool:
        return self.state.outcome is not None or self.played >= load(self.game).move_cap

    @property
    def seat(self) -> int:
        return self.state.to_act()[0]

    @cached_property
    def partial(self) -> PartialMove:
        partial = numbering(self.game).partial(self.state, self.seat)
        while len(partial.said) < len(self.said):
            partial = partial.after(self.said[len(partial.said)])
        return partial

    def said_by(self, seat: int) -> tuple[int, ...]:
        return self.said if self.said and seat == self.seat else ()

    def after_word(self, action: int) -> "Node":
        partial = self.partial.after(action)
        if partial.move is not None:
            return self._run((partial.seat, partial.move), ())
        node = replace(self, said=partial.said)
        vars(node)["partial"] = partial
        return node

    def after_face(self, face: int) -> "Node":
        return self._run(self.rolling, (*self.faces, face))

    def resampled(self, seat: int, random: Random) -> "Node":
        """One that this seat cannot tell from it. The others' memories are unknown, so they start afresh."""
        if self.question is not None:
            raise ValueError("a chance node cannot be resampled")
        state = numbering(self.game).observer.sample(self.state.view(seat), random)
        memories = tuple(memory if other == seat else b"" for other, memory in enumerate(self.memories))
        return Node(self.game, state, memories, self.played, self.said_by(seat))

    def _run(self, rolling: tuple[int, Move] | None, faces: tuple[int, ...]) -> "Node":
        """From the last choice again, since a rule cannot be stopped halfway."""
        state = self.state.clone()
        if rolling is not None:
            state.begin(*rolling)
        try:
            events = state.advance(ScriptedDice(*faces))
        except RollNeeded as needed:
            return replace(self, said=(), rolling=rolling, faces=faces, question=needed.question)
        memories = []
        for seat, memory in enumerate(self.memories):
            own = rolling[1] if rolling is not None and rolling[0] == seat else None
            told = [event for event in events if event.seen_by(seat)]
            news = msgspec.json.encode([own, told])
            memories.append(blake2b(memory + news, digest_size=16).digest() if own or told else memory)
        return Node(self.game, state, tuple(memories), self.played + (rolling is not None))
