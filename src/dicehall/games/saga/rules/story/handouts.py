"""Handing out a letter, a drawing or a page. It stays with each seat that got it, whoever dies."""

from dicehall.games.saga.rules.events import News
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.pictures import Given, Handout
from dicehall.games.saga.rules.state import Saga


class HandedOut(News, frozen=True):
    handout: Handout
    screen: bool = False
    characters: tuple[str, ...] = ()
    """Those of the seats that the GM picked, at the time."""

    def seen_by(self, seat: int | None) -> bool:
        return self.to is None or (self.screen if seat is None else seat in self.to)


def hand_to_party(saga: Saga, party: Party, id: str) -> None:
    """As a find or a reward. Those who hear of it are those who get it."""
    handout = saga.content.handouts[id]
    saga.handouts += (Given(handout, party.seats if len(saga.parties) > 1 else None),)
    saga.report(party, HandedOut(handout))


def lacks_handout(saga: Saga, party: Party, id: str) -> bool:
    given = [each for each in saga.handouts if each.handout == saga.content.handouts[id]]
    return not all(any(each.reaches(seat) for each in given) for seat in party.seats)
