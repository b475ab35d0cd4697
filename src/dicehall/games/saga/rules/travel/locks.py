"""W25, W26: locks on doors and chests."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.sheet import Sheet, skill_in
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.almanac import Craft, Text
from dicehall.games.saga.rules.model.campaign import Cell, Chest, Lock, Need
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import strength_of
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import holds
from dicehall.games.saga.rules.story.effects import apply
from dicehall.games.saga.rules.story.here import here
from dicehall.games.saga.rules.story.marks import mark, marked
from dicehall.games.saga.rules.travel.clock import pass_time
from dicehall.games.saga.rules.travel.plan import known_ways, lock_on

OPENS = 5
BOTCHED = OPENS - 5


class Latch(NamedTuple):
    key: str
    lock: Lock
    chest: Chest | None = None


def latches(saga: Saga, party: Party) -> dict[Cell | None, Latch]:
    """The locks here, under the place that each door leads to, or `None` for the chest."""
    at = here(saga, party)
    chests = {at.spot: at.room.chest} if at.room and at.room.chest else {}
    chests |= {f"{at.spot}+{number}": chest for number, chest in enumerate(saga.locks.get(at.spot, ()))}
    found: dict[Cell | None, Latch] = {}
    for key, chest in chests.items():  # The GM's latest comes first.
        if not marked(saga, "opened", key):
            found[None] = Latch(key, chest.lock, chest)
    for way in known_ways(party, at, party.room) if party.room is not None else ():
        if (lock := lock_on(saga, way)) is not None:
            found[way.to] = Latch(way.key, lock)
    return found


def spring(saga: Saga, party: Party, hero: Hero, latch: Latch, dice: Dice, key: Text | None = None) -> None:
    mark(saga, party, "opened", latch.key)
    saga.report(party, events.Unlocked(key))
    if latch.chest is not None:
        apply(saga, party, hero, latch.chest.effects, dice)


def forcing_bonus(sheet: Sheet, strength: int) -> int:
    return sheet.attributes["strength"] - strength


def picking_bonus(sheet: Sheet, crafts: Mapping[str, Craft], resistance: int) -> int:
    """With no lockpick the tool counts 0, so that a jammed lock never ends the story."""
    tool = strength_of(sheet.lockpick, sheet.items) if sheet.lockpick else 0
    return sheet.attributes["dexterity"] + tool + skill_in(sheet.hero, "locks", crafts) - resistance


class Force(Deed, frozen=True):
    to: Cell | None

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        latch = latches(saga, party)[self.to]
        bonus = forcing_bonus(saga.sheet(hero), latch.lock.strength)
        roll = saga.check(hero, "forcing", bonus, OPENS, dice, BOTCHED + 1)
        saga.report(party, events.LockTried(hero.id, True, roll))
        if roll.passed:
            spring(saga, party, hero, latch, dice)
        elif roll.total <= BOTCHED:
            mark(saga, party, "jammed", latch.key)
            saga.report(party, events.Jammed())
        pass_time(saga, party, 1)


class PickLock(Deed, frozen=True):
    to: Cell | None

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        latch, sheet = latches(saga, party)[self.to], saga.sheet(hero)
        bonus = picking_bonus(sheet, saga.almanac.crafts, latch.lock.resistance)
        roll = saga.check(hero, "picking", bonus, OPENS, dice, BOTCHED + 1)
        saga.report(party, events.LockTried(hero.id, False, roll))
        if roll.passed:
            spring(saga, party, hero, latch, dice)
        elif roll.total <= BOTCHED and (pick := sheet.lockpick) is not None:
            hero.alter(pick, replace(pick, broken=True))
            saga.report(party, events.Broke(hero.id, saga.almanac.items[pick.item].name))
        pass_time(saga, party, 1)


class TurnKey(Deed, frozen=True):
    to: Cell | None

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        latch = latches(saga, party)[self.to]
        spring(saga, party, hero, latch, dice, saga.almanac.items[latch.lock.key or ""].name)
        pass_time(saga, party, 1)


def lock_moves(saga: Saga, party: Party, hero: Hero) -> list[Move]:
    moves: list[Move] = []
    for to, (key, lock, _) in latches(saga, party).items():
        if lock.key is not None and holds(saga, party, [Need("has", lock.key)]):
            moves.append(TurnKey(hero.id, to))
            continue
        moves.append(PickLock(hero.id, to))
        if not marked(saga, "jammed", key):
            moves.append(Force(hero.id, to))
    return moves
