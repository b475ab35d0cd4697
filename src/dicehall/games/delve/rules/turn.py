"""The standing question of a delve, and the one list of what each group may do."""

from functools import lru_cache
from typing import ClassVar, Final

from dicehall.engine import Dice, Move, Offers, Prompt, Task
from dicehall.games.delve.rules.combat.fights import Blast, Fight, HoldFire
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold, Retreat, ways_back
from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.events import Began
from dicehall.games.delve.rules.exploration.locks import list_openings
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.exploration.tracks import Foresee, unseen_exits
from dicehall.games.delve.rules.exploration.travel import Go, Jump, Slip, may_jump
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.model.hero import FOLLOWERS_OF, HEROES, Figure, Hero, groups
from dicehall.games.delve.rules.model.room import Container, Exit, Room
from dicehall.games.delve.rules.offers import HeroMove, deal
from dicehall.games.delve.rules.party.arranging import GiveUp, Lead, Part, Rejoin
from dicehall.games.delve.rules.state import Delve

_SPELLS: Final = frozenset({"teleportation", "invisibility", "foresight"})


class Begin(Task[Delve], frozen=True):
    """D6: the heroes stand outside."""

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.see(OUTSIDE).entered = True
        delve.tell(Began())
        delve.then(Settle(OUTSIDE), WhatNow())


class WhatNow(Prompt[Delve], frozen=True):
    """D7: groups act in any order, one move at a time."""

    repeats: ClassVar[bool] = True
    always_asks: ClassVar[bool] = True

    def offers(self, delve: Delve) -> Offers:
        offers = Offers((), {0: []})
        for group in groups(delve.heroes):
            first = group[0]
            room = delve.rooms[first.room]
            shared: list[Move] = []
            own: list[HeroMove] = []
            if room.lives:
                list_fighting(delve, room, group, shared, own)
            else:
                shared += _walks(first.id, room.id, len(room.exits), room.locked)
                if room.locked:
                    for lock in room.locked:
                        list_openings(delve, room, group, lock, shared, own)
            for hero in group:
                if hero.charges and not _SPELLS.isdisjoint(hero.charges) and not room.holds(hero.id):
                    list_spells(delve, room, hero, shared, own)
            if room.parleys and not room.wanderers:
                list_talks(room, group, shared, own)
            stuck = not (shared or own)
            if len(group) > 1 or first.followers:
                list_arranging(delve, room, group, shared, own)
            if first.apart and len(delve.present(room.id)) > 1:
                own.append(Rejoin(first.id))
            deal(delve, offers, group, shared, own, stuck)
        if not offers.waiting:
            offers.waiting = (leader := delve.leader(delve.living()),)
            offers.moves.setdefault(leader, []).append(GiveUp())
        return offers


# Each list below adds to `shared`, which goes to the group's leader, and to `own`, which goes to the hero
# who would make the move. This is the hottest code in the game, so it loops where a comprehension would
# read better: on Python 3.11 each comprehension costs a call.


def free_figures(room: Room, group: list[Hero]) -> list[Figure]:
    figures = []
    for hero in group:
        if room.snared is None or not room.holds(hero.id):
            figures.append(HEROES[hero.id])
        if hero.followers:
            figures.append(FOLLOWERS_OF[hero.id])
    return figures


def list_fighting(
    delve: Delve, room: Room, group: list[Hero], shared: list[Move], own: list[HeroMove]
) -> None:
    figures = free_figures(room, group)
    slots = _slots(room.lives)
    for slot in slots:
        for figure in figures:
            shared.append(Fight(figure, slot))
    if runners := ways_back(delve, room, group):
        if room.unseen and any(hero.id in room.unseen for hero, _ in runners):
            shared.append(Retreat(room.id))
        shared.append(Flee(room.id))
        for figure in figures:
            if figure.follower or len(runners) > 1 or runners[0][0].id != figure.hero:
                shared.append(Hold(figure))
    if len(figures) > 1:
        for hero in group:
            if "archery" in hero.skills and not room.holds(hero.id):
                own.append(HoldFire(hero.id, not hero.holds_fire))
    for hero in group:
        if "destruction" in hero.charges and not room.holds(hero.id):
            for slot in slots:
                own.append(Blast(hero.id, slot))


@lru_cache(maxsize=4096)
def _slots(lives: tuple[int, ...]) -> tuple[int, ...]:
    """Of the monsters that still stand."""
    return tuple(slot for slot, left in enumerate(lives) if left)


@lru_cache(maxsize=4096)
def _walks(hero: int, room: str, exits: int, locked: tuple[int | Container, ...]) -> tuple[Go, ...]:
    """The newest exit comes first, so that even a player who always takes the first move gets on."""
    return tuple(Go(hero, Exit(room, number)) for number in reversed(range(exits)) if number not in locked)


def list_spells(delve: Delve, room: Room, hero: Hero, shared: list[Move], own: list[HeroMove]) -> None:
    exits = [Exit(room.id, number) for number in range(len(room.exits))]
    if "teleportation" in hero.charges:
        if not room.lives:
            shared += [Jump(hero.id, exit) for exit in exits if may_jump(delve, exit)]
        elif ways_back(delve, room, delve.group(hero)):
            shared.append(Blink(hero.id))
    if "invisibility" in hero.charges and room.lives:
        own += [Slip(hero.id, exit) for exit in exits if exit.number not in room.locked]
    if "foresight" in hero.charges:
        own += [Foresee(hero.id, exit) for exit in unseen_exits(delve, room)]


def list_talks(room: Room, group: list[Hero], shared: list[Move], own: list[HeroMove]) -> None:
    for offer in room.parleys:
        for hero in group:
            if not room.holds(hero.id):
                shared.append(Talk(hero.id, offer))
                if "hypnosis" in hero.charges:
                    own.append(Hypnotise(hero.id, offer))


def list_arranging(
    delve: Delve, room: Room, group: list[Hero], shared: list[Move], own: list[HeroMove]
) -> None:
    front = delve.front(group)
    for figure in free_figures(room, group):
        if figure != front:
            shared.append(Lead(figure))
    if len(group) > 1 and not room.lives:
        for hero in group:
            own.append(Part(hero.id))
