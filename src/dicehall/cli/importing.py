"""`import` and `schema`: between other tools and our files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dicehall.catalog import editor_of, manifest
from dicehall.files.atomic_write import write_new, write_over
from dicehall.files.importing import LEAVE_OUT, Upload, column_option
from dicehall.files.problems import Problem
from dicehall.files.text import read_bytes
from dicehall.i18n.messages import words_for
from dicehall.lab.cli_errors import BAD_INPUT, refusals, tell_problems


def import_(
    file: Annotated[Path, typer.Argument(help="Another tool's map, or a spreadsheet.", readable=False)],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="By default, the same name as .yaml.")
    ] = None,
    into: Annotated[Path | None, typer.Option(help="A file of ours to start from.", readable=False)] = None,
    danger: Annotated[str | None, typer.Option(help="For a map: gentle, fair, hard or deadly.")] = None,
    setting: Annotated[str | None, typer.Option(help="For a map: dungeon, forest, swamp or castle.")] = None,
    party_size: Annotated[
        str | None, typer.Option(help="For a map: how many heroes to stock it for.")
    ] = None,
    seed: Annotated[str | None, typer.Option(help="For a map: another number stocks it otherwise.")] = None,
    language: Annotated[
        str | None, typer.Option(help="For a file that is not in UTF-8: en, cs, pl or ru.")
    ] = None,
    table: Annotated[str | None, typer.Option(help="For a spreadsheet: creatures or items.")] = None,
    columns: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="HEADING=KEY", help="What a column means. With no KEY, nothing."),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what it would do, and write nothing.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Turn another tool's file into one of ours."""
    from dicehall.workshop.importing import import_file

    given = {
        "danger": danger,
        "setting": setting,
        "party_size": party_size,
        "seed": seed,
        "language": language,
        "table": table,
    }
    options = {name: value for name, value in given.items() if value is not None}
    for pair in columns or ():
        heading, _, key = pair.rpartition("=") if "=" in pair else (pair, "", "")
        options[column_option(heading)] = key.strip() or LEAVE_OUT
    game, result = import_file(Upload(_read(file), file.stem, options, _read(into) if into else None), None)
    words = manifest(game).words() if game else words_for()
    if isinstance(result, list):
        tell_problems(words, file, result)
        tell_problems(words, file, result.warnings, warnings=True)
        if result[0].key == "unsure-encoding":
            typer.echo(words("import-name-language"), err=True)
        raise typer.Exit(BAD_INPUT)
    for change in sorted(result.changes, key=lambda change: change.is_new):
        key = "import-change.added" if change.is_new else "import-change"
        typer.echo(words(key, name=change.name, details="; ".join(change.details)))
    tell_problems(words, file, result.warnings, warnings=True)
    if dry_run:
        return typer.echo(words("import-not-written", summary=result.summary))
    out = out or file.with_suffix(".yaml")
    with refusals():
        (write_over if force else write_new)(out, result.text.encode())
    return typer.echo(words("import-written", summary=result.summary, file=out))


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except Problem as problem:
        tell_problems(words_for(), path, [problem])
        raise typer.Exit(BAD_INPUT) from None


def schema(kind: Annotated[str, typer.Argument(help="The middle word of a file's `format:`.")]) -> None:
    """Print a format's JSON Schema, for a text editor."""
    with refusals():
        typer.echo(json.dumps(editor_of(kind).schema(), indent=2))
