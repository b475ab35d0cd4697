"""A spreadsheet's rows as entries of a campaign or an almanac."""

from dicehall.files.document import read_document
from dicehall.files.importing import Imported, Importer, Rejected, Upload
from dicehall.files.problems import Problem, Report
from dicehall.files.rewriting import rewrite
from dicehall.files.serializing import plain
from dicehall.files.sheets import read_sheets
from dicehall.files.text import text_of
from dicehall.games.saga.formats.reader import CONTENT, read_almanac, read_campaign
from dicehall.games.saga.formats.writer import ALMANAC, CAMPAIGN
from dicehall.games.saga.importers.changes import change_of, off_scale
from dicehall.games.saga.importers.columns import FORMS, column_of
from dicehall.games.saga.importers.merging import RowMerger
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.i18n.messages import Words

_READERS = {ALMANAC: read_almanac, CAMPAIGN: read_campaign}


class SheetImporter(Importer):
    previewed = True
    words: Words

    def read(self, upload: Upload) -> Imported | None:
        if upload.data.lstrip().startswith((b"{", b"[")):  # JSON has commas too.
            return None
        sheets = read_sheets(upload.data, lambda cell: any(column_of(table, cell) for table in FORMS))
        if not any(sheet.header for sheet in sheets):
            return None
        text = text_of((CONTENT / "almanac.yaml").read_bytes() if upload.into is None else upload.into)
        document = read_document(text.encode())
        read = _READERS.get(document.format()[0])
        if read is None or (report := read(document)).problems:
            raise Problem(0, "import-into-faulty")
        before = _almanac(report)
        merger = RowMerger(plain(document.root), before, upload.options, self.words)
        if upload.into is None and upload.name:
            merger.data["title"] = upload.name
        merger.take(sheets)
        if not merger.problems:
            merger.check(report := read(merger.document()))
        if merger.problems or not merger.rows:
            problems = sorted(merger.problems, key=lambda each: each.line) or [Problem(0, "import-no-rows")]
            raise Rejected(problems, merger.warnings, merger.questions)
        text = rewrite(text, plain(merger.data))
        try:
            read_document(text.encode())
        except Problem as problem:  # Beyond a file's limits, on a line that the sheet does not have.
            raise Problem(0, problem.key, **problem.details) from problem
        return self._imported(text, merger, before, _almanac(report))

    def _imported(self, text: str, merger: RowMerger, before: Almanac, after: Almanac) -> Imported:
        changes, warnings = [], list[Problem]()
        for (table, id), line in merger.rows.items():
            if change := change_of(table, id, before, after, self.words):
                changes.append(change)
                was, now = getattr(before, table).get(id), getattr(after, table)[id]
                warnings += off_scale(table, was, now, line, self.words)
        added = sum(change.is_new for change in changes)
        summary = self.words(
            "import-sheet-done",
            added=added,
            changed=len(changes) - added,
            same=len(merger.rows) - len(changes),
        )
        return Imported(text, summary, warnings + merger.warnings, changes, merger.questions)


def _almanac(report: Report) -> Almanac:
    almanac: Almanac = getattr(report.content, "almanac", report.content)
    return almanac
