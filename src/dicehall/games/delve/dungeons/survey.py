"""Can this dungeon be finished? What cannot work is a problem; what needs luck or a skill, a warning."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dicehall.files.document import Document
from dicehall.files.problems import Problem, hint
from dicehall.games.delve.dungeons.form import DungeonForm, RoomForm
from dicehall.games.delve.rules.content import Thing


def survey(form: DungeonForm, document: Document) -> tuple[list[Problem], list[Problem]]:
    problems, warnings = [], []
    anyhow, surely = _reach(form, sure=False)[0], _reach(form, sure=True)
    spots: dict[tuple[float, float], str] = {}
    for id, room in form.rooms.items():
        place = ("rooms", id)
        if id not in anyhow and room.treasure:
            problems.append(document.problem(place, "treasure-cut-off", word=id, entrance=form.entrance))
        elif id not in anyhow:
            warnings.append(document.problem(place, "room-cut-off", word=id, entrance=form.entrance))
        elif room.treasure and (id not in surely[0] or room.treasure.lock not in {None, *surely[1]}):
            warnings.append(document.problem((*place, "treasure"), "treasure-needs-luck"))
        if room.obstacle and room.obstacle.falls_to == id:
            problems.append(document.problem((*place, "obstacle", "falls_to"), "falls-to-itself", word=id))
        if room.at and spots.setdefault(room.at, id) != id:
            problems.append(document.problem((*place, "at"), "spot-taken", word=spots[room.at]))
    return problems, warnings + list(_idle_keys(form, document))


def _reach(form: DungeonForm, sure: bool) -> tuple[set[str], set[str]]:
    """The rooms and keys within reach: by any means, or with no skill, secret, fall or parley."""
    ways: dict[str, list[tuple[str, str | None]]] = defaultdict(list)
    for passage in form.passages:
        if not (sure and passage.secret):
            near, far = passage.between
            ways[near].append((far, passage.lock if sure else None))
            ways[far].append((near, passage.lock if sure else None))
    rooms: set[str] = set()
    keys: set[str] = set()
    behind: dict[str, list[str | Thing]] = defaultdict(list)
    ahead: list[str | Thing] = [form.entrance]
    while ahead:
        step = ahead.pop()
        if isinstance(step, Thing):
            if step.kind == "key":
                keys.add(step.name)
                ahead += behind.pop(step.name, [])
        elif step not in rooms:
            rooms.add(step)
            room = form.rooms[step]
            ahead += room.finds
            if not sure and room.obstacle and room.obstacle.falls_to:
                ahead.append(room.obstacle.falls_to)
            boxed: list[tuple[str | Thing, str | None]] = (
                [(find, room.chest.lock) for find in room.chest.finds] if room.chest else []
            )
            for beyond, lock in (*ways[step], *boxed):
                (ahead if lock is None or lock in keys else behind[lock]).append(beyond)
    return rooms, keys


def _idle_keys(form: DungeonForm, document: Document) -> Iterator[Problem]:
    """A key that opens nothing is nearly always a misspelt lock."""
    locked = [*form.passages, *(part for r in form.rooms.values() for part in (r.chest, r.treasure) if part)]
    locks = {part.lock for part in locked if part.lock}
    holders: list[tuple[tuple[str | int, ...], Iterable[Thing]]] = [
        *((("town", number), offer.gives) for number, offer in enumerate(form.town)),
        *((("rooms", id, key), finds) for id, room in form.rooms.items() for key, finds in _finds(room)),
    ]
    for place, finds in holders:
        for find in finds:
            if find.kind == "key" and find.name not in locks:
                yield document.problem(
                    place, "idle-key", word=find.name, **hint(find.name, sorted(locks)[:100])
                )


def _finds(room: RoomForm) -> Iterator[tuple[str, list[Thing]]]:
    yield "finds", room.finds
    if room.cache:
        yield "cache", room.cache.finds
    if room.chest:
        yield "chest", room.chest.finds
    if room.parley:
        yield "parley", room.parley.gives
