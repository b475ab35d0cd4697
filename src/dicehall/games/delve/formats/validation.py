"""Can this dungeon be finished? What cannot work is a problem; what needs luck or a skill, a warning."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dicehall.files.document import Document, Place
from dicehall.files.problems import Problem, hint
from dicehall.games.delve.formats.form import DungeonForm, RoomForm
from dicehall.games.delve.rules.model.content import Thing


def misplaced(form: DungeonForm, document: Document) -> Iterator[Problem]:
    spots: dict[tuple[float, float], str] = {} if form.rooms[form.entrance].at else {(0, 0): form.entrance}
    for id, room in form.rooms.items():
        if room.obstacle and room.obstacle.falls_to == id:
            yield document.problem(("rooms", id, "obstacle", "falls_to"), "falls-to-itself", word=id)
        if room.at and spots.setdefault(room.at, id) != id:
            yield document.problem(("rooms", id, "at"), "spot-taken", word=spots[room.at])


def validate(form: DungeonForm, document: Document) -> tuple[list[Problem], list[Problem]]:
    """Problems and warnings about the ways in and out."""
    problems: list[Problem] = []
    warnings: list[Problem] = []
    passages = [(near, far) for p in form.passages for near, far in (p.between, p.between[::-1])]
    falls = [(id, r.obstacle.falls_to) for id, r in form.rooms.items() if r.obstacle and r.obstacle.falls_to]
    way_in = _flood(form.entrance, passages + falls)
    way_out = _flood(form.entrance, passages + [(below, above) for above, below in falls])
    sure_rooms, sure_keys = _sure_reach(form)
    for id, room in form.rooms.items():
        place = ("rooms", id)
        if id not in way_in or id not in way_out:
            key = "no-way-out" if id in way_in else "treasure-cut-off" if room.treasure else "room-cut-off"
            found = document.problem(place, key, word=id, entrance=form.entrance)
            (problems if room.treasure else warnings).append(found)
        elif room.treasure and (id not in sure_rooms or room.treasure.lock not in {None, *sure_keys}):
            warnings.append(document.problem((*place, "treasure"), "treasure-needs-luck"))
    return problems, warnings + list(_unmatched_keys(form, document))


def _flood(start: str, steps: Iterable[tuple[str, str]]) -> set[str]:
    onward: dict[str, list[str]] = defaultdict(list)
    for near, far in steps:
        onward[near].append(far)
    rooms, ahead = {start}, [start]
    while ahead:
        fresh = set(onward[ahead.pop()]) - rooms
        rooms |= fresh
        ahead += fresh
    return rooms


def _sure_reach(form: DungeonForm) -> tuple[set[str], set[str]]:
    """The rooms and keys that any party can get to: with no skill, secret, fall or parley."""
    ways: dict[str, list[tuple[str | Thing, str | None]]] = defaultdict(list)
    for passage in form.passages:
        if (passage.secret or 1) == 1:  # Any roll finds a secret of 1.
            for near, far in (passage.between, passage.between[::-1]):
                ways[near].append((far, passage.lock))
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
        elif step not in rooms and all(monster.strength <= 6 for monster in form.rooms[step].monsters):
            rooms.add(step)
            room = form.rooms[step]
            ahead += room.finds
            if room.obstacle and room.obstacle.falls_to and room.obstacle.difficulty > 6:
                ways[step] = []
            if room.chest:
                ways[step] += [(find, room.chest.lock) for find in room.chest.finds]
            for beyond, lock in ways[step]:
                (ahead if lock is None or lock in keys else behind[lock]).append(beyond)
    return rooms, keys


def _unmatched_keys(form: DungeonForm, document: Document) -> Iterator[Problem]:
    """A key that opens nothing, or a lock with no key, is nearly always a slip."""
    locks: list[tuple[Place, str | None]] = [
        *((("passages", number, "lock"), passage.lock) for number, passage in enumerate(form.passages)),
        *(
            (("rooms", id, key, "lock"), part.lock)
            for id, room in form.rooms.items()
            for key, part in (("chest", room.chest), ("treasure", room.treasure))
            if part
        ),
    ]
    holders: list[tuple[Place, Iterable[Thing]]] = [
        *((("town", number), offer.gives) for number, offer in enumerate(form.town)),
        *((("rooms", id, key), finds) for id, room in form.rooms.items() for key, finds in _finds(room)),
    ]
    keys = [(place, find.name) for place, finds in holders for find in finds if find.kind == "key"]
    lock_names, key_names = {lock for _, lock in locks if lock}, {name for _, name in keys}
    for place, name in keys:
        if name not in lock_names:
            yield document.problem(place, "idle-key", word=name, **hint(name, sorted(lock_names)[:100]))
    for place, lock in locks:
        if lock and lock not in key_names:
            key_names.add(lock)  # One key mends them all.
            yield document.problem(place, "keyless-lock", word=lock, field="lock")


def _finds(room: RoomForm) -> Iterator[tuple[str, list[Thing]]]:
    yield "finds", room.finds
    if room.cache:
        yield "cache", room.cache.finds
    if room.chest:
        yield "chest", room.chest.finds
    if room.parley:
        yield "parley", room.parley.gives
