"""A file's values, with a spreadsheet's rows laid over them."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy

from dicehall.engine import Refused
from dicehall.files.document import Document
from dicehall.files.forms import fold
from dicehall.files.importing import Question
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import as_map, listed, set_at
from dicehall.files.problems import Problem, Report
from dicehall.files.rows import Row
from dicehall.files.serializing import plain
from dicehall.files.sheets import Sheet
from dicehall.games.saga.formats.almanac_form import ENTRY_LIMIT
from dicehall.games.saga.formats.notation import as_id
from dicehall.games.saga.formats.validation.names import PICTURES, TABLE_OF_FIELD
from dicehall.games.saga.formats.writer import written
from dicehall.games.saga.importers.cells import lay_over
from dicehall.games.saga.importers.columns import COLUMNS, FORMS, Column, column_label, struct_of
from dicehall.games.saga.importers.header import Header, read_header
from dicehall.games.saga.importers.vocabulary import arts_by_name, ids_by_name
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.i18n.messages import Words

_EXPERIENCE_A_LIFE = 4
"""About what the almanac's own creatures give."""
_USUAL_ART = {"creatures": "shadow", "weapon": "sword", "armour": "leather", "shield": "shield"}
_SUMS = ("total", "grand total", "sum", "average", "celkem", "součet", "razem", "suma", "итого", "всего")
_NEEDED = {"creatures": ("life", "attack", "defence"), "items": ()}
"""The columns that a new entry cannot do without."""
_ID, _NAME = Column(("id",)), Column(("name",))


