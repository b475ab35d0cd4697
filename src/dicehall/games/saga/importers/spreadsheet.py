"""A spreadsheet's rows as entries of a campaign or an almanac."""

import re
from collections import Counter
from copy import deepcopy

from dicehall.engine import Refused
from dicehall.files.document import Document, read_document
from dicehall.files.forms import fold
from dicehall.files.importing import Imported, Importer, Upload
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map, listed, set_at
from dicehall.files.problems import Faulty, Problem, Report, hint
from dicehall.files.rewriting import rewrite
from dicehall.files.serializing import plain
from dicehall.files.sheets import Row, Sheet, read_sheets
from dicehall.files.text import decode
from dicehall.games.saga.formats.notation import as_id, bare
from dicehall.games.saga.formats.reader import CONTENT, read_almanac, read_campaign
from dicehall.games.saga.formats.validation.names import PICTURES
from dicehall.games.saga.formats.writer import ALMANAC, CAMPAIGN, written
from dicehall.games.saga.importers.columns import COLUMNS, FORMS, Column, column_of

_READERS = {ALMANAC: read_almanac, CAMPAIGN: read_campaign}
_EXPERIENCE_A_LIFE = 4
"""About what the almanac's own creatures give."""
_USUAL_ART = {"creatures": "shadow", "weapon": "sword", "armour": "leather", "shield": "shield"}
_YES = ("x", "ano", "tak", "да", "pravda", "prawda", "истина")
_NO = ("-", "ne", "nie", "нет", "nepravda", "fałsz", "ложь")
_SUMS = ("total", "grand total", "sum", "average", "celkem", "součet", "razem", "suma", "итого", "всего")
_WORDS = ("id", "name", "text")


class SheetImporter(Importer):
    def read(self, upload: Upload) -> Imported | None:
        sheets = read_sheets(upload.data, lambda cell: any(column_of(table, cell) for table in FORMS))
        if not any(sheet.header for sheet in sheets):
            return None
        text = decode((CONTENT / "almanac.yaml").read_bytes() if upload.into is None else upload.into)
        document = read_document(text.encode())
        read = _READERS.get(document.format()[0])
        if read is None or (before := read(document)).problems:
            raise Problem(0, "import-into-faulty")
        merger = _RowMerger(plain(document.root), before, self.words("import-blow"))
        if upload.into is None and upload.name:
            merger.data["title"] = upload.name
        for sheet in sheets:
            merger.take(sheet)
        if not merger.problems:
            merger.check(read(merger.document()))
        if merger.problems or not merger.rows:
            raise Faulty(
                sorted(merger.problems, key=lambda each: each.line) or [Problem(0, "import-no-rows")]
            )
        counts = Counter(table for table, _ in merger.rows)
        summary = self.words("import-sheet-done", creatures=counts["creatures"], items=counts["items"])
        return Imported(rewrite(text, plain(merger.data)), summary, merger.warnings)


