"""`backup` and `restore-hall`: the whole hall as one file."""

import os
from pathlib import Path
from typing import Annotated

import typer

from dicehall.cli.data_folder import DataOption, data_folder, warn_if_emptied
from dicehall.i18n.messages import words_for
from dicehall.lab.cli_errors import refusals


def backup(
    out: Annotated[
        Path | None, typer.Option("--out", "-o", help="A file or a folder. By default, dicehall-TIME.zip.")
    ] = None,
    data: DataOption = None,
) -> None:
    """Save the whole hall as one file. It may stay open."""
    from dicehall.tables.storage.hall_backup import back_up_hall, timestamp

    folder, path = data_folder(data), Path(os.path.expanduser(out or ".")).absolute()  # noqa: PTH111
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        path /= f"dicehall-{timestamp()}.zip"
    with refusals():
        back_up_hall(folder, path)
    warn_if_emptied(folder)
    typer.echo(words_for()("hall-backup-done", file=path))


def restore_hall(
    file: Annotated[Path, typer.Argument(help="A file made by backup.")],
    data: DataOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="If a hall is there, move it aside. Nothing is deleted.")
    ] = False,
) -> None:
    """Put back a whole hall from its backup. Close the hall first."""
    from dicehall.tables.storage import hall_backup

    folder = data_folder(data)
    with refusals():
        aside = hall_backup.restore_hall(file, folder, replace)
    typer.echo(words_for()("hall-restore-done", folder=folder))
    if aside:
        typer.echo(words_for()("hall-restore-aside", folder=aside))
