"""Creatures or items as a spreadsheet, which imports again as it was."""

from pathlib import Path
from typing import Annotated

import typer

from dicehall.catalog import read_file
from dicehall.files.atomic_write import write_new
from dicehall.files.csv_writing import Value, write_csv
from dicehall.files.forms import pick
from dicehall.files.xlsx_writing import write_xlsx
from dicehall.games.saga import manifest
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.formats.writer import written
from dicehall.games.saga.importers.columns import COLUMNS, FORMS, cells_of
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.lab.cli_errors import BAD_INPUT, refusals, tell_problems


def as_rows(content: Almanac | Campaign, table: str) -> list[list[Value]]:
    """A campaign's has the entries that it takes from the almanac too."""
    entries = written(getattr(content.almanac if isinstance(content, Campaign) else content, table))
    rows = [cells_of(table, id, entry) for id, entry in entries.items()]
    columns = list(dict.fromkeys([*COLUMNS[table], *(column for row in rows for column in row)]))
    return [[*columns], *([row.get(column) for column in columns] for row in rows)]


_Table = Annotated[str, typer.Argument(help="creatures or items.")]
_File = Annotated[
    Path | None, typer.Argument(help="A campaign or an almanac. By default, ours.", readable=False)
]
_Out = Annotated[Path | None, typer.Option("--out", "-o", help="By default, named after TABLE.")]


def xlsx(table: _Table, file: _File = None, out: _Out = None) -> None:
    """Wayfarers: save creatures or items as a workbook."""
    _save(table, file, out, ".xlsx")


def csv(table: _Table, file: _File = None, out: _Out = None) -> None:
    """Wayfarers: save creatures or items as CSV."""
    _save(table, file, out, ".csv")


def _save(table: str, file: Path | None, out: Path | None, ending: str) -> None:
    words, content = manifest.words(), almanac()
    if file is not None:
        _, report = read_file(file, only=manifest)
        if report.problems:
            tell_problems(words, file, report.problems)
            raise typer.Exit(BAD_INPUT)
        content = report.content
    with refusals(words):
        table = pick(table, FORMS, "csv-unknown-table")
        out = out or Path(table + ending)
        rows = as_rows(content, table)
        # A spreadsheet program goes by the ending, so that decides.
        ending = out.suffix.lower() if out.suffix.lower() in (".csv", ".xlsx") else ending
        write_new(out, write_csv(rows) if ending == ".csv" else write_xlsx(rows, table))
    typer.echo(words("csv-written", file=out))
