"""The state joined to the views and rules that import it, and that it therefore cannot import."""

from dicehall.games.delve.rules.party.free_moves import add_free_moves
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import DelveView
from dicehall.games.delve.rules.views.gm_screen import behind_the_screen
from dicehall.games.delve.rules.views.revealing import revealed
from dicehall.games.delve.rules.views.view_builder import look


class PlayableDelve(Delve, kw_only=True):
    def view(self, seat: int | None) -> DelveView:
        return behind_the_screen(self) if seat is not None and seat == self.gm else look(self, seat)

    revealed = revealed
    add_free_moves = add_free_moves
