"""An adventurer who works out what would come of doing otherwise than the `normal` bot."""

from collections.abc import Sequence

from dicehall.engine import Move
from dicehall.games.delve.bot.imagining import imagine
from dicehall.games.delve.bot.lookahead import Lookahead, departures
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.rules.view import DelveView


class HardBot(NormalBot):
    """As a companion it helps just as `normal` does, since the choices that matter are then a person's."""

    positions = 600
    """How many it looks into for one choice."""

    def choose(self, view: DelveView, moves: Sequence[Move]) -> Move:
        assert view.seat is not None
        delve = imagine(view, self.random)
        # Unlike a revealed view, this one has no passage that the heroes have yet to find.
        usual = super().choose(delve.view(view.seat), moves)
        others = departures(view, usual, moves)
        ahead = Lookahead(delve, view.seat, usual, others, NormalBot(self.random.getrandbits(32)))
        for _ in self.budget(self.positions if ahead.has_choice else 0):
            if not ahead.extend():
                break
        return ahead.best()
