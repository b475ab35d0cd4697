"""A wizard who tries its likeliest moves in duels that it invents to fit its view.

The view holds the runes that each of the rival's mages has shown, so the invented hands have them too.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from dicehall.engine import Dice, Move, Question
from dicehall.games.duel.bot.features import fortune
from dicehall.games.duel.bot.imagining import sample
from dicehall.games.duel.bot.moves.actions import Action, action_worth
from dicehall.games.duel.bot.moves.walking import walk_gains
from dicehall.games.duel.bot.normal import NormalBot
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.playable import PlayableDuel
from dicehall.games.duel.rules.turn import Moving
from dicehall.games.duel.rules.view import DuelView


class Heat(NamedTuple):
    """Moves are tried beside the usual one, and those that do not gain enough on it drop out."""

    moves: int
    duels: int
    turns: int
    """How far each duel is played on."""
    gain: float
    """In the chance of winning. Most small gains are only errors of the estimate."""


class HardBot(NormalBot):
    patience = 0.35
    heats = (Heat(10, 2, 1, 0.01), Heat(4, 4, 1, 0.02), Heat(2, 4, 3, 0.005), Heat(1, 8, 3, 0.025))

    def choose(self, view: DuelView, moves: Sequence[Move]) -> Move:
        usual = super().choose(view, moves)
        if view.active != view.seat or not (usual == DONE or isinstance(usual, Walk | Action)):
            return usual
        running = [move for move in _shortlist(Outlook(view), moves) if move != usual]
        gains: defaultdict[tuple[Move, int], list[float]] = defaultdict(list)
        for most, duels, turns, least in self.heats:
            if not (running := running[:most]):
                break
            for _ in self.budget(duels):
                duel, luck = sample(view, self.random), self.random.getrandbits(32)
                level = _try(duel, usual, turns, luck)
                for move in running:
                    gains[move, turns].append(_try(duel, move, turns, luck) - level)
            means = {move: fmean(gains[move, turns]) for move in running}
            running = sorted((move for move in means if means[move] > least), key=lambda move: -means[move])
        return running[0] if running else usual


def _shortlist(outlook: Outlook, moves: Sequence[Move]) -> list[Move]:
    """As the `normal` bot ranks them."""
    worths: dict[Move, float] = dict(walk_gains(outlook, [move for move in moves if isinstance(move, Walk)]))
    worths |= {move: action_worth(outlook, move) for move in moves if isinstance(move, Action)}
    worths |= {DONE: 0} if worths else {}
    return sorted(worths, key=lambda move: -worths[move])


def _try(start: PlayableDuel, move: Move, turns: int, luck: int) -> float:
    """The mover's chances after the `normal` bot has played both sides on."""
    duel, side, dice, bot = start.clone(), start.active, _SharedLuck(luck), NormalBot(luck)
    duel.play(side, move, dice)
    turn = start.turn
    for _ in range(turns):
        while duel.outcome is None and not (duel.turn > turn and isinstance(duel.agenda[-1], Moving)):
            moves = duel.moves(seat := duel.to_act()[0])
            duel.play(seat, bot.choose(duel.view(seat), moves) if moves[1:] else moves[0], dice)
        turn = duel.turn
    return fortune(duel, side)


class _SharedLuck(Dice):
    """A seat's first Magic roll, say, falls alike after any move, so luck does not pass for a better one."""

    def __init__(self, seed: int) -> None:
        self._seed, self._rolled = seed, Counter[str]()

    def roll(self, question: Question) -> int:
        self._rolled[kind := f"{question.why} {question.seat}"] += 1
        return int(Random(f"{self._seed} {kind} {self._rolled[kind]}").random() * question.sides) + 1
