"""One request to an editor: do what was asked, check the result, and draw it. It can run in a worker."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from pkgutil import resolve_name
from typing import NamedTuple

from msgspec import UNSET

from dicehall.catalog import manifest
from dicehall.display.editor import Adviser, Editor, EditorState, EditorView, Fault, RunningTable
from dicehall.engine import Refused
from dicehall.files.csv_writing import write_csv
from dicehall.files.json_types import Json
from dicehall.files.operations import (
    COMMON_OPERATIONS,
    Operation,
    ReplaceText,
    Set,
    ValueOperation,
    decode_operation,
)
from dicehall.files.problems import Faulty
from dicehall.files.rewriting import Splice, rewrite, spliced
from dicehall.files.serializing import copied
from dicehall.files.text import decode
from dicehall.files.xlsx_writing import write_xlsx
from dicehall.lab.deadlines import deadline
from dicehall.workshop.faults import faults_of
from dicehall.workshop.library import FileSummary
from dicehall.workshop.reading import ParsedFile, identify, read


class EditorRef(NamedTuple):
    """Which editor, and for whom."""

    game: str
    format: str
    language: str
    root: str

    def editor(self) -> Editor | None:
        """A format without one is edited as text."""
        game_manifest = manifest(self.game)
        if self.format not in game_manifest.editors:
            return None
        editor: Editor = resolve_name(game_manifest.editors[self.format])(
            game_manifest.present(self.language, self.root)
        )
        return editor

    def read(self, text: str) -> ParsedFile:
        return read(text, self.game, self.format)


class FaultLink(NamedTuple):
    """A fault, and the way to it."""

    fault: Fault
    view: EditorView | None
    fields: list[str]
    """The ids of the controls that may hold it, the nearest first."""


class EditResult(NamedTuple):
    text: str
    summary: FileSummary
    view: dict[str, str]
    """What the operations asked to be looked at."""
    regions: dict[str, str]
    faults: list[FaultLink]
    drawn: bool


def begin(ref: EditorRef, start: str, fields: Mapping[str, str]) -> tuple[str, FileSummary]:
    editor = ref.editor()
    if editor is None or all(start != known.id for known in editor.starts()):
        raise Refused("bad-operation")
    return identify(editor.begin(start, fields).encode())


def apply_edit(ref: EditorRef, text: str, sent: Sequence[Mapping[str, Json]], view: EditorView) -> EditResult:
    """The operations are all done, or none."""
    editor, view_changes = ref.editor(), dict[str, str]()
    operations = [_decode(editor, each) for each in sent]
    replacements = [each for each in operations if isinstance(each, ReplaceText)]
    if len(replacements) == len(operations):
        text = reduce(_replace_text, replacements, text)
    else:
        text = _change_values(editor, ref.read(text), operations, view_changes)
    parsed = ref.read(text)
    draft = _draft(ref, parsed)
    if editor is None or parsed.data is None:
        return EditResult(
            text,
            parsed.summary,
            view_changes,
            {},
            [FaultLink(fault, None, []) for fault in draft.faults],
            False,
        )
    regions = {name: str(html) for name, html in editor.regions(draft, {**view, **view_changes}).items()}
    faults = [
        FaultLink(
            fault,
            editor.locate(draft, fault.place),
            [draft.field_id(fault.place[:depth]) for depth in range(len(fault.place), 0, -1)],
        )
        for fault in draft.faults
    ]
    return EditResult(text, parsed.summary, view_changes, regions, faults, True)


def retitle(ref: EditorRef, text: str, title: str | Mapping[str, str]) -> tuple[str, FileSummary]:
    """A file that cannot be changed safely is left as it is."""
    with suppress(Refused):
        setting = Set(["title"], title if isinstance(title, str) else dict(title))
        text = _change_values(None, ref.read(text), [setting], {})
    return text, ref.read(text).summary


def slow_regions(
    ref: EditorRef, text: str, view: EditorView, seconds: float, tables: Sequence[RunningTable] = ()
) -> dict[str, str]:
    editor, parsed = ref.editor(), ref.read(text)
    if editor is None or parsed.data is None:
        return {}
    regions = editor.slow_regions(replace(_draft(ref, parsed), tables=tables), view, deadline(seconds))
    return {name: str(html) for name, html in regions.items()}


def sheet(ref: EditorRef, text: str, name: str, ending: str) -> bytes:
    editor, parsed = ref.editor(), ref.read(text)
    if editor is None or name not in editor.sheets or ending not in ("xlsx", "csv"):
        raise Refused("no-such-page")
    if parsed.report.problems:
        raise Faulty(parsed.report.problems)
    rows = editor.sheet(_draft(ref, parsed), name)
    return write_xlsx(rows, name) if ending == "xlsx" else write_csv(rows)


def undo_splice(before: str, after: str) -> Splice:
    """What turns `after` into `before` again."""
    head = _common_prefix(before, after)
    tail = _common_prefix(before[head:][::-1], after[head:][::-1])
    return Splice(head, len(after) - tail, before[head : len(before) - tail])


def _common_prefix(one: str, other: str) -> int:
    """How many letters they start alike with."""
    alike, most = 0, min(len(one), len(other))
    while alike < most:
        middle = (alike + most + 1) // 2
        alike, most = (middle, most) if one[alike:middle] == other[alike:middle] else (alike, middle - 1)
    return alike


def _decode(editor: Editor | None, sent: Mapping[str, Json]) -> Operation:
    try:
        return decode_operation(sent, Operation, COMMON_OPERATIONS)
    except Refused:
        if editor is None:
            raise
    own: Operation = editor.decode(sent)
    return own


def _replace_text(text: str, operation: ReplaceText) -> str:
    start, end = operation.start, len(text) if operation.end is UNSET else operation.end
    if not 0 <= start <= end <= len(text):
        raise Refused("bad-operation")
    return decode(spliced(text, [Splice(start, end, operation.value)]).encode(errors="replace"))


def _change_values(
    editor: Editor | None, parsed: ParsedFile, operations: Sequence[Operation], view_changes: dict[str, str]
) -> str:
    if parsed.data is None:
        raise Refused("edit-as-text")
    if editor is not None:
        editor.recall(parsed.data, parsed.report.content)
    data = copied(parsed.data)
    for operation in operations:
        if isinstance(operation, ValueOperation):
            if editor is not None:
                editor.prepare(data, operation)
            operation.apply(data)
        elif editor is None or isinstance(operation, ReplaceText):
            raise Refused("bad-operation")
        else:
            view_changes |= editor.operate(data, operation) or {}
    text = rewrite(parsed.text, data, parsed.root)
    if (after := read(text, parsed.summary.game, parsed.summary.format)).data is None:
        raise after.report.problems[0]  # It has outgrown a limit.
    return text


def _draft(ref: EditorRef, parsed: ParsedFile) -> EditorState:
    editor = ref.editor()
    if editor is not None and parsed.data is not None:
        editor.recall(parsed.data, parsed.report.content)
    faults = faults_of(parsed, manifest(ref.game).words(ref.language), editor.adviser if editor else Adviser)
    return EditorState(parsed.text, parsed.data or {}, parsed.report.content, faults)
