"""One plain way to play a known dungeon: keep together, call at some rooms, fetch the treasure, never flee.

It only picks among the listed moves, so whatever it wins, the best play wins too. It treats like positions
alike, and so meets few enough of them for its chance to be worked out.
"""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Final

from dicehall.engine import Move
from dicehall.games.delve.bot.answers import answer
from dicehall.games.delve.bot.risks import chance
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.content import ELIXIR, OUTSIDE, TREASURE, Dungeon, Thing
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.room import Exit, Room
from dicehall.games.delve.rules.model.skills import open_picks
from dicehall.games.delve.rules.party.boons import Bless, Learn
from dicehall.games.delve.rules.party.free_moves import DrinkElixir, Give, Heal, UsePotion
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.views.view_builder import look

_PICKS: Final = ("berserker", "fencing", "destruction", "endurance", "pet", "minions", "leadership")
"""The most useful first."""
_PRIZES: Final = {"boon": 3, "elixir": 3, "charm": 1, "potion": 1, "heal": 0.5, "key": 0.5}
_MOST_STOPS: Final = 12
_WORTH_A_CHARGE: Final = 5
"""The least strength."""
_STEP: Final = 0.3
"""In lives, like every price here. Wanderers make even an empty room cost something."""


def stops(dungeon: Dungeon) -> list[str]:
    """The rooms that may be worth a detour, the richest first."""
    worth = {}
    for id, plan in dungeon.rooms.items():
        gifts = [thing for parley in plan.parleys for thing in parley.gives]
        boxed = [thing for box in (plan.cache, plan.chest) if box for thing in box.finds]
        worth[id] = sum(_PRIZES.get(thing.kind, 0) for thing in (*plan.finds, *gifts, *boxed))
    rooms = [id for id in worth if worth[id] and id not in (OUTSIDE, dungeon.treasure.room)]
    return sorted(rooms, key=lambda id: -worth[id])[:_MOST_STOPS]


class Raid:
    def __init__(self, stops: Sequence[str] = ()) -> None:
        self.stops = tuple(stops)

    def choose(self, delve: Delve) -> Move | None:
        """Nothing if the party is split, or can find no way on."""
        moves, party = delve.moves(0), delve.living()
        if len(delve.agenda) > 1:
            return _pick(delve, moves) or answer(look(delve, 0), moves)
        room = delve.rooms[party[0].room]
        if any(hero.room != room.id or hero.apart for hero in party):
            return None
        if ready := next(_preparations(delve, party, moves), None):
            return ready
        return _attack(delve, room, party, moves) if room.lives else self._walk(delve, room, party, moves)

    def _walk(self, delve: Delve, room: Room, party: list[Hero], moves: Sequence[Move]) -> Move | None:
        if any(TREASURE in hero.things for hero in party):
            exit = _way(delve, room, party, lambda there: there.id == OUTSIDE)
        else:
            exit = _way(delve, room, party, lambda there: there.id in self.stops and not there.entered)
            opens = _opens(party, delve.content.treasure.lock)
            exit = exit or _way(
                delve,
                room,
                party,
                lambda there: TREASURE in there.floor or (opens and "cage" in there.locked),
            )
        return next((move for move in moves if isinstance(move, Go) and move.exit == exit), None)


def _rank(skills: Sequence[str]) -> int:
    return min((_PICKS.index(skill) for skill in skills if skill in _PICKS), default=len(_PICKS))


def _promise(hero: Hero) -> int:
    return _rank(open_picks(hero.hero_class, hero.skills))


def _pick(delve: Delve, moves: Sequence[Move]) -> Move | None:
    if pupils := [move for move in moves if isinstance(move, Bless)]:
        return min(pupils, key=lambda bless: _promise(delve.heroes[bless.hero]))
    lessons = [move for move in moves if isinstance(move, Learn)]
    return min(lessons, key=lambda learn: _rank([learn.skill]), default=None)


