"""A careless adventurer: it finds its way, but forgets its skills and sends in whoever is nearest."""

from collections.abc import Sequence

from dicehall.engine import Move
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.party.arranging import Lead
from dicehall.games.delve.rules.party.free_moves import Give, Heal, UsePotion
from dicehall.games.delve.rules.turn import WhatNow
from dicehall.games.delve.rules.view import DelveView

_NOTICES: dict[type[Move], float] = {
    **dict.fromkeys((Heal, UsePotion, Blast, Hypnotise, Talk), 0.25),
    **dict.fromkeys((Give, Lead, Foresee), 0),
}
"""The chance that it thinks of such a move at all."""


class EasyBot(NormalBot):
    def choose(self, view: DelveView, moves: Sequence[Move]) -> Move:
        return super().choose(view, self._noticed(view, moves))

    def volunteer(self, view: DelveView, moves: Sequence[Move]) -> Move | None:
        return super().volunteer(view, self._noticed(view, moves))

    def _noticed(self, view: DelveView, moves: Sequence[Move]) -> Sequence[Move]:
        if not isinstance(view.prompt, WhatNow):
            return moves
        fights = [move for move in moves if isinstance(move, Fight)]
        others = [m for m in moves if m not in fights and self.random.random() < _NOTICES.get(type(m), 1)]
        return [*self.random.sample(fights, min(1, len(fights))), *others] or moves
