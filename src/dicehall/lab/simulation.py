"""Bots play a batch of games. The counts depend on the seed alone, not on the number of workers."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from dicehall.bots import Bot, turns
from dicehall.bots.workers import worker_pool
from dicehall.catalog import manifest
from dicehall.engine import Dice, Refused, Seat, State

_BATCH = 25


@dataclass(frozen=True)
class Trial:
    """What to play. With rivals, the bots swap seats from game to game."""

    game: str
    bots: Sequence[str]
    seed: int
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    draws: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    """By the bot's place in `Trial.bots`. A party's wins are all under 0."""

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.finished += other.finished
        self.draws += other.draws
        self.wins += other.wins


def play_out(state: State, bots: Mapping[int, Bot], dice: Dice, cap: int) -> None:
    """Play until the end, or for `cap` moves."""
    for _ in range(cap):
        if state.outcome is not None:
            return
        for turn in turns(state, bots):
            if (move := turn.put_to(bots[turn.seat])) is not None:
                state.play(turn.seat, move, dice)
                break


def simulate(
    trial: Trial, games: int, workers: int = 1, progress: Callable[[int], None] | None = None
) -> Tally:
    _start(trial, 0)  # Bad options are refused here, once, and not in every worker.
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    total = Tally()
    for tally in _run(trial, batches, min(workers, len(batches))):
        total.add(tally)
        if progress:
            progress(total.games)
    return total


def _run(trial: Trial, batches: list[range], workers: int) -> Iterator[Tally]:
    if workers <= 1:
        yield from (_play_batch(trial, batch) for batch in batches)
        return
    pool = worker_pool(workers)
    try:
        yield from pool.map(_play_batch, [trial] * len(batches), batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(trial: Trial, numbers: range) -> Tally:
    game, tally = manifest(trial.game).game, Tally()
    for number in numbers:
        state, bots, dice, places = _start(trial, number)
        tally.games += 1
        play_out(state, bots, dice, game.move_cap)
        if state.outcome is not None:
            tally.finished += 1
            tally.wins.update({0 if game.cooperative else places[seat] for seat in state.outcome.winners})
            tally.draws += not (game.cooperative or state.outcome.winners)
    return tally


def _start(trial: Trial, number: int) -> tuple[State, dict[int, Bot], Dice, list[int]]:
    parts, count = manifest(trial.game), len(trial.bots)
    if not count:
        raise Refused("no-bots")
    shift = 0 if parts.game.cooperative else number
    places = [(seat + shift) % count for seat in range(max(count, parts.game.default_seats))]
    names = [trial.bots[place] for place in places]
    bots = {seat: parts.bot(name)(_seed(trial.seed, number, seat)) for seat, name in enumerate(names)}
    dice = Dice(_seed(trial.seed, number, "dice"))
    state = parts.game.set_up([Seat(name) for name in names], trial.options, dice)
    state.advance(dice)
    return state, bots, dice, places


def _seed(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())
