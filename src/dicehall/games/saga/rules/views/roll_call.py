"""W5: who is alive, as far as some parties have heard."""

from collections.abc import Sequence

from dicehall.games.saga.rules.character.ownership import owned_by
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga


class RollCall:
    """It leaves out whatever any of them has yet to hear."""

    def __init__(self, saga: Saga, parties: Sequence[Party]) -> None:
        self.saga = saga
        self.strangers = {id for party in parties for id in party.strangers}
        self.unmourned = {
            id: seat for party in parties for id, seat in party.unmourned.items() if id not in self.strangers
        }

    def names(self) -> tuple[str, ...]:
        if not self.strangers:
            return self.saga.names
        names = ["" if id in self.strangers else name for id, name in enumerate(self.saga.names)]
        while names and not names[-1]:
            names.pop()
        return tuple(names)

    def former_names(self) -> tuple[tuple[int, str], ...]:
        """Events count renamings, so one that is hidden keeps its place."""
        return tuple((id, "" if id in self.strangers else name) for id, name in self.saga.former_names)

    def elsewhere(self, party: Party | None) -> tuple[int, ...]:
        living = (id for id, hero in self.saga.heroes.items() if not (party and hero.seat in party.seats))
        return tuple(sorted({*living, *self.unmourned} - self.strangers))

    def played_by(self, seat: int) -> tuple[int, ...]:
        dead = (id for id, owner in self.unmourned.items() if owner == seat)
        return tuple(sorted({*(hero.id for hero in owned_by(self.saga, seat)), *dead} - self.strangers))