def _preparations(delve: Delve, party: list[Hero], moves: Sequence[Move]) -> Iterator[Move]:
    """What is worth doing before any blow or step."""
    talks = []
    for move in moves:
        if isinstance(move, Heal | UsePotion):
            if delve.heroes[move.on].lives == 1:
                yield move
        elif isinstance(move, Give):
            if (keeper := _keeper(party, move.thing)) and move.to == keeper.id:
                yield move
        elif isinstance(move, DrinkElixir):
            if move.hero == min(party, key=_promise).id:
                yield move
        elif isinstance(move, Hypnotise) or (isinstance(move, Unlock) and move.opener != "destruction"):
            yield move
        elif isinstance(move, Talk):
            talks.append(move)
    if talks:
        yield max(talks, key=lambda talk: delve.heroes[talk.hero].bonus("charisma"))


def _keeper(party: list[Hero], thing: Thing) -> Hero | None:
    if thing == ELIXIR:
        return min(party, key=_promise)
    if thing == Thing("charm", "combat"):
        return max(party, key=lambda hero: ("fencing" in hero.skills, hero.max_lives))
    return None


def _attack(delve: Delve, room: Room, party: list[Hero], moves: Sequence[Move]) -> Move | None:
    """Charges are kept for the strongest monsters, and last lives for when there are no others."""
    monsters = delve.monsters(room)
    slot = next(slot for slot, lives in enumerate(room.lives) if lives)
    archers = {hero.id for hero in party if "archery" in hero.skills}

    def fitness(fight: Fight) -> tuple[bool, bool, int]:
        hero = delve.heroes[fight.figure.hero]
        if fight.figure.follower:
            return True, False, hero.id in archers
        return hero.lives > 1, "berserker" in hero.skills, hero.bonus("combat") + bool(archers - {hero.id})

    fights = [move for move in moves if isinstance(move, Fight) and move.slot == slot]
    if blast := next((move for move in moves if isinstance(move, Blast) and move.slot == slot), None):
        guards = delve.rooms[delve.content.treasure.room]
        strongest = max((monster.strength for monster in delve.monsters(guards)), default=0)
        dire = all(hero.lives == 1 for hero in party)
        if dire or monsters[slot].strength >= max(_WORTH_A_CHARGE, strongest if guards.lives else 0):
            return blast
    return max(fights, key=fitness, default=None)


def _opens(party: list[Hero], lock: str | None) -> bool:
    return lock is None or any("lockpicking" in h.skills or Thing("key", lock) in h.things for h in party)


def _way(delve: Delve, start: Room, party: list[Hero], is_goal: Callable[[Room], bool]) -> Exit | None:
    """The first step of the cheapest walk to a goal, if there is one elsewhere."""
    if not any(map(is_goal, delve.rooms.values())):
        return None
    bonus = max(hero.bonus("combat") for hero in party)
    queue, done = [(0.0, start.id, -1)], set()
    while queue:
        price, id, first = heappop(queue)
        if id in done:
            continue
        done.add(id)
        room, plan = delve.rooms[id], delve.content.rooms[id]
        if first >= 0 and is_goal(room):
            return Exit(start.id, start.exits.index(first))
        if plan.obstacle and first >= 0:
            price += len(party) * (1 - chance(plan.obstacle.difficulty))
        for passage in plan.passages:
            lock, beyond = delve.lock_on(passage), delve.content.passages[passage].beyond(id)
            hidden = passage not in room.exits
            if beyond not in done and _opens(party, lock) and not (hidden and room.entered):
                toll = _STEP * (1 + hidden) + _danger(delve, delve.rooms[beyond], bonus)
                heappush(queue, (price + toll, beyond, passage if first < 0 else first))
    return None


def _danger(delve: Delve, room: Room, bonus: int) -> float:
    trap = delve.content.rooms[room.id].trap
    price = 1 - chance(trap.difficulty) if trap and not room.entered else 0.0
    if room.lives:
        for monster, lives in zip(delve.monsters(room), room.lives, strict=True):
            price += lives * (1 / max(chance(monster.strength, bonus), 0.01) - 1)
    return price
