"""A world of one empty cell, in which a rule can be tried on those whom a question is about."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from dicehall.engine import Dice, Event
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Almanac, Attribute, Blow, Creature
from dicehall.games.saga.rules.model.campaign import Campaign, Chest, Lock
from dicehall.games.saga.rules.model.fight import Fight, Foe
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.playable import PlayableSaga
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import open_spot

Rule = Callable[[Saga, Party, Dice], object]

BARE = Almanac({}, {}, {}, {}, {}, {}, {}, ())
DUMMY = Creature("", "", 10**6, (Blow("", 0),), 0, 0)
"""Nothing can slay it, so a blow shows its whole force."""

_CELL = (0, 0)


def sandbox(almanac: Almanac, heroes: Iterable[Hero], foes: Sequence[Foe] = ()) -> PlayableSaga:
    """They are one party, on a plain where any creature of danger 1 may prowl."""
    living = {hero.id: hero for hero in heroes}
    seats = tuple({hero.seat for hero in living.values()})
    return PlayableSaga(
        content=Campaign("", "", almanac, (".",), ("1",), (), (), "", {}, {}, {}, {}),
        seats=1 + max(seats),
        agenda=[],
        bots=(),
        day_limit=None,
        heroes=living,
        parties={0: Party(0, seats, _CELL, _CELL, fight=Fight(list(foes), round=1) if foes else None)},
    )


def before_a_lock(saga: Saga, lock: Lock) -> Saga:
    """The same, with an empty chest."""
    twin = saga.clone()
    twin.locks = {open_spot(_CELL): (Chest("", lock, ()),)}
    return twin


def anybody(id: int, attributes: Mapping[Attribute, int]) -> Hero:
    """A character with nothing, whose other attributes are 0."""
    return Hero(id, 0, "", "", {**dict.fromkeys(ATTRIBUTES, 0), **attributes}, life=1, mags=0)


def told(saga: Saga, rule: Rule, dice: Dice) -> list[Event]:
    """What comes of this rule alone, and not of what it leaves on the agenda. `saga` stays as it was."""
    twin = saga.clone()
    rule(twin, twin.parties[0], dice)
    return twin.advance(dice, tasks=0)
