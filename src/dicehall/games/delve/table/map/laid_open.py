"""A dungeon with nothing hidden, for those who make it and not those who play it."""

from msgspec.structs import replace

from dicehall.engine import Dice
from dicehall.games.delve.game import ThreeLives
from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.view import DelveView


def laid_open(dungeon: Dungeon) -> DelveView:
    view = ThreeLives().new(Dice(seed=0), content=dungeon).revealed()
    assert isinstance(view, DelveView)
    return replace(view, rooms={id: replace(room, entered=True) for id, room in view.rooms.items()})
