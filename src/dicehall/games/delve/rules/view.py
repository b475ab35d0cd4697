"""What the party knows (D8). It is built from the rooms seen so far, never from the whole dungeon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from dicehall.engine import Outcome, Prompt
from dicehall.engine.gm import Ruling
from dicehall.games.delve.rules.exploration.travel import WhereToLand, landings
from dicehall.games.delve.rules.model.content import (
    CHECKS,
    OUTSIDE,
    TREASURE,
    Cache,
    Dungeon,
    Monster,
    Parley,
    Setting,
    Shape,
    Text,
    Thing,
    Trap,
    TreasureKind,
)
from dicehall.games.delve.rules.model.floor_plan import Footprint, Route
from dicehall.games.delve.rules.model.hero import Figure, Hero
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.model.skills import HeroClass

if TYPE_CHECKING:
    from dicehall.games.delve.rules.state import Delve


class HeroView(Struct, frozen=True):
    id: int
    seat: int
    bot: bool
    name: str
    hero_class: HeroClass
    look: str
    lives: int
    max_lives: int
    skills: dict[str, int]
    charges: dict[str, int]
    bonuses: dict[str, int]
    cursed: bool
    followers: int
    things: tuple[Thing, ...]
    room: str
    came_by: int | None
    """The number of the exit that they came in by."""
    apart: bool
    holds_fire: bool
    looked_in: tuple[str, ...] = ()
    heir_of: int | None = None
    fed: bool = False


class ExitView(Struct, frozen=True):
    number: int
    heading: int
    """Degrees clockwise from east."""
    to: str | None
    """The room beyond, once that has been seen too."""
    lock: str | None = None
    secret: bool = False
    tracks: tuple[Monster, ...] | None = None
    unfound: int | None = None
    """Only in a revealed view: the difficulty of a secret passage that nobody has found."""
    mouth: Route | None = None
    route: Route | None = None
    """Once the room beyond has been seen."""


class Foe(Struct, frozen=True):
    slot: int
    monster: Monster
    lives: int
    max_lives: int


class ObstacleView(Struct, frozen=True):
    name: Text | None
    difficulty: int
    falls: bool
    falls_to: str | None = None
    """Only in a revealed view."""


class ChestView(Struct, frozen=True):
    shut: bool
    lock: str | None


class RoomView(Struct, frozen=True):
    id: str
    name: Text
    text: Text | None
    at: tuple[float, float]
    shape: Shape | None
    props: tuple[str, ...]
    entered: bool
    exits: tuple[ExitView, ...]
    trap: Trap | None
    """Spent, once the room has been entered."""
    obstacle: ObstacleView | None
    foes: tuple[Foe, ...]
    wanderers: bool
    parleys: dict[int, Parley]
    floor: tuple[Thing, ...]
    chest: ChestView | None
    cage: str | None
    """The lock that holds the treasure."""
    snared: Figure | None
    unseen: tuple[int, ...]
    cache: Cache | None = None
    """Only in a revealed view, like `in_chest`."""
    in_chest: tuple[Thing, ...] = ()
    footprint: Footprint | None = None

    @property
    def has_treasure(self) -> bool:
        return self.cage is not None or TREASURE in self.floor


class Behind(Struct, frozen=True):
    """What only the GM's view has."""

    dungeon: Dungeon
    known: frozenset[str]
    """The rooms on the players' map."""
    found: tuple[int, ...]
    unlocked: tuple[int, ...]
    rulings: dict[str, bool]
    """Whether each kind is automatic."""
    ruling: Ruling | None

    def unfound(self) -> list[int]:
        secret = (number for number, way in enumerate(self.dungeon.passages) if way.secret is not None)
        return [number for number in secret if number not in self.found]


class DelveView(Struct, frozen=True):
    seat: int | None
    title: Text
    text: Text | None
    setting: Setting
    treasure: TreasureKind
    treasure_name: Text | None
    once_a_room: bool
    heroes: tuple[HeroView, ...]
    order: tuple[Figure, ...]
    leader: int | None
    """The seat that speaks for the whole party."""
    rooms: dict[str, RoomView]
    waiting: tuple[int, ...]
    prompt: Prompt | None
    """Never a ruling. Every other prompt of this game holds public facts only."""
    landings: tuple[ExitView, ...]
    outcome: Outcome | None
    ending: Text | None
    revealed: bool = False
    gm: int | None = None
    behind: Behind | None = None
    byways: Footprint | None = None
    """Only in a revealed view."""
    rolling: bool = False
    """The seat that is waited for owes a die."""

    def party(self) -> list[HeroView]:
        """Without the dead whose places others have taken."""
        replaced = {hero.heir_of for hero in self.heroes}
        return [hero for hero in self.heroes if hero.id not in replaced]

    def present(self, room: str) -> list[HeroView]:
        return [hero for hero in self.heroes if hero.lives and hero.room == room]

    def occupied(self) -> list[str]:
        """The rooms with a living hero in them."""
        return list(dict.fromkeys(hero.room for hero in self.heroes if hero.lives))

    def carrier(self) -> HeroView | None:
        return next((hero for hero in self.heroes if TREASURE in hero.things), None)

    def foe(self, hero: int, slot: int) -> Foe:
        """The monster in that slot of this hero's room."""
        return next(foe for foe in self.rooms[self.heroes[hero].room].foes if foe.slot == slot)


