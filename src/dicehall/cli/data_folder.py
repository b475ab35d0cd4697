"""Where games are saved."""

import os
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from dicehall.i18n.messages import words_for

DataOption = Annotated[Path | None, typer.Option(help="Where games are saved. By default, your data folder.")]


def data_folder(chosen: Path | None) -> Path:
    # Not every shell expands `~`, and pathlib's way raises on an unknown user.
    return Path(os.path.expanduser(chosen or user_data_path("dicehall", appauthor=False))).absolute()  # noqa: PTH111


def warn_if_emptied(folder: Path) -> None:
    from dicehall.tables.storage.backups import FOLDER_NAME
    from dicehall.tables.storage.database import EMPTIED_NAME

    if (folder / EMPTIED_NAME).exists():
        words = words_for()
        typer.echo(f"{words('emptied')}. {words('emptied.operator', folder=folder / FOLDER_NAME)}", err=True)
