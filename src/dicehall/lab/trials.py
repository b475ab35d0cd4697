"""One game between bots. How it goes depends on the trial and its number alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple

from dicehall.bots import Bot, turns
from dicehall.bots.custom import CustomBot
from dicehall.catalog import manifest
from dicehall.engine import Dice, Event, Refused, Seat, State


@dataclass(frozen=True)
class Trial:
    """What to play. With rivals, the bots swap seats from game to game."""

    game: str
    bots: Sequence[str | CustomBot]
    seed: int
    options: Mapping[str, Any] = field(default_factory=dict)
    source: str = ""
    """Which file its content is from, and which version, in words for the report."""

    @property
    def names(self) -> list[str]:
        return [str(bot) for bot in self.bots]


class Start(NamedTuple):
    state: Any
    bots: dict[int, Bot]
    dice: Dice
    places: list[int]
    """For each seat, its bot's place in `Trial.bots`."""


def start(trial: Trial, number: int) -> Start:
    bots, dice, places = players(trial, number)
    seats = [Seat(str(trial.bots[place])) for place in places]
    state = manifest(trial.game).game.set_up(seats, trial.options, dice)
    state.advance(dice)
    return Start(state, bots, dice, places)


def players(trial: Trial, number: int) -> tuple[dict[int, Bot], Dice, list[int]]:
    """All of a `Start` but its state."""
    game_manifest, count = manifest(trial.game), len(trial.bots)
    if not count:
        raise Refused("no-bots")
    shift = 0 if game_manifest.game.cooperative else number
    places = [(seat + shift) % count for seat in range(max(count, game_manifest.game.default_seats))]
    kinds = [bot if isinstance(bot, CustomBot) else game_manifest.bot(bot) for bot in trial.bots]
    bots = {seat: kinds[place](seed_of(trial.seed, number, seat)) for seat, place in enumerate(places)}
    return bots, Dice(seed_of(trial.seed, number, "dice")), places


def play_out(
    state: State,
    bots: Mapping[int, Bot],
    dice: Dice,
    cap: int,
    listen: Callable[[list[Event]], None] | None = None,
) -> int:
    """Play until the end, or for `cap` moves. Returns how many were made."""
    for made in range(cap):
        if state.outcome is not None:
            return made
        for turn in turns(state, bots):
            if (move := turn.put_to(bots[turn.seat])) is not None:
                events = state.play(turn.seat, move, dice)
                if listen:
                    listen(events)
                break
    return cap


def seed_of(*game_manifest: object) -> int:
    return int.from_bytes(blake2b(repr(game_manifest).encode(), digest_size=8).digest())
