"""A wizard who tries its likeliest moves in duels that it invents to fit its view."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean

from dicehall.engine import Dice, Move, Question
from dicehall.games.duel.bot.actions import Action, action_worth
from dicehall.games.duel.bot.imagining import sample
from dicehall.games.duel.bot.normal import NormalBot
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.bot.signs import fortune
from dicehall.games.duel.bot.walking import walk_gains
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.turn import Moving
from dicehall.games.duel.rules.view import DuelView
from dicehall.games.duel.rules.walking import Walk

_TRUST = 0.004
"""What a point of the `normal` bot's worth counts for, as a chance of winning."""


class HardBot(NormalBot):
    patience = 0.3
    rounds = ((8, 2), (4, 3), (2, 5))
    """How many moves are still in the running, and in how many more duels each is tried."""

    def choose(self, view: DuelView, moves: Sequence[Move]) -> Move:
        usual = super().choose(view, moves)
        if not (usual == DONE or isinstance(usual, Walk | Action)) or view.active != view.seat:
            return usual
        priors = {move: _TRUST * worth for move, worth in _shortlist(Outlook(view), moves).items()}
        priors[usual] = max([0, *priors.values()]) + _TRUST
        running = sorted(priors, key=priors.__getitem__, reverse=True)
        scores: dict[Move, list[float]] = {move: [] for move in running}
        for kept, tries in self.rounds if running[1:] else ():
            del running[kept:]
            for _ in self.budget(tries):
                duel, luck = sample(view, self.random), self.random.getrandbits(32)
                for move in running:
                    scores[move].append(_try(duel.clone(), view.active, move, luck))
            running.sort(key=lambda move: fmean(scores[move]) + priors[move], reverse=True)
            if self.out_of_time():
                break
        return running[0]


def _shortlist(outlook: Outlook, moves: Sequence[Move]) -> dict[Move, float]:
    worths: dict[Move, float] = dict(walk_gains(outlook, [move for move in moves if isinstance(move, Walk)]))
    worths |= {move: action_worth(outlook, move) for move in moves if isinstance(move, Action)}
    return {DONE: 0, **worths} if worths else {}


def _try(duel: Duel, side: int, move: Move, luck: int) -> float:
    """The `normal` bot plays both sides until the next turn begins."""
    dice, bot, turn = _SharedLuck(luck), NormalBot(luck), duel.turn
    duel.play(side, move, dice)
    while duel.outcome is None and not (duel.turn > turn and isinstance(duel.agenda[-1], Moving)):
        moves = duel.moves(seat := duel.to_act()[0])
        duel.play(seat, bot.choose(duel.view(seat), moves) if moves[1:] else moves[0], dice)
    return fortune(duel, side)


class _SharedLuck(Dice):
    """A seat's first Magic roll, say, falls alike after any move, so luck does not pass for a better one."""

    def __init__(self, seed: int) -> None:
        self._seed, self._rolled = seed, Counter[str]()

    def roll(self, question: Question) -> int:
        self._rolled[kind := f"{question.why} {question.seat}"] += 1
        return int(Random(f"{self._seed} {kind} {self._rolled[kind]}").random() * question.sides) + 1
