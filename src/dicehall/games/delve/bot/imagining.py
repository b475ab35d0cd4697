"""A whole, playable delve that fits what a seat sees."""

from random import Random

from dicehall.engine import Prompt, Task
from dicehall.games.delve.bot.mapping import Mapmaker
from dicehall.games.delve.rules.exploration.settle import Settle
from dicehall.games.delve.rules.model.content import WANDERERS, RoomPlan
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.room import CONTAINERS, Room
from dicehall.games.delve.rules.playable import PlayableDelve
from dicehall.games.delve.rules.state import Delve, Result
from dicehall.games.delve.rules.turn import WhatNow
from dicehall.games.delve.rules.view import DelveView, HeroView, RoomView


def imagine(view: DelveView, random: Random) -> PlayableDelve:
    """It has the same heroes, map and prompt, and offers each player the same moves. The rest is invented.

    A revealed view leaves nothing to invent. Rulings are the automatic GM's. A view does not tell what is
    waiting behind a prompt, so once that is answered the rooms settle and the party is asked what now.
    """
    maker = Mapmaker(view, random)
    dungeon = maker.draw()
    delve = PlayableDelve(
        content=dungeon,
        seats=1 + max(view.gm or 0, *(hero.seat for hero in view.heroes)),
        gm=view.gm,
        automatic=() if view.gm is None else Delve.rulings,
        agenda=_agenda(view),
        outcome=view.outcome if isinstance(view.outcome, Result) else None,
        heroes=[_hero(hero, maker.exits[hero.room]) for hero in view.heroes],
        bots=tuple(sorted({hero.seat for hero in view.heroes if hero.bot})),
        once_a_room=view.once_a_room,
        order=view.order,
        rooms={id: _room(view, room, dungeon.rooms[id], maker.exits[id]) for id, room in view.rooms.items()},
        found=tuple(maker.found),
    )
    delve.relist()
    return delve


def _agenda(view: DelveView) -> list[Task | Prompt]:
    if view.outcome is not None:
        return []
    if view.prompt is None or isinstance(view.prompt, WhatNow):
        return [WhatNow()]
    occupied = view.occupied()
    astir = [id for id, room in view.rooms.items() if id in occupied or room.wanderers or room.snared]
    return [WhatNow(), *map(Settle, astir), view.prompt]


def _hero(hero: HeroView, passages: dict[int, int]) -> Hero:
    return Hero(
        id=hero.id,
        seat=hero.seat,
        name=hero.name,
        hero_class=hero.hero_class,
        look=hero.look,
        skills=hero.skills,
        charges=hero.charges,
        lives=hero.lives,
        max_lives=hero.max_lives,
        followers=hero.followers,
        things=hero.things,
        room=hero.room,
        came_by=None if hero.came_by is None else passages[hero.came_by],
        apart=hero.apart,
        holds_fire=hero.holds_fire,
        fed=hero.fed,
        looked_in=hero.looked_in,
        heir_of=hero.heir_of,
    )


def _room(view: DelveView, room: RoomView, plan: RoomPlan, passages: dict[int, int]) -> Room:
    exits = [exit for exit in room.exits if exit.unfound is None]
    lives = {foe.slot: foe.lives for foe in room.foes}
    faces = {band[0].strength: face for face, band in WANDERERS.items()}
    face = faces[room.foes[0].monster.strength] if room.wanderers else 0
    shut = (room.chest is not None and room.chest.shut, room.cage is not None)
    return Room(
        id=room.id,
        exits=tuple(passages[exit.number] for exit in exits),
        lives=tuple(lives.get(slot, 0) for slot in range(len(WANDERERS[face] if face else plan.monsters))),
        floor=room.floor,
        parleys=tuple(room.parleys),
        locked=(
            *(box for box, there in zip(CONTAINERS, shut, strict=True) if there),
            *(exit.number for exit in exits if exit.lock is not None),
        ),
        cache_hidden=plan.cache is not None,
        entered=room.entered,
        wanderers=face,
        snared=room.snared,
        unseen=room.unseen,
        searched=tuple(hero.id for hero in view.heroes if room.id in hero.looked_in),
        tracked=tuple(exit.number for exit in exits if exit.tracks is not None),
    )
