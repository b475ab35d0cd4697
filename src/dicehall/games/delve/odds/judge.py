"""What a review of a finished delve needs to know."""

from collections.abc import Callable, Sequence
from random import Random

from dicehall.bots.review import Judge
from dicehall.display.presenter import Presenter
from dicehall.engine import Move, State
from dicehall.games.delve.bot.features import fortune
from dicehall.games.delve.bot.imagining import imagine
from dicehall.games.delve.bot.lookahead import Lookahead
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.rules.combat.fights import HoldFire
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Go, Jump
from dicehall.games.delve.rules.party.arranging import Lead, Part, Rejoin
from dicehall.games.delve.rules.party.free_moves import Give
from dicehall.games.delve.rules.playable import PlayableDelve
from dicehall.games.delve.rules.view import DelveView
from dicehall.games.delve.table.names import Names

_ARRANGING = (Lead, Part, Rejoin, Give, HoldFire, Foresee)
"""A bot would undo these, or make no use of them."""
_RIVALS, _MOVES_AHEAD = 5, 12
_POSITIONS = 2500


class DelveJudge(Judge):
    bot = NormalBot
    second_look = 0.4

    def sample(self, view: DelveView, random: Random) -> State:
        return imagine(view, random)

    def rivals(self, view: DelveView, moves: Sequence[Move], played: Move) -> Sequence[Move]:
        """Until the treasure is seen, one way is as good a guess as another."""
        if isinstance(played, _ARRANGING):
            return []
        found = view.carrier() or any(room.has_treasure for room in view.rooms.values())
        left_out = _ARRANGING if found else (*_ARRANGING, Go, Jump)
        ranked = dict.fromkeys([NormalBot(0).choose(view, moves), *moves])
        return [m for m in ranked if m in moves and m != played and not isinstance(m, left_out)][:_RIVALS]

    def far_enough(self, start: State, state: State, moves: int) -> bool:
        return moves >= _MOVES_AHEAD

    def chance(self, state: State, seat: int) -> float:
        assert isinstance(state, PlayableDelve)
        return fortune(state.view(None)) if state.outcome is None else float(bool(state.outcome.winners))

    def cost_at_most(
        self, view: DelveView, played: Move, better: Move, out_of_time: Callable[[], bool]
    ) -> float:
        """By the search of `hard`, which finds the flight or spell that `normal` would miss afterwards."""
        assert view.seat is not None
        ahead = Lookahead(imagine(view, Random(0)), view.seat, played, [better], NormalBot(0))
        if not ahead.has_choice:  # The better move leads into the dark, where it sees nothing.
            return 1
        for _ in range(_POSITIONS):
            if out_of_time() or not ahead.extend():
                break
        worths = ahead.worths()
        return round(worths[better] - worths[played], 2)  # Finer than that, it only prefers haste.

    def moment(self, presenter: Presenter, view: DelveView, move: Move) -> str:
        names = Names(presenter.words, view)
        return " · ".join(map(names.room, view.occupied()))

    def leave_to_bots(self, state: State, seat: int) -> None:
        assert isinstance(state, PlayableDelve)
        state.bots = tuple(other for other in range(state.seats) if other != seat)
        state.relist()
