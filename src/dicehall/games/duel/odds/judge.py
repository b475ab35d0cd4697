"""What a review of a finished duel needs to know, and what the records keep of one."""

from collections.abc import Sequence
from random import Random

from dicehall.bots.review import Judge
from dicehall.display.presenter import Presenter
from dicehall.display.scores import Score
from dicehall.engine import Move, State
from dicehall.games.duel.bot.imagining import sample
from dicehall.games.duel.bot.learned.value import fortune
from dicehall.games.duel.bot.normal import NormalBot
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.turn import Moving
from dicehall.games.duel.rules.view import DuelView

_OPINIONS, _FEW, _TURNS_AHEAD = 2, 4, 2


class DuelJudge(Judge):
    bot = NormalBot

    def sample(self, view: DuelView, random: Random) -> State:
        return sample(view, random)

    def rivals(self, view: DuelView, moves: Sequence[Move], played: Move) -> Sequence[Move]:
        """What the bot would do, unless there are so few moves that all can be tried."""
        if not view.round:
            return []
        if len(moves) <= _FEW:
            return moves
        return [move for seed in range(_OPINIONS) if (move := NormalBot(seed).choose(view, moves)) in moves]

    def far_enough(self, start: State, state: State, moves: int) -> bool:
        assert isinstance(start, Duel) and isinstance(state, Duel)
        return state.turn >= start.turn + _TURNS_AHEAD and isinstance(state.agenda[-1], Moving)

    def chance(self, state: State, seat: int) -> float:
        assert isinstance(state, Duel)
        return fortune(state, seat)

    def moment(self, presenter: Presenter, view: DuelView, move: Move) -> str:
        return presenter.words("record.round", round=view.round)


def score(view: DuelView) -> Score:
    """The quicker win is the better."""
    return Score(view.board.title, -view.round, conceded=view.resigning_side is not None)