def look(delve: Delve, seat: int | None) -> DelveView:
    dungeon, waiting = delve.content, delve.to_act()
    prompt = top if waiting and isinstance(top := delve.agenda[-1], Prompt) else None
    return DelveView(
        seat=seat,
        title=dungeon.title,
        text=dungeon.text,
        setting=dungeon.setting,
        treasure=dungeon.treasure.kind,
        treasure_name=dungeon.treasure.name,
        once_a_room=delve.once_a_room,
        heroes=tuple([_hero(delve, hero) for hero in delve.heroes]),
        order=delve.order,
        leader=None if delve.outcome else delve.leader(delve.living()),
        rooms={id: _room(delve, room) for id, room in delve.rooms.items()},
        waiting=waiting,
        prompt=None if isinstance(prompt, Ruling) else prompt,
        landings=_landings(delve, prompt) if isinstance(prompt, WhereToLand) else (),
        outcome=delve.outcome,
        ending=dungeon.ending if delve.outcome and delve.outcome.winners else None,
        gm=delve.gm,
        rolling=delve.rolling,
    )


def _hero(delve: Delve, hero: Hero) -> HeroView:
    return HeroView(
        id=hero.id,
        seat=hero.seat,
        bot=hero.seat in delve.bots,
        name=hero.name,
        hero_class=hero.hero_class,
        look=hero.look,
        lives=hero.lives,
        max_lives=hero.max_lives,
        skills=dict(hero.skills),
        charges=dict(hero.charges),
        bonuses={check: hero.bonus(check) for check in CHECKS},
        cursed=hero.cursed,
        followers=hero.followers,
        things=hero.things,
        room=hero.room,
        came_by=None if hero.came_by is None else delve.rooms[hero.room].exits.index(hero.came_by),
        apart=hero.apart,
        holds_fire=hero.holds_fire,
        looked_in=hero.looked_in,
        heir_of=hero.heir_of,
        fed=hero.fed,
    )


def _room(delve: Delve, room: Room) -> RoomView:
    plan = delve.content.rooms[room.id]
    obstacle, monsters = plan.obstacle, delve.monsters(room)
    return RoomView(
        id=room.id,
        name=plan.name,
        text=plan.text,
        at=plan.at,
        shape=plan.shape,
        props=plan.props,
        entered=room.entered,
        exits=tuple([_exit(delve, room, number) for number in range(len(room.exits))]),
        trap=plan.trap,
        obstacle=ObstacleView(obstacle.name, obstacle.difficulty, bool(obstacle.falls_to))
        if obstacle
        else None,
        foes=tuple(
            Foe(slot, monsters[slot], lives, 1 if room.wanderers else plan.lives[slot])
            for slot, lives in enumerate(room.lives)
            if lives
        ),
        wanderers=bool(room.wanderers),
        parleys={offer: plan.parleys[offer] for offer in room.parleys},
        floor=room.floor,
        chest=ChestView("chest" in room.locked, plan.chest.lock) if plan.chest else None,
        cage=delve.content.treasure.lock if "cage" in room.locked else None,
        snared=room.snared,
        unseen=room.unseen,
        footprint=plan.footprint,
    )


def _exit(delve: Delve, room: Room, number: int) -> ExitView:
    passage = delve.content.passages[room.exits[number]]
    beyond = passage.beyond(room.id)
    seen = beyond in delve.rooms
    return ExitView(
        number=number,
        heading=delve.content.bearing(room.id, passage),
        to=beyond if seen else None,
        lock=delve.lock_on(room.exits[number]),
        secret=passage.secret is not None,
        unfound=None if room.exits[number] in delve.found else passage.secret,
        tracks=delve.content.rooms[beyond].monsters if number in room.tracked and not seen else None,
        mouth=passage.mouth(room.id) if seen or room.id != OUTSIDE else None,
        route=passage.route if seen else None,
    )


def _landings(delve: Delve, prompt: WhereToLand) -> tuple[ExitView, ...]:
    """Over an unseen room, the jumper learns only which ways its passages run."""
    over = delve.beyond(prompt.exit)
    if over in delve.rooms:
        return tuple(_exit(delve, delve.rooms[over], number) for number in landings(delve, prompt.exit))
    passages = [delve.content.passages[passage] for passage in delve.exits(over)]
    return tuple(
        ExitView(number, delve.content.bearing(over, passages[number]), None)
        for number in landings(delve, prompt.exit)
    )
