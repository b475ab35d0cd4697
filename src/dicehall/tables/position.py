"""A table at one moment. Playing a move makes the next position and leaves this one as it was."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import msgspec
from msgspec import Struct

from dicehall.engine import Command, Dice, Event, Game, Move, Question, RecordingDice, SeededDice, State
from dicehall.engine.decoding import reading
from dicehall.tables.manual_dice import TypeRoll, at_roll, run_move
from dicehall.tables.storage.loading import state_of
from dicehall.tables.storage.records import Checkpoint, MoveRecord, StepCounter, UndoPoint
from dicehall.tables.storage.store import StoredTable


class Observation(NamedTuple):
    """All that one viewer may know of a position."""

    view: Struct
    moves: Sequence[Move]
    waited_for: bool


@dataclass(frozen=True)
class Position:
    state: State
    checkpoint: Checkpoint
    events: Sequence[Event] = ()
    """Those that led here, secrets included."""
    rewound: bool = False
    """It came of a takeback, so some of the story is no longer so."""

    def __post_init__(self) -> None:
        if self.checkpoint.pending_roll is not None:
            self.state.await_roll(self.checkpoint.pending_roll.seat)

    def viewer(self, seat: int | None) -> int:
        return self.state.seats if seat is None else seat

    def observe(self, seat: int | None) -> Observation:
        return self._observations[self.viewer(seat)]

    def counter(self, seat: int | None) -> StepCounter:
        return self.checkpoint.counters[self.viewer(seat)]

    def undo_point(self, seat: int | None) -> UndoPoint | None:
        """Nothing is taken back once the game is over, because all may then have been revealed."""
        if seat is None or not self.checkpoint.undo_points or self.state.outcome is not None:
            return None
        return self.checkpoint.undo_points[seat]

    def events_for(self, seat: int | None) -> list[Event]:
        return [event for event in self.events if event.seen_by(seat)]

    @property
    def shown(self) -> State:
        """What views are made from. While a die is awaited, it is ahead of `state`, as the story is."""
        return self._at_roll[0] if self._at_roll else self.state

    @property
    def roll(self) -> Question | None:
        """The awaited die, with its stake."""
        return self._at_roll[1] if self._at_roll else None

    @cached_property
    def _at_roll(self) -> tuple[State, Question] | None:
        return at_roll(self.state, self.checkpoint.pending_roll) if self.checkpoint.pending_roll else None

    @cached_property
    def _observations(self) -> list[Observation]:
        state = self.shown
        seated = [Observation(state.view(s), state.moves(s), s in state.to_act()) for s in range(state.seats)]
        return [*seated, Observation(state.view(None), (), False)]

    def after(
        self,
        game: Game,
        seed: int | None,
        seat: int | None = None,
        move: Move | None = None,
        manual_rollers: Collection[int] = (),
        scripted: Dice | None = None,
    ) -> tuple["Position", MoveRecord]:
        """The position after this move or, with none, after the game's opening."""
        seeded = None if seed is None else SeededDice(seed, self.checkpoint.rolled)
        dice, state = RecordingDice(scripted or seeded or Dice()), self.state.clone()
        if seat is None or move is None:
            events, pending_roll = state.advance(dice), None
        else:
            state, events, pending_roll = run_move(
                state, seat, move, dice, manual_rollers, self.checkpoint.pending_roll
            )
        undo_points: list[UndoPoint | None] = []
        rolled = seeded.rolled if seeded else self.checkpoint.rolled
        checkpoint = Checkpoint(
            self.checkpoint.number + 1, game.save(state), [], rolled, undo_points, pending_roll
        )
        position = Position(state, checkpoint, events)
        # A command sent in mid-roll asks for no new die, and may be one that the roller must not notice.
        new_roll = pending_roll is not None and pending_roll is not self.checkpoint.pending_roll
        for viewer in (*range(state.seats), None):
            moved = move is not None and (viewer == seat or (new_roll and viewer in state.to_act()))
            checkpoint.counters.append(
                StepCounter(1, 1) if move is None else self._next_counter(position, viewer, moved)
            )
        traceless = seat is not None and move is not None and self._is_traceless(position, seat, move)
        undo_points += (self._undo_point_kept(position, each, traceless) for each in range(state.seats))
        if seat is not None and move is not None and not isinstance(move, TypeRoll):
            seen = self.observe(seat).view, move, position.observe(seat).view, position.events_for(seat)
            unrolled = not new_roll and all(question.hidden for question, _ in dice.rolls)
            free = unrolled and game.harmless(*seen)
            undo_points[seat] = UndoPoint(self.checkpoint.number, free, True)
        encode = msgspec.json.encode
        return position, MoveRecord(seat, encode(move) if move else None, encode(dice.rolls), encode(events))

    def returned(self, game: Game, earlier: Checkpoint, by: int, undone: Sequence[Event]) -> "Position":
        """The game as it was then, but for the other seats' own settings.

        Steps and seeded dice only go forward, so neither is ever used twice.
        """
        state = game.restore(self.state.content, earlier.state)
        for seat in range(state.seats):
            if seat != by:
                state.keep_settings(self.state, seat)
        state.relist()
        counters: list[StepCounter] = []
        checkpoint = earlier._replace(
            number=self.checkpoint.number + 1,
            state=game.save(state),
            counters=counters,
            rolled=self.checkpoint.rolled,
        )
        after = Position(state, checkpoint, rewound=True)
        for viewer in (*range(state.seats), None):
            noticed = (
                viewer == by
                or self.checkpoint.pending_roll != checkpoint.pending_roll
                or self.observe(viewer) != after.observe(viewer)
            )
            step = self.counter(viewer).step + 1
            noticed = noticed or any(event.seen_by(viewer) for event in undone)
            counters.append(StepCounter(step, step) if noticed else self.counter(viewer))
        return after

    def _is_traceless(self, after: "Position", mover: int, move: Move) -> bool:
        """A GM's secret check or a seat's own switch must not show as an undo that now needs consent."""
        if any(after.counter(n) != self.counter(n) for n in (*range(self.state.seats), None) if n != mover):
            return False
        if isinstance(move, Command) and move.setting:
            return not after.events and after.state.agenda == self.state.agenda
        return mover == after.state.gm and after.checkpoint.state == self.checkpoint.state

    def _undo_point_kept(self, after: "Position", seat: int, traceless: bool) -> UndoPoint | None:
        """What is left of a seat's takeback after a move that does not replace it."""
        if not (undo_point := self.undo_point(seat)):
            return None
        return UndoPoint(
            undo_point.to,
            undo_point.free and after.counter(seat) == self.counter(seat),
            undo_point.alone and traceless,
        )

    def _next_counter(self, after: "Position", viewer: int | None, moved: bool) -> StepCounter:
        was, now, counter = self.observe(viewer), after.observe(viewer), self.counter(viewer)
        if not moved and was == now and not after.events_for(viewer):
            return counter
        # Another seat's move leaves an open prompt open, so that two seats can act at once.
        prompted = moved or (now.waited_for and not was.waited_for) or (bool(now.moves) and not was.moves)
        return StepCounter(counter.step + 1, counter.step + 1 if prompted else counter.prompt)


def position_of(stored: StoredTable) -> Position:
    state = state_of(stored.setup, stored.checkpoint)
    with reading("move", stored.checkpoint.number):
        return Position(state, stored.checkpoint)
