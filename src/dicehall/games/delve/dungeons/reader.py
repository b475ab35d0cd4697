"""From a document to a `Dungeon`, or to all of its problems at once."""

from collections.abc import Iterator

from dicehall.files.document import Document, Map, Place
from dicehall.files.forms import fill, fold
from dicehall.files.problems import Problem, Report
from dicehall.games.delve.dungeons.form import DungeonForm, ParleyForm, RoomForm, RoomNames
from dicehall.games.delve.dungeons.layout import lay_out
from dicehall.games.delve.dungeons.survey import survey
from dicehall.games.delve.rules.content import (
    OUTSIDE,
    Cache,
    Chest,
    Dungeon,
    Monster,
    Obstacle,
    Parley,
    Passage,
    RoomPlan,
    Trap,
    Treasure,
)


def read_dungeon(document: Document) -> Report:
    rooms = next((value for key, value in document.root.items() if fold(key) == "rooms"), None)
    names = list(rooms) if isinstance(rooms, Map) else []
    form, faults = fill(DungeonForm, document, RoomNames(names))
    report = Report(problems=document.problems + [problem for _, problem in faults])
    report.problems += _treasure_problems(document, faults)
    if form is None and _strike_out(document, [place for place, _ in faults]):
        form, _ = fill(DungeonForm, document, RoomNames(names))
    if form is not None:
        problems, warnings = survey(form, document)
        report.problems += problems
        report.facts = {"title": form.title, "rooms": len(form.rooms)}
        if not faults:  # What was struck out may have held the key that a warning would miss.
            report.warnings = warnings
        if not report.problems:
            report.content = _build(form)
    report.problems.sort(key=lambda problem: problem.line)
    return report


def _treasure_problems(document: Document, faults: list[tuple[Place, Problem]]) -> Iterator[Problem]:
    rooms = document.root.get("rooms")
    if not isinstance(rooms, Map) or not rooms:
        return
    holders = [id for id, room in rooms.items() if isinstance(room, Map) and room.get("treasure")]
    if not holders and all(problem.details.get("guess") != "treasure" for _, problem in faults):
        yield document.problem(["rooms"], "no-treasure")
    for id in holders[1:]:
        yield document.problem(["rooms", id, "treasure"], "second-treasure", word=holders[0])


def _strike_out(document: Document, places: list[Place]) -> bool:
    """Drop the faulty parts, so that the floor plan can still be surveyed. False if it is at fault itself."""
    root = document.root
    for place in places:
        if (
            place[0] in ("entrance", "passages")
            or "obstacle" in place
            or (len(place) < 3 and place[0] == "rooms")
        ):
            return False
        if place[0] != "rooms":
            root.pop(str(place[0]), None)
        elif isinstance(room := root["rooms"][place[1]], Map):
            if place[2] == "treasure":
                room["treasure"] = {"kind": "hoard"}
            else:
                room.pop(str(place[2]), None)
    root["title"] = root.get("title") or "?"
    return "passages" in root


def _build(form: DungeonForm) -> Dungeon:
    passages = (
        Passage((OUTSIDE, form.entrance)),
        *(Passage(passage.between, passage.lock, passage.secret) for passage in form.passages),
    )
    exits: dict[str, list[int]] = {id: [] for id in (OUTSIDE, *form.rooms)}
    for number, passage in enumerate(passages):
        for end in passage.ends:
            exits[end].append(number)
    at = lay_out(form.entrance, {id: room.at for id, room in form.rooms.items()}, passages)
    rooms = {OUTSIDE: RoomPlan("", at[OUTSIDE], (0,), parleys=tuple(map(_parley, form.town)))}
    rooms |= {id: _room(id, room, at[id], exits[id]) for id, room in form.rooms.items()}
    (treasure,) = (
        Treasure(room.treasure.kind, room.treasure.name, id, room.treasure.lock)
        for id, room in form.rooms.items()
        if room.treasure
    )
    return Dungeon(
        form.title,
        form.setting,
        form.entrance,
        treasure,
        rooms,
        passages,
        form.text,
        form.ending,
        form.danger,
    )


def _room(id: str, room: RoomForm, at: tuple[float, float], exits: list[int]) -> RoomPlan:
    monsters = [monster for monster in room.monsters for _ in range(monster.count)]
    trap, obstacle, cache, chest = room.trap, room.obstacle, room.cache, room.chest
    return RoomPlan(
        name=room.name or (id[0].upper() + id[1:]).replace("_", " "),
        at=at,
        passages=tuple(exits),
        text=room.text,
        shape=room.shape,
        props=tuple(room.props),
        trap=Trap(trap.difficulty, trap.effect, trap.name) if trap else None,
        obstacle=Obstacle(obstacle.difficulty, obstacle.falls_to, obstacle.name) if obstacle else None,
        monsters=tuple(Monster(m.name, m.strength, m.art, m.unique) for m in monsters),
        lives=tuple(monster.lives for monster in monsters),
        parleys=(_parley(room.parley),) if room.parley else (),
        finds=tuple(room.finds),
        cache=Cache(cache.difficulty, tuple(cache.finds)) if cache else None,
        chest=Chest(chest.lock, tuple(chest.finds)) if chest else None,
    )


def _parley(parley: ParleyForm) -> Parley:
    return Parley(parley.difficulty, tuple(parley.gives), parley.name, parley.text, parley.art)
