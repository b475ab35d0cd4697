"""One turn of an editor: do what was asked, check the result, and draw it. All of it can run in a worker."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import reduce
from pkgutil import resolve_name
from typing import Any, NamedTuple

from dicehall.catalog import manifest
from dicehall.display.editor import Editor, EditorState, Fault, View
from dicehall.display.labels import explain_in_editor
from dicehall.engine import Refused
from dicehall.files import operations
from dicehall.files.problems import Faulty
from dicehall.files.rewriting import Splice, rewrite, spliced
from dicehall.files.serializing import plain
from dicehall.files.text import decode
from dicehall.lab.deadlines import deadline
from dicehall.workshop.library import Label
from dicehall.workshop.reading import Reading, admit, read

FAULTS_SHOWN = 100


class Desk(NamedTuple):
    """Which editor, and for whom."""

    game: str
    format: str
    language: str
    root: str

    def editor(self) -> Editor | None:
        """A format without one is edited as text."""
        parts = manifest(self.game)
        if self.format not in parts.editors:
            return None
        editor: Editor = resolve_name(parts.editors[self.format])(parts.present(self.language, self.root))
        return editor

    def read(self, text: str) -> Reading:
        return read(text, self.game, self.format)


class Lead(NamedTuple):
    """A fault, and the way to it."""

    fault: Fault
    view: View | None
    fields: list[str]
    """The ids of the controls that may hold it, the nearest first."""


class Turn(NamedTuple):
    text: str
    label: Label
    view: dict[str, str]
    """What the operations asked to be looked at."""
    regions: dict[str, str]
    faults: list[Lead]
    drawn: bool


def begin(desk: Desk, start: str, fields: Mapping[str, str]) -> tuple[str, Label]:
    editor = desk.editor()
    if editor is None or all(start != known.id for known in editor.starts()):
        raise Refused("bad-operation")
    return admit(editor.begin(start, fields).encode())


def take_turn(desk: Desk, text: str, asked: Sequence[Mapping[str, Any]], view: View) -> Turn:
    """The operations are all done, or none."""
    editor, moved = desk.editor(), dict[str, str]()
    if all(operation.get("op") == "splice" for operation in asked):
        text = reduce(_retyped, asked, text)
    else:
        text = _operated(editor, desk.read(text), asked, moved)
    reading = desk.read(text)
    draft = _draft(desk, reading)
    if editor is None or reading.data is None:
        return Turn(text, reading.label, moved, {}, [Lead(fault, None, []) for fault in draft.faults], False)
    regions = {name: str(html) for name, html in editor.regions(draft, {**view, **moved}).items()}
    faults = [
        Lead(
            fault,
            editor.locate(draft, fault.place),
            [draft.field_id(fault.place[:depth]) for depth in range(len(fault.place), 0, -1)],
        )
        for fault in draft.faults
    ]
    return Turn(text, reading.label, moved, regions, faults, True)


def slow_regions(desk: Desk, text: str, view: View, seconds: float) -> dict[str, str]:
    editor, reading = desk.editor(), desk.read(text)
    if editor is None or reading.data is None:
        return {}
    regions = editor.slow_regions(_draft(desk, reading), view, deadline(seconds))
    return {name: str(html) for name, html in regions.items()}


def sheet(desk: Desk, text: str, name: str) -> bytes:
    editor, reading = desk.editor(), desk.read(text)
    if editor is None or name not in editor.sheets:
        raise Refused("no-such-page")
    if reading.report.problems:
        raise Faulty(reading.report.problems)
    return editor.sheet(_draft(desk, reading), name)


def way_back(before: str, after: str) -> Splice:
    """What turns `after` into `before` again."""
    head = _shared(before, after)
    tail = _shared(before[head:][::-1], after[head:][::-1])
    return Splice(head, len(after) - tail, before[head : len(before) - tail])


def _shared(one: str, other: str) -> int:
    """How many letters they start alike with."""
    return bisect(range(min(len(one), len(other))), False, key=lambda n: one[: n + 1] != other[: n + 1])


def _retyped(text: str, operation: Mapping[str, Any]) -> str:
    """A splice with no bounds replaces the whole text."""
    start, end, value = operation.get("start", 0), operation.get("end", len(text)), operation.get("value")
    if not (isinstance(start, int) and isinstance(end, int) and isinstance(value, str)):
        raise Refused("bad-operation")
    if not 0 <= start <= end <= len(text):
        raise Refused("bad-operation")
    return decode(spliced(text, [Splice(start, end, value)]).encode(errors="replace"))


def _operated(
    editor: Editor | None, reading: Reading, asked: Sequence[Mapping[str, Any]], moved: dict[str, str]
) -> str:
    if reading.data is None:
        raise Refused("edit-as-text")
    data = plain(reading.data)
    for operation in asked:
        if operation.get("op") in operations.OPERATIONS:
            operations.place_of(operation)
            if editor is not None:
                editor.prepare(data, operation)
            operations.operate(data, operation)
        elif editor is None:
            raise Refused("bad-operation")
        else:
            moved |= editor.operate(data, operation) or {}
    text = rewrite(reading.text, data, reading.root)
    if (after := read(text, reading.label.game, reading.label.format)).data is None:
        raise after.report.problems[0]  # It has outgrown a limit.
    return text


def _draft(desk: Desk, reading: Reading) -> EditorState:
    words, report = manifest(desk.game).words(desk.language), reading.report
    found = [(problem, False) for problem in report.problems] + [(each, True) for each in report.warnings]
    faults = [
        Fault(reading.place_of(problem), problem.line, explain_in_editor(words, problem), warning)
        for problem, warning in found[:FAULTS_SHOWN]
    ]
    return EditorState(reading.text, reading.data or {}, report.content, faults)