class _RowMerger:
    """A file's values, with the rows that are laid over them."""

    def __init__(self, data: JsonMap, before: Report, blow: str) -> None:
        self.data, self.blow = data, blow
        tables = written(getattr(before.content, "almanac", before.content))
        self.known: dict[str, JsonMap] = {table: tables[table] for table in FORMS}
        self.rows: dict[tuple[str, str], int] = {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def take(self, sheet: Sheet) -> None:
        if (header := sheet.header) is None:
            return self.warnings.append(Problem(0, "import-sheet-skipped", word=sheet.name))
        fits = {table: sum(column_of(table, cell) is not None for cell in header.cells) for table in FORMS}
        if fits["creatures"] == fits["items"]:
            return self.problems.append(Problem(header.line, "import-which-table"))
        table = max(fits, key=fits.__getitem__)
        columns, faults = self._columns(table, header), len(self.problems)
        named = {str(as_map(entry)["name"]).casefold(): id for id, entry in self.known[table].items()}
        for row in sheet.rows if columns else ():
            try:
                if (first := next(filter(None, row.cells))).casefold().rstrip(":") in _SUMS:
                    self.warnings.append(Problem(row.line, "import-sum-left-out", word=first))
                elif row.cells != header.cells:  # A long list may repeat it.
                    self._enter(table, columns, header, row, named)
            except Refused as refusal:
                self.problems.append(Problem(row.line, refusal.key, **refusal.details))
        places = {column.place for column in columns.values()}
        if table == "creatures" and columns and len(self.problems) == faults:
            lacking = (key for key in ("experience", "haunts") if (key,) not in places)
            self.warnings += [Problem(header.line, f"import-no-{key}") for key in lacking]
        return None

    def document(self) -> Document:
        """Each imported entry has its row for a line."""
        document = Document.of(plain(self.data))
        for (table, id), line in self.rows.items():
            if id in as_map(document.root.get(table)):
                document.root[table].lines[id] = line
        return document

    def check(self, report: Report) -> None:
        self.problems += report.problems
        self.warnings += [warning for warning in report.warnings if warning.line]

    def _columns(self, table: str, header: Row) -> dict[int, Column]:
        """None at all, if the header has a problem."""
        columns, faults = dict[int, Column](), []
        for number, heading in enumerate(header.cells):
            if column := column_of(table, heading):
                if column in columns.values():
                    faults.append(Problem(header.line, "import-repeated-column", word=heading))
                columns[number] = column
            elif heading and "guess" in (advice := hint(fold(heading), COLUMNS[table], closeness=0.75)):
                faults.append(Problem(header.line, "import-unknown-column", word=heading, **advice))
            elif heading:
                self.warnings.append(Problem(header.line, "import-column-left-out", word=heading))
        if not faults and all(column.place[0] not in ("id", "name") for column in columns.values()):
            faults.append(Problem(header.line, "import-no-name-column"))
        self.problems += faults
        return {} if faults else columns

    def _enter(
        self, table: str, columns: dict[int, Column], header: Row, row: Row, named: dict[str, str]
    ) -> None:
        """A row with the id or the name of an entry changes just the columns that it has."""
        for number, cell in enumerate(row.cells):
            if cell and not "".join(header.cells[number : number + 1]):
                raise Refused("import-stray-cell", word=cell[:40])
        cells = {column: "".join(row.cells[number : number + 1]) for number, column in columns.items()}
        name = next((cell for column, cell in cells.items() if column.place == ("name",) and cell), "")
        id = cells.pop(Column(("id",)), "") or named.get(name.casefold()) or self._new_id(table, name)
        if (first := self.rows.setdefault((table, id), row.line)) != row.line:
            raise Refused("repeated-key", word=name or id, first=str(first))
        named.setdefault(name.casefold(), id)
        was = as_map(self.known[table].get(id))
        entry = self._completed(table, _with_cells(deepcopy(was), cells), name)
        if plain(entry) != plain(was):
            set_at(self.data, [table, id], entry)

    def _new_id(self, table: str, name: str) -> str:
        if not (id := as_id(name).lower()):
            raise Refused("missing-key", field="name")
        while id in self.known[table] or (table, id) in self.rows:
            id += "_"
        return id

    def _completed(self, table: str, entry: JsonMap, name: str) -> JsonMap:
        """With what people's lists seldom have."""
        suggested = [word for word in re.findall(r"\w+", name.lower()) if word in PICTURES[table]]
        usual = _USUAL_ART.get(table) or _USUAL_ART.get(fold(str(entry.get("kind", ""))), "sack")
        entry.setdefault("art", suggested[-1] if suggested else usual)
        if table == "items":
            entry.setdefault("kind", "goods")
            return entry
        blows = entry["blows"] = [blow for blow in listed(entry.get("blows")) if blow] or [{}]
        for blow in (*blows, *listed(entry.get("breath"))):
            as_map(blow).setdefault("name", self.blow)
        life = str(entry.get("life"))
        entry.setdefault(
            "experience", _EXPERIENCE_A_LIFE * int(life) if re.fullmatch(r"\d{1,3}", life) else 0
        )
        return entry


def _with_cells(entry: JsonMap, cells: dict[Column, str]) -> JsonMap:
    values: dict[tuple[str | int, ...], Json] = {}
    for (place, language), cell in cells.items():
        if cell and (language or isinstance(values.get(place), dict)):
            before = values.get(place) or {}
            values[place] = (before if isinstance(before, dict) else {"en": before}) | {
                language or "en": cell
            }
        elif cell or place not in values:
            values[place] = _value(str(place[-1]), cell)
    for place, value in values.items():
        if place[0] == "blows":
            blows = entry["blows"] = listed(entry.get("blows"))
            blows += [{} for _ in range(int(place[1]) + 1 - len(blows))]
        set_at(entry, place, value)
    return {key: value for key, value in entry.items() if value != {}}


def _value(key: str, cell: str) -> Json:
    if key in _WORDS:
        return cell
    if key == "haunts":
        return [word.strip() for word in re.split("[,;/]", cell) if word.strip()] or None
    if key == "two_handed" and cell:
        word = bare(cell)
        return (
            "true" if word in ("yes", *map(bare, _YES)) else None if word in map(bare, _NO) else cell.lower()
        )
    if re.fullmatch(r"\d{1,3}[.,]\d{3}", cell):
        raise Refused("import-ambiguous-number", word=cell)
    if re.fullmatch(r"\d([.,]\d{1,9})?[eE]\+?0?\d", cell):
        return f"{float(cell.replace(',', '.')):.15g}"
    number = re.fullmatch(r"([-+−]?\d{1,3}(?:\s?\d{3})*)(?:[.,]0+)?", cell)
    return re.sub(r"[\s+]", "", number[1]).replace("−", "-") if number else "" if cell in ("-", "–") else cell
