"""Solving a dungeon exactly."""

from collections.abc import Callable, Sequence

from dicehall.engine import Dice
from dicehall.games.delve.game import ThreeLives
from dicehall.games.delve.rules.merging import Merger
from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.state import Delve
from dicehall.lab.solver import Solution


def informed(dungeon: Dungeon, party: Sequence[str], once_a_room: bool = False) -> Delve:
    """A party at the door, with every room on its map. With no builds, the ready party.

    Secrets must still be found by their rolls, and traps noticed. Raises `Refused` for a bad party.
    """
    delve = ThreeLives().new(
        Dice(seed=0), content=dungeon, party=list(party) or None, once_a_room=once_a_room
    )
    assert isinstance(delve, Delve)
    for id in dungeon.rooms:
        delve.see(id)
    delve.relist()
    return delve


def solve(start: Delve, budget: int, progress: Callable[[int], None] | None = None) -> Solution[Delve]:
    return Solution(start, Merger(start), budget, progress)
