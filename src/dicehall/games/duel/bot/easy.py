"""A newcomer's opponent: it comes at you and casts, but knows only plain spells and overlooks much."""

from collections.abc import Sequence

from dicehall.engine import Move
from dicehall.games.duel.bot.normal import NormalBot
from dicehall.games.duel.bot.style import Style
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.rules.phases.tidying import GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.setup.dealing import Redeal
from dicehall.games.duel.rules.view import DuelView

_NOTICES: dict[type[Move], float] = {Walk: 0.6, Cast: 0.8, Answer: 0.3, GiveRune: 0, GiveItem: 0}
"""The chance that it thinks of such a move at all. It never misses any other kind."""


class EasyBot(NormalBot):
    style = Style(thrift=0.3, caution=0.1, hunger=30.0, haste=3.5)

    def choose(self, view: DuelView, moves: Sequence[Move]) -> Move:
        if view.hand:
            return Redeal() if Redeal() in moves else moves[0]
        return super().choose(view, [move for move in moves if self._notices(move)])

    def _notices(self, move: Move) -> bool:
        if isinstance(move, Cast | Answer) and move.spell.overlay is not None:
            return False
        return self.random.random() < _NOTICES.get(type(move), 1)
