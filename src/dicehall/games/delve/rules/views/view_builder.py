"""What the party knows (D8). It is built from the rooms seen so far, never from the whole dungeon."""

from __future__ import annotations

from collections.abc import Container

from dicehall.engine import Prompt
from dicehall.engine.gm import Ruling
from dicehall.games.delve.rules.exploration.travel import WhereToLand, landings
from dicehall.games.delve.rules.model.content import (
    CHECKS,
    OUTSIDE,
)
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import (
    ChestView,
    DelveView,
    ExitView,
    Foe,
    HeroView,
    ObstacleView,
    RoomView,
)
from dicehall.games.delve.rules.views.recent import room_views


def look(delve: Delve, seat: int | None) -> DelveView:
    return view_with(delve, seat, room_views(delve, delve.rooms, _as_known))


def view_with(delve: Delve, seat: int | None, rooms: dict[str, RoomView]) -> DelveView:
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
        rooms=rooms,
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


def _as_known(delve: Delve, id: str) -> RoomView:
    return room_view(delve, delve.rooms[id], delve.rooms)


def room_view(delve: Delve, room: Room, known: Container[str]) -> RoomView:
    """`recent` must be told of anything new that this reads."""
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
        exits=tuple([_exit(delve, room, number, known) for number in range(len(room.exits))]),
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


def _exit(delve: Delve, room: Room, number: int, known: Container[str]) -> ExitView:
    passage = delve.content.passages[room.exits[number]]
    beyond = passage.beyond(room.id)
    seen = beyond in known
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
        hint=None if seen else delve.content.rooms[beyond].hint,
    )


def _landings(delve: Delve, prompt: WhereToLand) -> tuple[ExitView, ...]:
    """Over an unseen room, the jumper learns only which ways its passages run."""
    over = delve.beyond(prompt.exit)
    if over in delve.rooms:
        room = delve.rooms[over]
        return tuple(_exit(delve, room, number, delve.rooms) for number in landings(delve, prompt.exit))
    passages = [delve.content.passages[passage] for passage in delve.exits(over)]
    return tuple(
        ExitView(number, delve.content.bearing(over, passages[number]), None)
        for number in landings(delve, prompt.exit)
    )
