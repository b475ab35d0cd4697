"""From a document to an `Almanac` or a `Campaign`, or to all of its problems at once."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from msgspec.json import encode

from dicehall.files.document import Document, List, Map, Place, read_document
from dicehall.files.forms import fill
from dicehall.files.problems import Faulty, Problem, Report
from dicehall.games.saga.formats.almanac_form import EDITION, AlmanacForm
from dicehall.games.saga.formats.binding import bind_almanac, bind_campaign, repainted
from dicehall.games.saga.formats.campaign_form import CampaignForm, LandForm
from dicehall.games.saga.formats.validation.checks import validate, validate_in_part
from dicehall.games.saga.formats.validation.findings import Fault
from dicehall.games.saga.formats.validation.memory import MAP
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign

F = TypeVar("F", bound=AlmanacForm | CampaignForm)

CONTENT = Path(__file__).parent.parent / "content"

_DEEPEST = 8
"""Striking out a required key spoils its owner in turn, and so on upward."""
_BY_LINE = attrgetter("line")

_last: deque[tuple[bytes, Campaign, object]] = deque(maxlen=1)
"""The last campaign and its title, by all that it says but its map. Painting changes only that."""


def read_almanac(document: Document) -> Report:
    return _read(document, AlmanacForm, bind_almanac)


def read_campaign(document: Document) -> Report:
    rest = _all_but_the_map(document)
    for known, campaign, title in list(_last) if rest else ():
        if known == rest:
            painted = Document.of({key: document.root.get(key) for key in MAP})
            if (land := fill(LandForm, painted)[0]) is not None:
                return _checked(document, repainted(campaign, land), title)

    def bind(form: CampaignForm) -> Campaign:
        campaign = bind_campaign(form, common_almanac(form.edition))
        if rest and rest == _all_but_the_map(document):  # No key was respelt, and nothing struck out.
            _last.append((rest, campaign, form.title))
        return campaign

    return _read(document, CampaignForm, bind)


def _all_but_the_map(document: Document) -> bytes | None:
    try:
        return encode({key: value for key, value in document.root.items() if key not in MAP})
    except (TypeError, UnicodeEncodeError):  # A program's document may hold anything.
        return None


@cache
def common_almanac(edition: int) -> Almanac:
    """The one that a campaign's file builds on. A released edition's numbers never change."""
    name = "almanac.yaml" if edition == EDITION else f"almanac-{edition}.yaml"
    almanac: Almanac = sound(read_almanac(read_document((CONTENT / name).read_bytes())))
    return almanac


def sound(report: Report) -> Any:
    """The content of a file of our own making, which should have no problems."""
    if report.problems:
        raise Faulty(report.problems)
    return report.content


def _read(document: Document, blank: type[F], bind: Callable[[F], Almanac | Campaign]) -> Report:
    form, faults = fill(blank, document)
    if form is not None:
        return _checked(document, bind(form), form.title)
    report = Report(problems=document.problems + [problem for _, problem in faults])
    # A misspelt key leaves out the one that was meant.
    struck = {str(problem.details.get("guess")) for _, problem in faults if problem.key == "unknown-key"}
    for _ in range(_DEEPEST):
        struck.update(_strike_out(document.root, [place for place, _ in faults]))
        form, faults = fill(blank, document)
        if form is not None:
            rest = validate_in_part(bind(form))
            report.problems += _on_lines(document, (f for f in rest if not _echoes(f, struck)))
            break
    report.problems.sort(key=_BY_LINE)
    return report


def _checked(document: Document, content: Almanac | Campaign, title: object) -> Report:
    problems, warnings = validate(content)
    found = sorted(document.problems + _on_lines(document, problems), key=_BY_LINE)
    facts = {"title": title, **_counts(content)}
    return Report(
        None if found else content, found, sorted(_on_lines(document, warnings), key=_BY_LINE), facts
    )


def _strike_out(root: Map, places: list[Place]) -> list[str]:
    """Drop the faulty parts, so that the rest can still be checked. Returns the keys that have gone."""
    doomed: list[tuple[Any, Any]] = []
    for place in places:
        node, path = root, []
        for step in place:
            if step in (
                range(len(node)) if isinstance(node, List) else node if isinstance(node, Map) else ()
            ):
                path.append((node, step))
                node = node[step]  # type: ignore[index]
        doomed += path[-1:]
    for node, key in doomed:
        if isinstance(node, Map):
            node.pop(key, None)
    for items in {id(node): node for node, _ in doomed if isinstance(node, List)}.values():
        gone = {key for node, key in doomed if node is items}
        items.lines = [line for index, line in enumerate(items.lines) if index not in gone]
        items[:] = [item for index, item in enumerate(items) if index not in gone]
    return [key for _, key in doomed if isinstance(key, str)]


def _echoes(fault: Fault, struck: set[str]) -> bool:
    """Whether it only follows from what was struck out."""
    if fault.key == "book-on-water":
        return not struck.isdisjoint(("changes", "flag", "cells", "letter"))
    return fault.key == "book-unknown-id" and not struck.isdisjoint(
        (fault.details["word"], fault.details["table"])
    )


def _on_lines(document: Document, faults: Iterable[Fault]) -> list[Problem]:
    return [Problem(_line(document, fault.place), fault.key, **fault.details) for fault in faults]


def _line(document: Document, place: Place) -> int:
    node, line = document.find(place)
    match place:
        case ("land" | "danger", int(row)) if isinstance(document.root.get(str(place[0])), str) and line:
            # The rows of a block lie under its key, unless they are all in one quoted string.
            below = min((other for other in document.root.lines.values() if other > line), default=None)
            if "\n" in str(node) and (below is None or line + 1 + row < below):
                return line + 1 + row
    return line


def _counts(content: Almanac | Campaign) -> dict[str, int]:
    if isinstance(content, Almanac):
        tables = ("races", "professions", "creatures", "items", "spells", "crafts")
        return {table: len(getattr(content, table)) for table in tables}
    counts = {table: len(getattr(content, table)) for table in ("sites", "people", "encounters", "quests")}
    return {"width": len(content.land[0]), "height": len(content.land), **counts}
