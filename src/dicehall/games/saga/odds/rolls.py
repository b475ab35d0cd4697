"""The chances of one blow, one try at a lock, and one trap."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from dicehall.engine import Dice, Event
from dicehall.engine.branching import chances
from dicehall.games.saga.odds.sandbox import BARE, DUMMY, anybody, before_a_lock, sandbox, told
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.blows import strike
from dicehall.games.saga.rules.model.campaign import Effect, Hazard, Lock, Trap
from dicehall.games.saga.rules.model.fight import Foe, Who
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.travel.locks import Force, PickLock
from dicehall.games.saga.rules.travel.traps import Brave

Spread = Mapping[int, Fraction]
"""The chance of each number."""
LockResult = Literal["opens", "holds", "jams", "breaks"]
TrapResult = Literal["passes", "rescued", "lost", "fails"]

_LOCK_NEWS: dict[type[Event], LockResult] = {
    events.Unlocked: "opens",
    events.Jammed: "jams",
    events.Broke: "breaks",
}


@lru_cache(1024)
def losses(attack: int, defence: int, guarded: bool = True) -> Spread:
    """The life that one attack takes. `guarded` is whether the defender has a defence roll left."""
    almanac = replace(BARE, creatures={"": replace(DUMMY, defence=defence, defences=int(guarded))})
    saga = sandbox(almanac, [anybody(0, {})], [Foe("", DUMMY.life, DUMMY.life, 0)])

    def blow(dice: Dice) -> list[int]:
        twin = saga.clone()
        return [strike(twin, twin.parties[0], Who("hero", 0), Who("foe", 0), attack, None, dice)]

    return dict(sorted(chances(blow).items()))


def at_least(spread: Spread, least: int) -> Fraction:
    return sum((chance for number, chance in spread.items() if number >= least), Fraction())


def mean(spread: Spread) -> Fraction:
    return sum((number * chance for number, chance in spread.items()), Fraction())


def try_at_lock(saga: Saga, deed: Force | PickLock, lock: Lock) -> dict[LockResult, Fraction]:
    set_up, at_chest = before_a_lock(saga, lock), replace(deed, to=None)

    def result(dice: Dice) -> list[LockResult]:
        news = told(set_up, lambda s, party, d: at_chest.do(s, party, s.heroes[deed.hero], d), dice)
        return [_LOCK_NEWS[type(each)] for each in news if type(each) in _LOCK_NEWS] or ["holds"]

    return chances(result)


def braving(trap: Trap, attribute: int, rescue: Trap | None, companion: int) -> dict[TrapResult, Fraction]:
    """With the automatic GM, who leaves someone hanging only from a trap that names a rescue."""
    heroes = [anybody(0, {trap.attribute: attribute})]
    heroes += [anybody(1, {rescue.attribute: companion})] if rescue else []
    saga = sandbox(BARE, heroes)
    saga.then(Brave(0, Hazard("", trap, (Effect("poison"),), rescue)))  # The poison marks a failure.
    return chances(lambda dice: [_how_it_went(saga.clone().advance(dice))])


def _how_it_went(news: Iterable[Event]) -> TrapResult:
    kinds = set(map(type, news))
    if events.Hanging in kinds:
        return "lost" if events.Poisoned in kinds else "rescued"
    return "fails" if events.Poisoned in kinds else "passes"
