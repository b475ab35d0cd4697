"""Why a party gave up: the first thing that barred its best way on, judged with the whole dungeon in view."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Literal, NamedTuple

from dicehall.games.delve.bot.risks import chance, fight_price
from dicehall.games.delve.bot.routes import Scout
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE, Thing
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import DelveView

Cause = Literal["monster", "lock", "secret", "obstacle", "no-way", "open"]


class DeadEnd(NamedTuple):
    cause: Cause
    room: str
    lock: str = ""


def dead_end(delve: Delve) -> DeadEnd:
    return _Survey(delve).dead_end()


class _Survey:
    def __init__(self, delve: Delve) -> None:
        self.delve, self.plans, living = delve, delve.content.rooms, delve.living()
        self.carrier = next((hero for hero in living if TREASURE in hero.things), None)
        first = self.carrier or living[0]
        view, ids = delve.view(first.seat), {hero.id for hero in delve.group(first)}
        assert isinstance(view, DelveView)
        self.start, self.group = first.room, [hero for hero in view.heroes if hero.id in ids]
        self.scout = Scout(view, self.group, blasting=True)

    def dead_end(self) -> DeadEnd:
        delve, treasure = self.delve, self.delve.content.treasure
        dropped = next((id for id, room in delve.rooms.items() if TREASURE in room.floor), None)
        found = self._first_bar(OUTSIDE if self.carrier else dropped or treasure.room)
        if found is None and not (self.carrier or dropped) and not self.scout.opens(treasure.lock):
            found = DeadEnd("lock", treasure.room, str(treasure.lock))
        return self._root_of(found, set()) if found else DeadEnd("open", self.start)

    def _root_of(self, found: DeadEnd, tried: set[str]) -> DeadEnd:
        """A lock is not to blame if its key lies behind something else."""
        if found.cause != "lock" or found.lock in tried:
            return found
        key = Thing("key", found.lock)
        for id, plan in self.plans.items():
            seen = self.delve.rooms.get(id)
            there = key in (seen.floor if seen else plan.finds) or (plan.chest and key in plan.chest.finds)
            if there and (bar := self._first_bar(id)) and bar.lock != found.lock:
                return self._root_of(bar, tried | {found.lock})
        return found

    def _first_bar(self, goal: str) -> DeadEnd | None:
        """On the way that has the fewest."""
        order, done = count(), set[str]()
        queue: list[tuple[int, int, str, tuple[DeadEnd, ...]]] = [
            (0, next(order), self.start, tuple(self._guards(self.start)))
        ]
        while queue:
            _, _, id, bars = heappop(queue)
            if id in done:
                continue
            done.add(id)
            if id == goal:
                return next(iter(bars), None)
            for beyond, more in self._ways(id):
                ahead = (*bars, *more, *self._guards(beyond))
                heappush(queue, (len(ahead), next(order), beyond, ahead))
        return DeadEnd("no-way", self.start)

    def _guards(self, id: str) -> Iterator[DeadEnd]:
        seen, plan = self.delve.rooms.get(id), self.plans[id]
        foes = (
            zip(self.delve.monsters(seen), seen.lives, strict=False)
            if seen
            else zip(plan.monsters, plan.lives, strict=True)
        )
        if fight_price(self.group, list(foes)) == inf:
            yield DeadEnd("monster", id)

    def _ways(self, id: str) -> Iterator[tuple[str, tuple[DeadEnd, ...]]]:
        delve, obstacle, crossing = self.delve, self.plans[id].obstacle, list[DeadEnd]()
        if obstacle and obstacle.falls_to:
            yield obstacle.falls_to, (DeadEnd("obstacle", id),)  # Nobody sets out to fall.
            if not any(chance(obstacle.difficulty, hero.bonuses["agility"]) for hero in self.group):
                crossing.append(DeadEnd("obstacle", id))
        for number in self.plans[id].passages:
            passage, bars = delve.content.passages[number], list(crossing)
            if passage.secret is not None and number not in delve.found:
                bars.append(DeadEnd("secret", id))
            if not self.scout.opens(lock := delve.lock_on(number)):
                bars.append(DeadEnd("lock", id, str(lock)))
            yield passage.beyond(id), tuple(bars)
