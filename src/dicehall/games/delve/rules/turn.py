"""The standing question of a delve, and the one list of what each group may do."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from dicehall.engine import Dice, Move, Offers, Prompt, Task
from dicehall.games.delve.rules.content import OUTSIDE
from dicehall.games.delve.rules.deal import HeroMove, commander, deal_own
from dicehall.games.delve.rules.events import Began
from dicehall.games.delve.rules.fights import Blast, Fight, HoldFire
from dicehall.games.delve.rules.flight import Blink, Flee, Hold, Retreat, ways_back
from dicehall.games.delve.rules.hero import FOLLOWERS_OF, HEROES, Figure, Hero
from dicehall.games.delve.rules.locks import list_openings
from dicehall.games.delve.rules.parley import Hypnotise, Talk
from dicehall.games.delve.rules.party import GiveUp, Lead, Part, Rejoin
from dicehall.games.delve.rules.room import Exit, Room
from dicehall.games.delve.rules.settle import Settle
from dicehall.games.delve.rules.tracks import Foresee, unseen_exits
from dicehall.games.delve.rules.travel import Go, Jump, Slip, may_jump

if TYPE_CHECKING:
    from dicehall.games.delve.rules.state import Delve


class Begin(Task, frozen=True):
    """D6: the heroes stand outside."""

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.see(OUTSIDE).entered = True
        delve.tell(Began())
        delve.then(Settle(OUTSIDE), WhatNow())


class WhatNow(Prompt, frozen=True):
    """D7: groups act in any order, one move at a time."""

    repeats: ClassVar[bool] = True
    always_asks: ClassVar[bool] = True

    def offers(self, delve: Delve) -> Offers:
        groups: dict[str | int, list[Hero]] = {}
        for hero in delve.heroes:
            if hero.lives:
                groups.setdefault(hero.id if hero.apart else hero.room, []).append(hero)
        offers = Offers((), {0: []})
        for group in groups.values():
            offer_to_group(delve, offers, group)
        if not offers.waiting:
            offers.waiting = (leader := delve.leader(delve.living()),)
            offers.moves.setdefault(leader, []).append(GiveUp())
        return offers


def offer_to_group(delve: Delve, offers: Offers, group: list[Hero]) -> None:
    """`shared` moves go to the group's leader, and `own` ones to the hero who would make them."""
    room = delve.rooms[group[0].room]
    shared: list[Move] = []
    own: list[HeroMove] = []
    free = group if room.snared is None else [hero for hero in group if not room.holds(hero.id)]
    figures = [HEROES[hero.id] for hero in free]
    for hero in group:
        if hero.followers:
            figures.append(FOLLOWERS_OF[hero.id])

    if room.lives:
        list_fighting(delve, room, free, figures, shared, own)
    else:
        list_exploring(delve, room, group, shared, own)
    if room.parleys and not room.wanderers:
        shared += [Talk(hero.id, offer) for offer in room.parleys for hero in free]
        own += [Hypnotise(h.id, offer) for offer in room.parleys for h in free if "hypnosis" in h.charges]
    for hero in free:
        if "foresight" in hero.charges:
            own += [Foresee(hero.id, exit) for exit in unseen_exits(delve, room)]
    can_act = bool(shared or own)
    list_arranging(delve, room, group, figures, shared, own)

    seat = delve.leader(group)
    offers.moves.setdefault(seat, []).extend(shared)
    deal_own(delve, offers, own)
    if seat in delve.bots and (person := commander(delve, room.id)) is not None:
        # Bots on their own may act, but the table waits for the person, who may also order them.
        offers.moves.setdefault(person, []).extend(shared)
        seat = person
    if can_act and seat not in offers.waiting and offers.moves[seat]:
        offers.waiting += (seat,)


def list_fighting(
    delve: Delve, room: Room, free: list[Hero], figures: list[Figure], shared: list[Move], own: list[HeroMove]
) -> None:
    slots = [slot for slot, lives in enumerate(room.lives) if lives]
    shared += [Fight(figure, slot) for slot in slots for figure in figures]
    runners = [hero.id for hero, _ in ways_back(delve, room, free)]
    if runners:
        if room.unseen and any(hero in runners for hero in room.unseen):
            shared.append(Retreat(room.id))
        shared.append(Flee(room.id))
        shared += [Hold(figure) for figure in figures if figure.follower or runners != [figure.hero]]
    for hero in free:
        if charges := hero.charges:
            if "destruction" in charges:
                own += [Blast(hero.id, slot) for slot in slots]
            if "teleportation" in charges and runners:
                shared.append(Blink(hero.id))
            if "invisibility" in charges:
                open_exits = [n for n, passage in enumerate(room.exits) if delve.lock_on(passage) is None]
                own += [Slip(hero.id, Exit(room.id, number)) for number in open_exits]
        if "archery" in hero.skills and len(figures) > 1:
            own.append(HoldFire(hero.id, not hero.holds_fire))


def list_exploring(
    delve: Delve, room: Room, group: list[Hero], shared: list[Move], own: list[HeroMove]
) -> None:
    # The newest exit comes first, so that even a player who always takes the first move gets on.
    for number in range(len(room.exits) - 1, -1, -1):
        exit = Exit(room.id, number)
        if delve.lock_on(room.exits[number]) is None:
            shared.append(Go(group[0].id, exit))
        else:
            list_openings(delve, room, group, exit, shared, own)
    if room.chest_shut:
        list_openings(delve, room, group, "chest", shared, own)
    if room.caged:
        list_openings(delve, room, group, "cage", shared, own)
    for hero in group:
        if "teleportation" in hero.charges:
            exits = [Exit(room.id, number) for number in range(len(room.exits))]
            shared += [Jump(hero.id, exit) for exit in exits if may_jump(delve, exit)]


def list_arranging(
    delve: Delve,
    room: Room,
    group: list[Hero],
    figures: list[Figure],
    shared: list[Move],
    own: list[HeroMove],
) -> None:
    if len(figures) > 1:
        front = delve.front(group)
        shared += [Lead(figure) for figure in figures if figure != front]
    if len(group) > 1:
        if not room.lives:
            own += [Part(hero.id) for hero in group]
    elif group[0].apart and len(delve.present(room.id)) > 1:
        own.append(Rejoin(group[0].id))
