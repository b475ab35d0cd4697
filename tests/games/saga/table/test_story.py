"""An event is told by a function of its own, and never by guessing from its fields."""

from dicehall.engine import Event
from dicehall.engine.values import family
from dicehall.games.saga import rules
from dicehall.games.saga.table.story import tell


def test_every_event_is_registered():
    kinds = [kind for kind in family(Event, rules.__name__) if not kind.__subclasses__()]
    assert len(kinds) > 50
    assert [kind for kind in kinds if kind not in tell.registry] == []
