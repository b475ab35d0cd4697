"""Which of a seat's choices cost it most. Each is judged from the view that the seat had, and no other.

A choice and its rivals are played on by bots, in the same invented games and with the same luck. Those that
seem costliest are then tried afresh, or the luckiest of many estimates would pass for a mistake.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import monotonic
from typing import Any, ClassVar, NamedTuple

from dicehall.bots.bot import Bot
from dicehall.bots.turns import turns
from dicehall.engine import Dice, Move, Question, State

SHOWN = 3
_HEATS = ((None, 2, 0.4), (24, 8, 0.6), (10, 16, 0.75))
"""How many rivals go on, the trials that each gets, and the share of the time by which that must end."""
_FINALISTS, _FINAL_TRIALS, _FEWEST_TRIALS = 5, 120, 8
_LEAST_COST = 0.02
_ERRORS = 2
"""A cost must be this many standard errors above nothing."""


class Judge(ABC):
    """A game's part in a review."""

    bot: ClassVar[type[Bot]]
    """It plays every seat on."""
    second_look: ClassVar[float] = 0
    """The share of a review's time that is kept for `cost_at_most`."""

    @abstractmethod
    def sample(self, view: Any, random: Random) -> State:
        """A whole game that fits the view, with its secrets invented."""

    @abstractmethod
    def rivals(self, view: Any, moves: Sequence[Move], played: Move) -> Sequence[Move]:
        """The few listed moves that may have been better."""

    @abstractmethod
    def far_enough(self, start: State, state: State, moves: int) -> bool:
        """Whether `chance` may stand for the rest of a game that has been played on by that many moves."""

    @abstractmethod
    def chance(self, state: State, seat: int) -> float:
        """Of winning. The game may be over."""

    @abstractmethod
    def moment(self, presenter: Any, view: Any, move: Move) -> str:
        """Where or when a choice was made, in a few words."""

    def cost_at_most(self, view: Any, played: Move, better: Move, out_of_time: Callable[[], bool]) -> float:
        """A second opinion, since a move can look bad only because `bot` follows it up badly."""
        return 1

    def leave_to_bots(self, state: State, seat: int) -> None:  # noqa: B027
        """For a game whose state knows who is a bot: from now on every seat but this one is."""


class Decision(NamedTuple):
    number: int
    """Of the move."""
    view: Any
    moves: Sequence[Move]
    played: Move


class Mistake(NamedTuple):
    decision: Decision
    better: Move
    chance: float
    """Of winning, after the move that was played."""
    cost: float
    margin: float
    """The cost's, from sampling alone."""
    trials: int


class Review(NamedTuple):
    mistakes: list[Mistake]
    """The costliest first."""
    weighed: int
    """Fewer than `choices` if time ran out."""
    choices: int


@dataclass
class _Rival:
    decision: Decision
    move: Move
    gains: list[float] = field(default_factory=list)


def review(judge: Judge, seat: int, decisions: Sequence[Decision], seconds: float | None = None) -> Review:
    """With no `seconds`, the same decisions give the same review."""
    trials = _Trials(judge, seat, seconds and seconds * (1 - judge.second_look))
    # The latest come first, so that they are the ones weighed if time runs out.
    running = everyone = [
        _Rival(each, move)
        for each in reversed(decisions)
        for move in dict.fromkeys(judge.rivals(each.view, each.moves, each.played))
        if move != each.played
    ]
    for most, count, share in _HEATS:
        trials.run(running := running[:most], count, f"heat {count}", share)
        running = sorted(
            (r for r in running if r.gains and fmean(r.gains) >= 0), key=lambda r: -fmean(r.gains)
        )
    best: dict[int, _Rival] = {}
    for rival in running:
        best.setdefault(rival.decision.number, _Rival(rival.decision, rival.move))
    finalists = list(best.values())[:_FINALISTS]
    chances = trials.run(finalists, _FINAL_TRIALS, "final", 1)
    found = [
        Mistake(r.decision, r.move, fmean(chances[r.decision.number]), cost, margin, len(r.gains))
        for r in finalists
        if len(r.gains) >= _FEWEST_TRIALS
        and (cost := fmean(r.gains)) >= _LEAST_COST
        and cost > (margin := _ERRORS * stdev(r.gains) / sqrt(len(r.gains)))
    ]
    each_gets = seconds and seconds * judge.second_look / max(1, len(found))
    checked = [_checked(judge, mistake, each_gets) for mistake in found]
    return Review(
        sorted((each for each in checked if each.cost >= _LEAST_COST), key=lambda mistake: -mistake.cost)[
            :SHOWN
        ],
        len({rival.decision.number for rival in everyone if rival.gains}),
        len({rival.decision.number for rival in everyone}),
    )


def _checked(judge: Judge, mistake: Mistake, seconds: float | None) -> Mistake:
    (_, view, _, played), began = mistake.decision, monotonic()
    most = judge.cost_at_most(
        view, played, mistake.better, lambda: seconds is not None and monotonic() > began + seconds
    )
    return mistake._replace(cost=min(mistake.cost, most))


class _Trials:
    def __init__(self, judge: Judge, seat: int, seconds: float | None) -> None:
        self._judge, self._seat, self._seconds, self._began = judge, seat, seconds, monotonic()

    def run(self, rivals: Sequence[_Rival], trials: int, name: str, share: float) -> dict[int, list[float]]:
        """Adds to their gains. Returns what came of the moves that were played, by decision."""
        chances: dict[int, list[float]] = {}
        for trial in range(trials):
            starts: dict[int, tuple[State, float]] = {}
            for rival in rivals:
                if self._seconds is not None and monotonic() > self._began + share * self._seconds:
                    return chances
                number, view, _, played = rival.decision
                luck = Random(f"{name} {number} {trial}").getrandbits(32)
                if number not in starts:
                    start = self._judge.sample(view, Random(luck))
                    starts[number] = start, self._play_on(start, played, luck)
                    chances.setdefault(number, []).append(starts[number][1])
                start, level = starts[number]
                rival.gains.append(self._play_on(start, rival.move, luck) - level)
        return chances

    def _play_on(self, start: State, move: Move, luck: int) -> float:
        judge, state, dice, played = self._judge, start.clone(), _SharedLuck(luck), 0
        bot = judge.bot(luck)
        state.play(self._seat, move, dice)
        while state.outcome is None and not judge.far_enough(start, state, played):
            asked = turns(state, dict.fromkeys(range(state.seats), bot))
            state.play(*next((t.seat, made) for t in asked if (made := t.put_to(bot)) is not None), dice)
            played += 1
        return judge.chance(state, self._seat)


class _SharedLuck(Dice):
    """The first roll of each kind falls alike after any move, and so does the second."""

    def __init__(self, seed: int) -> None:
        self._seed, self._rolled = seed, Counter[str]()

    def roll(self, question: Question) -> int:
        self._rolled[question.why] += 1
        return Random(f"{self._seed} {question.why} {self._rolled[question.why]}").randint(1, question.sides)
