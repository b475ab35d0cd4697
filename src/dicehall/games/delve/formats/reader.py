"""From a document to a `Dungeon`, or to all of its problems at once."""

from collections.abc import Iterator

from dicehall.files.document import Document, Map, Place
from dicehall.files.forms import fill, fold
from dicehall.files.problems import Faulty, Problem, Report
from dicehall.games.delve.formats.floor_builder import FloorBuilder, plan_problems
from dicehall.games.delve.formats.form import DungeonForm, ParleyForm, RoomForm, RoomNames
from dicehall.games.delve.formats.layout import lay_out
from dicehall.games.delve.formats.validation import misplaced, validate
from dicehall.games.delve.rules.model.content import (
    OUTSIDE,
    Cache,
    Chest,
    Dungeon,
    Monster,
    Obstacle,
    Parley,
    Party,
    Passage,
    RoomPlan,
    Trap,
    Treasure,
)
from dicehall.games.delve.rules.model.floor_plan import Footprint


def read_dungeon(document: Document) -> Report:
    rooms = next((value for key, value in document.root.items() if fold(key) == "rooms"), None)
    names = list(rooms) if isinstance(rooms, Map) else []
    form, faults = fill(DungeonForm, document, RoomNames(names))
    report = Report(problems=document.problems + [problem for _, problem in faults])
    report.problems += _treasure_problems(document, faults)
    if form is None:
        _strike_out(document.root, [place for place, _ in faults])
        form, _ = fill(DungeonForm, document, RoomNames(names))
    if form is not None:
        report.facts = {"title": form.title, "rooms": len(form.rooms)}
        if form.made_for:
            report.facts["made_for"] = form.made_for.model_dump()
        report.problems += misplaced(form, document)
        if not faults:  # With a floor struck out, every route to it would seem astray.
            report.problems += plan_problems(form, document)
        if not any(_bears_on_routes(*fault) for fault in faults):
            problems, warnings = validate(form, document)
            report.problems += problems
            if not faults:  # What was struck out may have held the key that a warning would miss.
                report.warnings = warnings
        if not report.problems:
            report.content = build(form)
    report.problems.sort(key=lambda problem: problem.line)
    return report


def sound_dungeon(document: Document) -> Dungeon:
    """For a document of our own making, which should have no problems."""
    report = read_dungeon(document)
    if report.problems:
        raise Faulty(report.problems)
    dungeon: Dungeon = report.content
    return dungeon


def _treasure_problems(document: Document, faults: list[tuple[Place, Problem]]) -> Iterator[Problem]:
    rooms = document.root.get("rooms")
    if not isinstance(rooms, Map) or not rooms:
        return
    holders = [id for id, room in rooms.items() if isinstance(room, Map) and room.get("treasure")]
    if not holders and all(problem.details.get("guess") != "treasure" for _, problem in faults):
        yield document.problem(["rooms"], "no-treasure")
    for id in holders[1:]:
        yield document.problem(["rooms", id, "treasure"], "second-treasure", word=holders[0])


def _strike_out(root: Map, places: list[Place]) -> None:
    """Drop the faulty parts, so that the rest can still be checked as a whole."""
    for key, *inside in places:
        if key != "rooms":
            root.pop(str(key), None)
        elif len(inside) > 1 and isinstance(room := root["rooms"][inside[0]], Map):
            if inside[1] == "treasure":
                room["treasure"] = {"kind": "hoard"}
            else:
                room.pop(str(inside[1]), None)
    root["title"] = root.get("title") or "?"


def _bears_on_routes(place: Place, problem: Problem) -> bool:
    """With a passage or a fall struck out, rooms would seem cut off that are not."""
    return not {"passages", "obstacle"}.isdisjoint([*place, problem.details.get("guess")])


def build(form: DungeonForm) -> Dungeon:
    floor = FloorBuilder(form)
    passages = (
        Passage((OUTSIDE, form.entrance), route=floor.route(form.way_in)),
        *(Passage(way.between, way.lock, way.secret, floor.route(way), way.note) for way in form.passages),
    )
    exits: dict[str, list[int]] = {id: [] for id in (OUTSIDE, *form.rooms)}
    for number, passage in enumerate(passages):
        for end in passage.ends:
            exits[end].append(number)
    at = lay_out(form.entrance, {id: floor.spot(room) for id, room in form.rooms.items()}, passages)
    at[OUTSIDE] = floor.village() or at[OUTSIDE]
    rooms = {OUTSIDE: RoomPlan("", at[OUTSIDE], (0,), parleys=tuple(map(_parley, form.town)))}
    rooms |= {
        id: _room(id, room, at[id], exits[id], floor.footprint(room)) for id, room in form.rooms.items()
    }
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
        floor.byways(),
        form.note,
        Party(**form.made_for.model_dump()) if form.made_for else None,
    )


def _room(
    id: str, room: RoomForm, at: tuple[float, float], exits: list[int], footprint: Footprint | None
) -> RoomPlan:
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
        footprint=footprint,
        note=room.note,
        hint=room.hint,
    )


def _parley(parley: ParleyForm) -> Parley:
    return Parley(parley.difficulty, tuple(parley.gives), parley.name, parley.text, parley.art)
