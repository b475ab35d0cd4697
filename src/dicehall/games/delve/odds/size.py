"""Telling before a search that a dungeon has too many positions."""

from collections.abc import Iterator
from math import prod
from typing import Final

from dicehall.games.delve.rules.model.content import OUTSIDE, WANDERERS
from dicehall.games.delve.rules.state import Delve

_WANDERINGS: Final = 1 + sum(map(len, WANDERERS.values()))
"""None, or what is left of each kind."""


def has_more_positions(start: Delve, limit: int) -> bool:
    """By a count that errs low: the rooms entered, each hero's room and lives, and one room's wanderers.

    Monsters, charges, finds and deaths are left out, and multiply it many times over.
    """
    conditions, count = _WANDERINGS * prod(hero.lives for hero in start.heroes), 0
    for entered in _explorations(start):
        count += conditions * len(entered - {OUTSIDE}) ** len(start.heroes)
        if count > limit:
            return True
    return False


def _explorations(start: Delve) -> Iterator[frozenset[str]]:
    """Each set of rooms that hang together with the outside, by ways that need no key and no luck."""
    dungeon = start.content
    picks = any("lockpicking" in hero.skills for hero in start.heroes)
    found = {frozenset({OUTSIDE})}
    waiting = list(found)
    while waiting:
        yield (entered := waiting.pop())
        for id in sorted(entered):
            for passage in start.exits(id):
                more = entered | {dungeon.passages[passage].beyond(id)}
                if more not in found and (picks or start.lock_on(passage) is None):
                    found.add(more)
                    waiting.append(more)
