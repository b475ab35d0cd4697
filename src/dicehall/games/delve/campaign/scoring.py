"""A delve's points, and the dungeon of the week."""

from typing import Any

from dicehall.display.scores import Score
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.state import Result
from dicehall.games.delve.rules.view import DelveView

ROOM, TREASURE, HERO, LIFE = 5, 100, 20, 5


def score(view: DelveView) -> Score:
    result = view.outcome
    assert isinstance(result, Result)
    points = ROOM * sum(room.entered for id, room in view.rooms.items() if id != OUTSIDE)
    if result.winners:
        points += TREASURE + sum(HERO + LIFE * view.heroes[id].lives for id in result.got_out)
    return Score(view.title, points)


def weekly(seed: int) -> dict[str, Any]:
    """Everyone takes the ready party."""
    return {"generate": {"size": 12, "danger": "hard", "party_size": 3, "seed": seed}}