class RowMerger:
    def __init__(self, data: JsonMap, before: Almanac, options: Mapping[str, str], words: Words) -> None:
        self.data, self.options, self.words = data, options, words
        self.known: dict[str, JsonMap] = written(before)
        self.named = {table: ids_by_name(self.known[table], words) for table in FORMS}
        self.arts = {table: arts_by_name(self.known[table], words) for table in FORMS}
        self.entries: dict[str, JsonMap] = {table: {} for table in FORMS}
        self.rows: dict[tuple[str, str], int] = {}
        """The line of each entry, by its table and id."""
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.questions: list[Question] = []

    def take(self, sheets: Sequence[Sheet]) -> None:
        for sheet in sheets:
            if sheet.header is None:
                self.warnings.append(Problem(0, "import-sheet-skipped", word=sheet.name))
                continue
            header = read_header(sheet.header, sheet.name, self.options, self.words)
            self.problems += header.problems
            self.warnings += header.warnings
            asked = {question.option for question in self.questions}
            self.questions += [each for each in header.questions if each.option not in asked]
            if not header.problems:
                self._take_rows(header, sheet.header, sheet.rows)
        self._resolve_names()
        for table, entries in self.entries.items():
            if len(self.known[table] | entries) > ENTRY_LIMIT:
                self.problems.append(
                    Problem(0, "import-too-many", limit=ENTRY_LIMIT, had=len(self.known[table]))
                )
            for id, entry in entries.items():
                if plain(entry) != plain(self.known[table].get(id)):
                    set_at(self.data, [table, id], entry)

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

    def _take_rows(self, header: Header, top: Row, rows: list[Row]) -> None:
        faults = len(self.problems)
        for row in rows:
            filled = list(row.own_cells().values())
            if filled and filled[0].casefold().rstrip(":") in _SUMS:
                self.warnings.append(Problem(row.line, "import-sum-left-out", word=filled[0]))
            elif len(filled) == 1 and row.continued and not row.unsaved:
                self.warnings.append(Problem(row.line, "import-caption-left-out", word=filled[0][:40]))
            elif broken := list(filter(None, map(row.fault, header.columns))):
                self.problems += broken
            elif filled and row.own_cells() != top.own_cells():  # A long list may repeat its header.
                try:
                    self._enter(header, top, row)
                except Refused as refusal:
                    self.problems.append(Problem(row.line, refusal.key, **refusal.details))
        if len(self.problems) == faults:
            self._tell_lacking_columns(header, top.line, rows)

    def _tell_lacking_columns(self, header: Header, line: int, rows: list[Row]) -> None:
        table, lines = header.table, {row.line for row in rows}
        if not any(
            self.rows[table, id] in lines for id in self.entries[table].keys() - self.known[table].keys()
        ):
            return
        places = {column.place for column in header.columns.values()}
        lacking = {name: place for name, place in COLUMNS[table].items() if place not in places}
        needed = [name for name in _NEEDED[table] if name in lacking]
        self.problems += [
            Problem(line, "import-needs-column", word=name, shown=column_label(self.words, lacking[name]))
            for name in needed
        ]
        if not needed:
            assumed = (name for name in ("experience", "haunts", "kind") if name in lacking)
            self.warnings += [Problem(line, f"import-no-{name}") for name in assumed]

    def _enter(self, header: Header, top: Row, row: Row) -> None:
        """A row with the id or the name of an entry changes just the columns that it has."""
        for at, cell in row.own_cells().items():
            if not top.cell(at):
                raise Refused("import-stray-cell", word=cell[:40])
        table = header.table
        cells = {column: row.cell(at) for at, column in header.columns.items()}
        name = next((cell for column, cell in cells.items() if column.place == _NAME.place and cell), "")
        id = cells.pop(_ID, "")
        if not id and (id := self._id_named(table, name)):
            cells.pop(_NAME, None)  # However it was typed, it keeps the name that it is translated by.
        id = id or self._new_id(table, name)
        if (first := self.rows.setdefault((table, id), row.line)) != row.line:
            raise Refused("repeated-key", word=name or id, first=str(first))
        self.named[table].setdefault(name.casefold(), [id])
        was = as_map(self.known[table].get(id))
        self.entries[table][id] = self._completed(table, lay_over(table, deepcopy(was), cells), was, name)

    def _id_named(self, table: str, name: str) -> str:
        first, *others = self.named[table].get(name.casefold(), [""]) if name else [""]
        if others:
            raise Refused("import-which-entry", word=name, choices=[first, *others][:12])
        return first

    def _new_id(self, table: str, name: str) -> str:
        if not (id := as_id(name).lower()):
            raise Refused("missing-key", field="name")
        while id in self.known[table] or (table, id) in self.rows:
            id += "_"
        return id

    def _completed(self, table: str, entry: JsonMap, was: JsonMap, name: str) -> JsonMap:
        """An empty cell cannot take away what an entry must have. A new one gets what lists seldom have."""
        for key, field in FORMS[table].model_fields.items():
            if field.is_required() and key in was:
                entry.setdefault(key, was[key])
        entry["art"] = self._art(table, entry, name)
        if table == "items":
            entry.setdefault("kind", "goods")
            return entry
        blows, old = [as_map(blow) for blow in listed(entry.get("blows"))] or [{}], listed(was.get("blows"))
        for number, (blow, before) in enumerate(zip(blows, map(as_map, old), strict=False)):
            if blow or not number:
                blow.update({key: before[key] for key in ("name", "attack") if key not in blow})
        entry["blows"] = [blow for blow in blows if blow] or [{}]
        for each in (*listed(entry["blows"]), *listed(entry.get("breath"))):
            as_map(each).setdefault("name", self.words("import-blow"))
        life = str(entry.get("life"))
        entry.setdefault(
            "experience", _EXPERIENCE_A_LIFE * int(life) if re.fullmatch(r"\d{1,4}", life) else 0
        )
        return entry

    def _art(self, table: str, entry: JsonMap, name: str) -> str:
        """The one that is given, or else that a word of the name suggests."""

        def meant(word: str) -> str | None:
            return word if fold(word) in PICTURES[table] else self.arts[table].get(word.casefold())

        if "art" in entry:
            return meant(str(entry["art"])) or str(entry["art"])
        usual = _USUAL_ART.get(table) or _USUAL_ART.get(str(entry.get("kind")), "sack")
        return next(filter(None, map(meant, reversed(re.findall(r"\w+", name.lower())))), usual)

    def _resolve_names(self) -> None:
        """A cell may point to another entry by its name, even to one that a later row adds."""
        tables = {**self.known, **{table: self.known[table] | self.entries[table] for table in FORMS}}
        for table, entries in self.entries.items():
            for key, other in TABLE_OF_FIELD[struct_of(table, ("name",))].items():
                named = ids_by_name(tables[other], self.words) if entries else {}
                for entry in map(as_map, entries.values()):
                    if isinstance(typed := entry.get(key), str) and typed not in tables[other]:
                        ids = named.get(typed.casefold(), [])
                        entry[key] = ids[0] if len(ids) == 1 else typed
