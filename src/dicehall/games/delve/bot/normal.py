"""A sensible adventurer: heals in time, spends charges on what is worth them, and knows when to run."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Any, TypeVar

from dicehall.bots import Bot
from dicehall.engine import Move
from dicehall.games.delve.bot.answers import answer
from dicehall.games.delve.bot.help import help_out
from dicehall.games.delve.bot.risks import (
    FOLLOWER_PRICE,
    blow_price,
    crossing_price,
    flight_price,
    is_keeper,
    reserves,
    room_price,
)
from dicehall.games.delve.bot.routes import Route, Scout
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold, Retreat
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Go, Jump, Slip
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE
from dicehall.games.delve.rules.model.hero import Figure, groups
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.party.arranging import GiveUp, Lead, Rejoin
from dicehall.games.delve.rules.party.free_moves import Give
from dicehall.games.delve.rules.turn import WhatNow
from dicehall.games.delve.rules.view import DelveView, HeroView

M = TypeVar("M", bound=Move)

_WORTH_A_DETOUR = 1.5
"""Lives."""


class NormalBot(Bot[DelveView]):
    def choose(self, view: DelveView, moves: Sequence[Move]) -> Move:
        if not isinstance(view.prompt, WhatNow):
            return answer(view, moves)
        helps = [move for move in moves if not isinstance(move, Foresee)] or moves  # That waits for a route.
        if move := help_out(view, helps) or next((m for m in moves if isinstance(m, Rejoin)), None):
            return move
        for group in _groups(view, moves):
            if move := group.act():
                return move
        return GiveUp() if view.seat == view.leader else self.random.choice(moves)

    def volunteer(self, view: DelveView, moves: Sequence[Move]) -> Move | None:
        """As a companion it helps, and if it is cut off from its people it looks after itself."""
        if not isinstance(view.prompt, WhatNow):
            return None
        return help_out(view, moves) or next(filter(None, (g.catch_up() for g in _groups(view, moves))), None)


def _groups(view: DelveView, moves: Sequence[Move]) -> list["_Group"]:
    """A burglar comes first, then those in a fight, then those who carry the treasure."""
    kinds: dict[type[Move], list[Any]] = {}
    for move in moves:
        kinds.setdefault(type(move), []).append(move)
    found = [_Group(view, heroes, kinds) for heroes in groups(view.heroes)]
    if len(found) == 1:
        return found
    return sorted(
        found, key=lambda group: (not group.way_back(), not group.room.foes, not group.has_treasure)
    )


class _Group:
    def __init__(self, view: DelveView, heroes: list[HeroView], kinds: dict[type[Move], list[Any]]) -> None:
        self.view, self.heroes, self.kinds = view, heroes, kinds
        self.ids = {hero.id for hero in heroes}
        self.whole = all(hero.id in self.ids or not hero.lives for hero in view.heroes)
        self.room = view.rooms[heroes[0].room]
        self.has_treasure = any(TREASURE in hero.things for hero in heroes)

    @cached_property
    def careful(self) -> Scout:
        return Scout(self.view, self.heroes, limit=0.7 * reserves(self.heroes))

    @cached_property
    def price(self) -> float:
        return room_price(self.heroes, self.room)

    def act(self) -> Move | None:
        if talks := self._listed(Talk):
            return max(talks, key=lambda talk: self.view.heroes[talk.hero].bonuses["charisma"])
        if self.room.foes:
            trick = self._slip_home() or self._slip_past() or self._make_off()
            return trick or (self._flight() if self._should_run() else None) or self._fight()
        if back := self.way_back():
            return back
        openings = self._listed(Unlock)
        if free := [unlock for unlock in openings if unlock.opener != "destruction"]:
            return free[0]
        route = (
            self.careful.plan(self.room.id)
            or Scout(self.view, self.heroes).plan(self.room.id)
            or Scout(self.view, self.heroes, blasting=True).plan(self.room.id)
        )
        if route is None:
            return next((jump for jump in self._listed(Jump) if self._is_locked(jump.exit)), None)
        if not route.exits:
            return next((unlock for unlock in openings if isinstance(unlock.target, str)), None)
        return self._follow(route)

    def way_back(self) -> Move | None:
        """One who has slipped past a keeper for the treasure brings it to the friends who stand before it."""
        if not self.has_treasure or self.room.foes or len(self.room.exits) > 1:
            return None
        behind = self.room.exits[0].to if self.room.exits else None
        waiting = behind is not None and self.view.rooms[behind].foes and self.view.present(behind)
        return self._go(Exit(self.room.id, 0)) if waiting else None

    def catch_up(self) -> Move | None:
        """Only a group of bots is offered these moves, so this never picks a person's route."""
        if self.room.foes:
            hard = self.price > 0.4 * reserves(self.heroes)
            return (self._flight() if hard else None) or self._fight()
        people = {hero.room for hero in self.view.heroes if hero.lives and not hero.bot}
        if self.heroes[0].apart or not people:
            return None
        route = self.careful.search(self.room.id, lambda room: room.id in people)
        return self._go(Exit(self.room.id, route.exits[0].number)) if route and route.exits else None

    def _listed(self, kind: type[M]) -> list[M]:
        moves = self.kinds.get(kind, [])
        return moves if not moves or self.whole else [move for move in moves if self._is_ours(move)]

    def _is_ours(self, move: Move) -> bool:
        if isinstance(move, Flee | Retreat):
            return move.room == self.room.id
        return (
            move.figure.hero if isinstance(move, Fight | Lead | Hold) else getattr(move, "hero", None)
        ) in self.ids

    def _is_locked(self, exit: Exit) -> bool:
        way = self.room.exits[exit.number]
        return way.lock is not None and way.to is None

    # Fighting.

    def _fight(self) -> Move | None:
        fights = self._listed(Fight)
        foes = [foe for foe in self.room.foes if any(fight.slot == foe.slot for fight in fights)]
        if not foes:
            return None
        foe = min(foes, key=lambda foe: (foe.monster.strength, foe.lives))
        return min(
            (fight for fight in fights if fight.slot == foe.slot),
            key=lambda fight: blow_price(self.heroes, self.room, fight.figure, foe),
        )

    def _should_run(self) -> bool:
        """From a fight that looks lost, or dear and needless, if there is something safer left to try."""
        price, back = self.price, self.heroes[0].came_by
        if self.room.wanderers or back is None:
            return False
        behind = self.room.exits[back].to
        if price >= self.careful.limit:
            return price == inf or (behind is not None and self.careful.explore(behind) is not None)
        blasts = sum(hero.charges.get("destruction", 0) for hero in self.heroes)  # `price` has them free.
        spared = price + min(price, blasts / 2) - (0 if self._listed(Retreat) else flight_price(self.heroes))
        if spared < _WORTH_A_DETOUR or behind is None or self.room.has_treasure or self._faces_keeper():
            return False
        other = self.careful.plan(behind)
        return other is not None and other.price < spared and all(e.to != self.room.id for e in other.exits)

    def _faces_keeper(self) -> bool:
        return any(is_keeper(foe.monster) for foe in self.room.foes)

    def _flight(self) -> Move | None:
        dear = flight_price(self.heroes) > FOLLOWER_PRICE
        decoys = [hold for hold in self._listed(Hold) if hold.figure.follower and dear]
        ways: list[Move] = [*self._listed(Retreat), *self._listed(Blink), *decoys, *self._listed(Flee)]
        return ways[0] if ways else None

    def _slip_home(self) -> Move | None:
        for slip in self._listed(Slip):
            carrier = self.view.heroes[slip.hero]
            if TREASURE in carrier.things:
                route = Scout(self.view, [carrier]).search(self.room.id, lambda room: room.id == OUTSIDE)
                close = route and (
                    len(self.heroes) == 1 or len(route.exits) <= carrier.charges["invisibility"]
                )
                if route and close and route.exits[0].number == slip.exit.number:
                    return slip
        return None

    def _slip_past(self) -> Move | None:
        """A keeper with no treasure in sight may be lying in front of it."""
        slips = [slip for slip in self._listed(Slip) if self.room.exits[slip.exit.number].to is None]
        if not slips or len(self.heroes) == 1 or not self._faces_keeper():
            return None
        found = self.view.carrier() or any(room.has_treasure for room in self.view.rooms.values())
        return slips[0] if not found and self.price > reserves(self.heroes) / 3 else None

    def _make_off(self) -> Move | None:
        """The burglar hands the treasure to those who can flee homewards, and holds the keeper off."""
        if not self.has_treasure or len({hero.came_by for hero in self.heroes}) == 1:
            return None
        if not self._faces_keeper() or self.price < reserves(self.heroes) / 3:
            return None
        home = Scout(self.view, self.heroes).search(self.room.id, lambda room: room.id == OUTSIDE)
        runners = {hero.id for hero in self.heroes if home and hero.came_by == home.exits[0].number}
        if any(TREASURE in self.view.heroes[id].things for id in runners):
            holds = self.kinds.get(Hold, [])
            return next((hold for hold in holds if hold.figure.hero in self.ids - runners), None)
        return next((g for g in self._listed(Give) if g.thing == TREASURE and g.to in runners), None)

    # Travelling.

    def _follow(self, route: Route) -> Move | None:
        exit = Exit(self.room.id, route.exits[0].number)
        if route.exits[0].lock is not None:
            return next((unlock for unlock in self._listed(Unlock) if unlock.target == exit), None)
        if (
            self.has_treasure
            and route.exits[-1].to == OUTSIDE
            and (move := self._jump(route) or self._hand_on())
        ):
            return move
        return self._look_first(exit) or self._better_lead() or self._go(exit)

    def _jump(self, home: Route) -> Move | None:
        """A jump spares two rooms' obstacles and the second's monsters, so it waits for the worst."""
        jumps = [jump for jump in self._listed(Jump) if jump.exit.number == home.exits[0].number]
        if not jumps or len(home.exits) <= 2:
            return None
        rooms = [self.room, *(self.view.rooms[exit.to] for exit in home.exits[:-2] if exit.to)]
        spared = [
            crossing_price(self.heroes, near)
            + crossing_price(self.heroes, far)
            + room_price(self.heroes, far)
            for near, far in pairwise(rooms)
        ]
        better = sum(later > spared[0] for later in spared)
        return jumps[0] if better < self.view.heroes[jumps[0].hero].charges["teleportation"] else None

    def _hand_on(self) -> Move | None:
        """Whoever dies on an obstacle leaves the treasure on the wrong side of it."""
        if self.room.obstacle is None:
            return None
        heroes = self.view.heroes
        gives = (g for g in self._listed(Give) if g.thing == TREASURE and g.to in self.ids)
        return next((g for g in gives if heroes[g.hero].lives == 1 < heroes[g.to].lives), None)

    def _look_first(self, exit: Exit) -> Move | None:
        """Foresight is for the door that is about to be opened, when another could be opened instead.

        One look is enough for a fork: the next is kept for the next fork.
        """
        if any(way.to and not self.view.rooms[way.to].entered for way in self.room.exits):
            return None
        looks = [look for look in self._listed(Foresee) if look.exit == exit]
        if not looks or self.room.exits[exit.number].tracks is not None:
            return None
        return looks[0] if sum(way.to is None and not way.lock for way in self.room.exits) > 1 else None

    def _go(self, exit: Exit) -> Move | None:
        return next((go for go in self._listed(Go) if go.exit == exit), None)

    def _better_lead(self) -> Move | None:
        leads = self._listed(Lead)
        figures = [f for f in self.view.order if f.hero in self.ids]
        best = max(
            (f for f in figures if not f.follower or self.view.heroes[f.hero].followers), key=self._wariness
        )
        return next((lead for lead in leads if lead.figure == best), None)

    def _wariness(self, figure: Figure) -> float:
        hero = self.view.heroes[figure.hero]
        if figure.follower:
            return 0.9  # Better a follower on a trap than a hero with no eye for it.
        return (
            -9
            if hero.lives == 1
            else hero.bonuses["perception"] + ("stealth" in hero.skills) + hero.lives / 10
        )
