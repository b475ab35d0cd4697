"""From a document to a `Board`, or to all of its problems at once."""

from collections.abc import Iterator

from dicehall.files.document import Document, Map, Place
from dicehall.files.forms import fill
from dicehall.files.problems import Faulty, Problem, Report
from dicehall.games.duel.formats import fairness
from dicehall.games.duel.formats.form import FIELD_LIMIT, BoardForm, RoomForm
from dicehall.games.duel.formats.validation import ROLES, BoardValidator
from dicehall.games.duel.rules.model.board import Board, Room
from dicehall.games.duel.rules.model.house import USUAL

_FEW = 6


def read_board(document: Document) -> Report:
    form, faults = fill(BoardForm, document)
    report = Report(problems=document.problems + [problem for _, problem in faults])
    struck = [place for place, _ in faults]
    if form is None:
        _strike_out(document.root, struck)
        form, _ = fill(BoardForm, document)
        # A misspelt key leaves out the one that was meant.
        struck += [
            (*place[:-1], str(fault.details["guess"])) for place, fault in faults if "guess" in fault.details
        ]
    if form is not None:
        fields = sum(len(room.fields) for room in form.rooms.values())
        doors = sum(door is not None for door in form.doors)
        report.facts = {"title": form.title, "rooms": len(form.rooms), "fields": fields, "doors": doors}
        if fields > FIELD_LIMIT:
            report.problems.append(document.problem(["rooms"], "board-too-many-fields", limit=FIELD_LIMIT))
        else:
            validator = BoardValidator(form, document, struck)
            report.problems += validator.problems
            if not report.problems:
                report.content = _build(validator)
                report.warnings = [*validator.warnings, *_unfairness(report.content, validator)]
                report.warnings += _empty_waking(document)
    for found in (report.problems, report.warnings):
        found.sort(key=lambda problem: problem.line)
    return report


def sound_board(document: Document) -> Board:
    """For a document of our own making, which should have no problems."""
    report = read_board(document)
    if report.problems:
        raise Faulty(report.problems)
    board: Board = report.content
    return board


def drawable_board(document: Document) -> Board | None:
    """Whatever else is wrong, so long as every field and role is sound. Its parts may be cut off."""
    form, faults = fill(BoardForm, document)
    struck = [place for place, _ in faults]
    if form is None and all("fields" not in place for place in struck):
        _strike_out(document.root, struck)
        form, _ = fill(BoardForm, document)
    if form is None or (fields := sum(len(room.fields) for room in form.rooms.values())) > FIELD_LIMIT:
        return None
    validator = BoardValidator(form, document, struck)
    has_roles = all(len(validator.roles[role]) == count for role, count in ROLES.items())
    return _build(validator) if has_roles and len(validator.plots) == fields else None


def _strike_out(root: Map, places: list[Place]) -> None:
    """Drop the faulty parts, so that the rest can still be checked as a whole."""
    for place in places:
        match place:
            case ("rooms", room, "fields", field, *_):
                root["rooms"][room]["fields"].pop(field, None)
            case ("rooms", room, key, *_) if isinstance(root["rooms"].get(room), Map):
                root["rooms"][room].pop(key, None)
            case ("doors", int(index), *_):
                root["doors"][index] = None
            case (str(key), *_) if key != "rooms":
                root.pop(key, None)
    root["title"] = root.get("title") or "?"


def _build(validator: BoardValidator) -> Board:
    form, roles, house = validator.form, validator.roles, validator.form.house_rules.over(USUAL)
    return Board(
        title=form.title,
        rooms=tuple(_room(id, room) for id, room in form.rooms.items()),
        fields=validator.fields,
        centre=roles["centre"][0],
        starts=(roles["starts"][0], roles["starts"][1]),
        exits=tuple(roles["exits"]),
        specials=tuple(roles["specials"]),
        house=house,
    )


def _empty_waking(document: Document) -> Iterator[Problem]:
    """Like any empty value it counts as left out, but its author may well have meant "never"."""
    house = document.root.get("house_rules")
    if isinstance(house, Map) and house.get("beast_wakes", "") is None:
        yield document.problem(["house_rules", "beast_wakes"], "board-empty-waking", count=USUAL.beast_wakes)


def _room(id: str, room: RoomForm) -> Room:
    name = room.name or (id[0].upper() + id[1:]).replace("_", " ")
    return Room(name, room.text, room.floor, tuple(room.furniture))


def _unfairness(board: Board, validator: BoardValidator) -> Iterator[Problem]:
    found, warn = fairness.measure(board), validator.document.problem
    ids = [plot.id for plot in validator.plots]
    if found.fields not in fairness.FIELDS:
        yield warn(["rooms"], "board-field-count", count=found.fields, **_limits(fairness.FIELDS))
    if found.doors not in fairness.DOORS:
        yield warn(["doors"], "board-door-count", count=found.doors, **_limits(fairness.DOORS))
    if found.start_steps not in fairness.START_STEPS:
        yield warn(["starts"], "board-start-steps", count=found.start_steps, **_limits(fairness.START_STEPS))
    for exit in found.near_exits:
        yield warn(
            ["exits", board.exits.index(exit)], "board-near-exit", word=ids[exit], limit=fairness.EXIT_STEPS
        )
    for one, other in found.lone_doors:
        yield warn(
            validator.doors[frozenset((one, other))], "board-lone-door", word=ids[one], other=ids[other]
        )
    if found.unmatched:
        names = [f"`{ids[field]}`" for field in found.unmatched[:_FEW]] + ["…"] * (
            len(found.unmatched) > _FEW
        )
        place = validator.plots[found.unmatched[0]].place
        yield warn(place, "board-lopsided", word=ids[board.centre], fields=", ".join(names))


def _limits(fair: range | tuple[int, ...]) -> dict[str, int]:
    return {"least": fair[0], "most": fair[-1]}
