"""The state joined to the views and rules that import it, and that it therefore cannot import."""

from collections.abc import Sequence

from dicehall.games.saga.rules.character.ownership import owned_by
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.settle import Settle
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.view import SagaView
from dicehall.games.saga.rules.views.gm_screen import behind_the_screen
from dicehall.games.saga.rules.views.revealing import revealed
from dicehall.games.saga.rules.views.roll_call import RollCall
from dicehall.games.saga.rules.views.view_builder import look


class PlayableSaga(Saga, kw_only=True):
    def view(self, seat: int | None) -> SagaView:
        return behind_the_screen(self) if seat is not None and seat == self.gm else look(self, seat)

    revealed = revealed

    def characters(self, seat: int) -> tuple[str, ...]:
        return tuple(hero.name for hero in owned_by(self, seat))

    def characters_known_to(self, seat: int, hearers: Sequence[int] | None) -> tuple[str, ...]:
        parties = [p for p in self.parties.values() if hearers is None or set(p.seats) & set(hearers)]
        return tuple(self.names[id] for id in RollCall(self, parties).played_by(seat))

    def settle(self, party: Party) -> None:
        self.then(Settle(party.id))
