"""D6: the delve ends the moment that the treasure is outside, whoever is still within."""

from dicehall.engine import Move
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold, Retreat
from dicehall.games.delve.rules.exploration.travel import Cross, Go, Slip
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.model.hero import HEROES, group_of
from dicehall.games.delve.rules.view import DelveView, HeroView


def left_behind(view: DelveView, move: Move) -> list[int]:
    """The living heroes who are still inside if this move takes the treasure out, and every roll passes."""
    if (carrier := view.carrier()) is None:
        return []
    leaving = [hero.id for hero in _leaving(view, move)]
    if carrier.id not in leaving:
        return []
    return [hero.id for hero in view.heroes if hero.lives and hero.room != OUTSIDE and hero.id not in leaving]


def _leaving(view: DelveView, move: Move) -> list[HeroView]:
    match move:
        case Go(id, exit) | Slip(id, exit) if view.rooms[exit.room].exits[exit.number].to == OUTSIDE:
            return group_of(view.heroes[id], view.heroes) if isinstance(move, Go) else [view.heroes[id]]
        case Cross(ids, exit) if view.rooms[exit.room].exits[exit.number].to == OUTSIDE:
            return [view.heroes[id] for id in ids]
        case Flee(room) | Retreat(room):
            return _fleeing_out(view, room)
        case Blink(id):
            return _fleeing_out(view, view.heroes[id].room)
        case Hold(figure):
            return [h for h in _fleeing_out(view, view.heroes[figure.hero].room) if HEROES[h.id] != figure]
    return []


def _fleeing_out(view: DelveView, id: str) -> list[HeroView]:
    room = view.rooms[id]
    return [
        hero
        for hero in view.present(id)
        if hero.came_by is not None
        and room.exits[hero.came_by].to == OUTSIDE
        and room.snared != HEROES[hero.id]
    ]
