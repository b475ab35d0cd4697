"""The handouts that a seat has, and the pictures of where its party has been."""

from dicehall.engine.pictures import stem_of
from dicehall.games.saga.rules.model.chart import BLANK, letter_at
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.pictures import Given, SeenMap, SeenPictures
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here, index

_NONE = SeenPictures()


def pictures_of(saga: Saga, party: Party | None, seat: int | None, all_knowing: bool) -> SeenPictures:
    place = None
    if party is not None:
        at = here(saga, party)
        place = at.room or at.site
    picture = place.picture if place else None
    if not (picture or saga.handouts or saga.content.map):
        return _NONE
    own = tuple(Given(each.handout, earlier=each.earlier) for each in saga.handouts if each.reaches(seat))
    return SeenPictures(
        picture,
        _land(saga, party) if party else None,
        saga.handouts if all_knowing else own,
        saga.on_screen if all_knowing or seat is None else None,
    )


def _land(saga: Saga, party: Party) -> SeenMap | None:
    """Players who draw their own map are shown none of the GM's."""
    if (drawn := saga.content.map) is None or saga.draw_it_yourself:
        return None
    land, changing = saga.content.land, sorted(index(saga.content).changes)
    outdated = ((x, y) for x, y in changing if letter_at(party.chart, x, y) not in (BLANK, land[y][x]))
    return SeenMap(stem_of(drawn.picture), drawn.margins, tuple(outdated))
