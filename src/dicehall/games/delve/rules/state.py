"""A delve in progress, and the small questions that rules ask of it."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar, Self

from msgspec.structs import astuple

from dicehall.engine import Dice, Offers, Outcome, State
from dicehall.games.delve.rules.events import Ended, Reason, Roll
from dicehall.games.delve.rules.gm.additions import Rewrites, rewritten
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE, Check, Dungeon, Monster
from dicehall.games.delve.rules.model.hero import HEROES, Figure, Hero, group_of
from dicehall.games.delve.rules.model.room import Container, Exit, Room
from dicehall.games.delve.rules.model.wanderers import wanderers
from dicehall.games.delve.rules.stakes import Challenge, Stake


class Result(Outcome, frozen=True):
    reason: Reason
    got_out: tuple[int, ...]


class Delve(State, kw_only=True):
    """What the rules act on. To make one, make a `PlayableDelve`."""

    content: Dungeon
    outcome: Result | None = None
    heroes: list[Hero]
    bots: tuple[int, ...]
    """The seats that no person plays."""
    once_a_room: bool
    order: tuple[Figure, ...]
    """The marching order: whoever is first among those entering leads (D7)."""
    rooms: dict[str, Room]
    """Only those seen so far."""
    unlocked: tuple[int, ...] = ()
    found: tuple[int, ...] = ()
    rewrites: Rewrites | None = None
    rulings: ClassVar[tuple[str, ...]] = ("wanderers", "boon")

    def __post_init__(self) -> None:
        if self.rewrites is not None:
            self.content = rewritten(self.content, self.rewrites)

    def clone(self) -> Self:
        twin = super().clone()
        twin.heroes = [hero.__copy__() for hero in self.heroes]  # type: ignore[attr-defined]
        twin.rooms = {id: room.__copy__() for id, room in self.rooms.items()}  # type: ignore[attr-defined]
        return twin

    def key(self) -> Hashable:
        """States of one game with equal keys play alike. The order of rooms and things is left out."""
        heroes = [
            (
                *(h.lives, h.followers, h.room, h.came_by, h.apart, h.holds_fire, h.fed),
                *(frozenset(h.skills.items()), frozenset(h.charges.items()), tuple(sorted(h.things))),
            )
            for h in self.heroes
        ]
        rooms = frozenset(map(astuple, self.rooms.values()))
        passages = frozenset(self.unlocked), frozenset(self.found)
        return *heroes, rooms, passages, self.order, tuple(self.agenda), self.outcome

    def characters(self, seat: int) -> tuple[str, ...]:
        replaced = {hero.heir_of for hero in self.heroes}
        return tuple(hero.name for hero in self.heroes if hero.seat == seat and hero.id not in replaced)

    @abstractmethod
    def add_free_moves(self, offers: Offers) -> None:
        raise NotImplementedError

    def check(
        self,
        figure: Figure,
        check: Check,
        difficulty: int,
        dice: Dice,
        edge: int = 0,
        hidden: bool = False,
        against: Challenge = "called",
    ) -> Roll:
        """d6 + bonuses against a number. A follower has no bonuses (D5)."""
        hero = self.heroes[figure.hero]
        bonus = 0 if figure.follower else hero.bonus(check) + edge
        stake = Stake(check, 6, hero.seat, (difficulty - bonus,), hidden, figure, bonus, difficulty, against)
        return Roll(dice.roll(stake), bonus, difficulty)

    def end(self, reason: Reason) -> None:
        """D6: the whole party wins or loses, and the result names who got out."""
        got_out = tuple(hero.id for hero in self.present(OUTSIDE))
        players = tuple(seat for seat in range(self.seats) if seat != self.gm)
        self.outcome = Result(players if reason == "escaped" else (), reason, got_out)
        self.tell(Ended(reason, got_out))

    # Who is where.

    def living(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.lives]

    def present(self, room: str) -> list[Hero]:
        heroes = []
        for hero in self.heroes:  # Called constantly, and on Python 3.11 a comprehension costs a call.
            if hero.room == room and hero.lives:
                heroes.append(hero)
        return heroes

    def group(self, hero: Hero) -> list[Hero]:
        return group_of(hero, self.heroes)

    def front(self, heroes: Sequence[Hero]) -> Figure:
        if len(heroes) == 1 and not heroes[0].followers:
            return HEROES[heroes[0].id]
        for figure in self.order:
            for hero in heroes:
                if hero.id == figure.hero and (hero.followers or not figure.follower):
                    return figure
        raise ValueError("nobody is there to lead")

    def leader(self, heroes: Sequence[Hero]) -> int:
        """The seat that makes their shared choices: a person's, if there is one among them."""
        for hero in heroes:
            if hero.seat not in self.bots:
                return hero.seat
        return heroes[0].seat

    # The map.

    def see(self, id: str) -> Room:
        """The room, which from now on the players know."""
        if (room := self.rooms.get(id)) is None:
            plan, treasure = self.content.rooms[id], self.content.treasure
            here = treasure.room == id
            locked: tuple[Container, ...] = () if plan.chest is None else ("chest",)
            if here and treasure.lock is not None:
                locked += ("cage",)
            exits = self.exits(id)
            room = self.rooms[id] = Room(
                id=id,
                exits=(),
                lives=plan.lives,
                floor=(*plan.finds, TREASURE) if here and treasure.lock is None else plan.finds,
                parleys=tuple(range(len(plan.parleys))),
                locked=locked,
                cache_hidden=plan.cache is not None,
            )
            for passage in exits:
                self.show_exit(room, passage)
        return room

    def show_exit(self, room: Room, passage: int) -> None:
        if self.lock_on(passage) is not None:
            room.locked += (len(room.exits),)
        room.exits += (passage,)

    def uncover(self, passage: int) -> None:
        """D12: a secret passage once found is open from both ends."""
        self.found += (passage,)
        for end in self.content.passages[passage].ends:
            if end in self.rooms:
                self.show_exit(self.rooms[end], passage)

    def unlock(self, passage: int) -> None:
        self.unlocked += (passage,)
        for end in self.content.passages[passage].ends:
            if (side := self.rooms.get(end)) and passage in side.exits:
                side.open(side.exits.index(passage))

    def exits(self, id: str) -> tuple[int, ...]:
        """The visible passages of a room, seen or not."""
        if id in self.rooms:
            return self.rooms[id].exits
        passages, own = self.content.passages, self.content.rooms[id].passages
        return (*[p for p in own if passages[p].secret is None], *filter(own.__contains__, self.found))

    def passage(self, exit: Exit) -> int:
        return self.rooms[exit.room].exits[exit.number]

    def beyond(self, exit: Exit) -> str:
        return self.content.passages[self.passage(exit)].beyond(exit.room)

    def lock_on(self, passage: int) -> str | None:
        return None if passage in self.unlocked else self.content.passages[passage].lock

    def monsters(self, room: Room) -> tuple[Monster, ...]:
        """Whose lives `room.lives` counts."""
        if room.wanderers:
            return wanderers(self.content.setting, room.id, room.wanderers)
        return self.content.rooms[room.id].monsters
