"""Playing a move on for a few turns, in an invented duel, to see what comes of it."""

from random import Random

from dicehall.engine import Dice, Move, Question
from dicehall.games.duel.bot.learned.schooled import SchooledBot
from dicehall.games.duel.bot.learned.value import Training, fortune
from dicehall.games.duel.bot.normal import NormalBot
from dicehall.games.duel.rules.model.pieces import WILD
from dicehall.games.duel.rules.playable import PlayableDuel
from dicehall.games.duel.rules.turn import BeginTurn


class Rehearsal:
    """For one choice. The rest of the mover's turn is planned with care, and `normal` plays all after it."""

    def __init__(self, training: Training) -> None:
        self._planner = SchooledBot(0, training)
        self._plans: dict[tuple[Move, ...], Move] = {}
        """What follows these moves. Until a die falls or the rival answers, it is the same in every duel."""

    def chance(self, start: PlayableDuel, move: Move, turns: int, luck: int) -> float:
        """The mover's, after so many players' turns and any turn of the Beast's that follows."""
        duel, side, dice, bot = start.clone(), start.active, _SharedLuck(luck), NormalBot(luck)
        played: tuple[Move, ...] = (move,)
        seat, planning = side, True
        while True:
            duel.begin(seat, move)
            while duel.busy:
                if isinstance(top := duel.agenda[-1], BeginTurn):
                    planning = False
                    turns -= duel.active != WILD
                    if turns <= 0 and top.side != WILD:
                        return fortune(duel, side, turn_over=True)
                duel.advance(dice, tasks=1)
            if duel.outcome is not None:
                return fortune(duel, side)
            moves = duel.moves(seat := duel.to_act()[0])
            planning = planning and seat == side and not dice.rolled
            if not moves[1:]:
                move = moves[0]
            elif not planning:
                move = bot.choose(duel.view(seat), moves)
            elif self._plans.get(played) in moves:
                move = self._plans[played]
            else:
                move = self._plans[played] = self._planner.choose(duel.view(seat), moves)
            played += (move,)


class _SharedLuck(Dice):
    """A seat's first Magic roll, say, falls alike after any move, so luck does not pass for a better one."""

    def __init__(self, seed: int) -> None:
        self._seed, self.rolled = seed, dict[str, int]()

    def roll(self, question: Question) -> int:
        kind = f"{question.why} {question.seat}"
        self.rolled[kind] = self.rolled.get(kind, 0) + 1
        return int(Random(f"{self._seed} {kind} {self.rolled[kind]}").random() * question.sides) + 1
