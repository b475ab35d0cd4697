"""What a sheet is a list of, and what each of its columns means."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dicehall.files.importing import LEAVE_OUT, Question, column_option
from dicehall.files.problems import Problem, hint
from dicehall.files.rows import Row
from dicehall.games.saga.importers.columns import COLUMNS, FORMS, Column, column_label, column_of, headings
from dicehall.games.saga.importers.vocabulary import loosely
from dicehall.i18n.messages import Words

_TELLTALE = {"creatures": Column(("life",)), "items": Column(("price",))}


@dataclass
class Header:
    table: str = ""
    columns: dict[int, Column] = field(default_factory=dict)
    """By position. It is of no use while there are problems."""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)


def read_header(row: Row, sheet: str, options: Mapping[str, str], words: Words) -> Header:
    """`options` has a person's answers to the questions of an earlier try."""
    answers = {option.casefold(): answer for option, answer in options.items()}
    cells = row.own_cells()
    meant = {at: answers.get(column_option(heading).casefold(), heading) for at, heading in cells.items()}
    option = f"table:{sheet}" if sheet else "table"
    named = answers.get(option.casefold(), answers.get("table"))
    header = Header(table=named or _likelier_table(list(meant.values())))
    if header.table not in FORMS:
        advice = {"field": "table", "word": named, **hint(named, FORMS)} if named else {}
        header.problems.append(Problem(row.line, "unknown-word" if named else "import-which-table", **advice))
        header.warnings += [
            Problem(row.line, "import-column-left-out", word=heading)
            for at, heading in cells.items()
            if meant[at] != LEAVE_OUT and not any(column_of(table, meant[at]) for table in FORMS)
        ]
    else:
        for at, heading in cells.items():
            _read_heading(header, row.line, at, heading, meant[at], words)
        header.problems += filter(None, map(row.fault, sorted({*cells, *row.unsaved})))
        if not header.problems and all(
            each.place[0] not in ("id", "name") for each in header.columns.values()
        ):
            header.problems.append(Problem(row.line, "import-no-name-column"))
    if header.problems or header.questions or named:
        tables = [(table, words(f"editing-table.{table}")) for table in FORMS]
        asked = words("import-ask-table.named", word=sheet) if sheet else words("import-ask-table")
        header.questions.insert(0, Question(option, asked, tables, header.table))
    return header


def _likelier_table(cells: list[str]) -> str:
    fits = {}
    for table in FORMS:
        columns = {column_of(table, cell) for cell in cells} - {None}
        fits[table] = (_TELLTALE[table] in columns, len(columns))
    return "" if len(set(fits.values())) == 1 else max(fits, key=fits.__getitem__)


def _read_heading(header: Header, line: int, at: int, heading: str, meant: str, words: Words) -> None:
    table = header.table
    column = column_of(table, meant)
    if column and column not in header.columns.values():
        header.columns[at] = column
        if meant == heading:
            return
    elif column:
        header.problems.append(Problem(line, "import-repeated-column", word=heading))
    elif meant == LEAVE_OUT:
        pass
    elif guess := _misspelt(table, meant):
        header.problems.append(Problem(line, "import-unknown-column", word=meant, guess=guess))
    elif meant != heading:
        header.problems.append(
            Problem(line, "import-unknown-column", word=meant, **hint(meant, COLUMNS[table]))
        )
    else:
        header.warnings.append(Problem(line, "import-column-left-out", word=heading))
        meant = LEAVE_OUT
    header.questions.append(_question(table, heading, "" if meant == heading else meant, words))


def _misspelt(table: str, heading: str) -> str | None:
    """The column that it nearly names. Short forms are too near to too many other words."""
    known = {word: column for word, column in headings(table).items() if len(word) > 4 or word == column}
    guess = hint(loosely(heading), COLUMNS[table], closeness=0.75).get("guess")
    return guess or known.get(hint(loosely(heading), known, closeness=0.85).get("guess", ""))


def _question(table: str, heading: str, answer: str, words: Words) -> Question:
    columns = words.alphabetical((name, column_label(words, place)) for name, place in COLUMNS[table].items())
    choices = [(LEAVE_OUT, words("import-ask-column.none")), *columns]
    return Question(column_option(heading), words("import-ask-column", word=heading), choices, answer)
