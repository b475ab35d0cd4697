"""The state joined to the views that import it, and that it therefore cannot import."""

from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.view import DuelView
from dicehall.games.duel.rules.views.view_builder import look, revealed


class PlayableDuel(Duel, kw_only=True):
    def view(self, seat: int | None) -> DuelView:
        return look(self, seat)

    revealed = revealed
