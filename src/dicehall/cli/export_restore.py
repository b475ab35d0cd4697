"""`export` and `restore`: a table as one file. Both work while the hall is open."""

import os
import re
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dicehall.catalog import manifest
from dicehall.cli.data_folder import DataOption, data_folder, warn_if_emptied
from dicehall.engine import Refused
from dicehall.engine.decoding import Damaged
from dicehall.files.atomic_write import write_new
from dicehall.i18n.messages import words_for
from dicehall.lab.cli_errors import BAD_INPUT, refusals
from dicehall.tables.storage import archive

if TYPE_CHECKING:
    from dicehall.tables.storage.store import Store

_LISTED = 30
_OWNER_ONLY = 0o600


def export(
    table: Annotated[
        str | None, typer.Argument(help="Its id or its address. Leave it out to list them.")
    ] = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="By default, GAME-ID.dicehall.")] = None,
    data: DataOption = None,
    last_good: Annotated[
        bool, typer.Option("--last-good", help="If it is damaged, save it up to its last good position.")
    ] = False,
) -> None:
    """Save a table as one file."""
    from dicehall.tables.storage.database import FILE_NAME
    from dicehall.tables.storage.store import Store, read_format

    folder = data_folder(data)
    with refusals():
        if not os.path.isfile(folder / FILE_NAME):  # noqa: PTH113 (never raises)
            raise Refused("no-tables", folder=str(folder))
        with closing(Store(folder, alone=False)) as store:
            warn_if_emptied(folder)
            if table is None:
                _list(store)
                raise typer.Exit(BAD_INPUT)
            address = re.search(r"/tables/(\w+)", table)
            id = (address[1] if address else table).encode(errors="replace").decode()
            with store.database.reading() as db:
                game, _ = read_format(db, id)
            saved = _exported(store, id, last_good)
            write_new(path := out or Path(f"{game}-{id}{archive.SUFFIX}"), saved, _OWNER_ONLY)
    typer.echo(words_for()("export-done", file=path))


def _exported(store: "Store", id: str, last_good: bool) -> bytes:
    from dicehall.tables import repair
    from dicehall.tables.storage import archive

    try:
        return archive.export_table(store, id)
    except Damaged as damage:
        words, found = words_for(), repair.examine(store, id)
        way, cause = found.ways.get("position"), damage.details["cause"]
        typer.echo(f"dicehall: {words.explain(damage)[0]} ({cause})", err=True)
        if way and last_good:
            typer.echo(words("export-salvaged", move=str(way.last)), err=True)
            return repair.salvaged_file(store, way, found.backup)
        if way:
            typer.echo(words("export-last-good", move=str(way.last)), err=True)
        if found.backup:
            typer.echo(words("export-backup", file=found.backup.path), err=True)
        raise typer.Exit(BAD_INPUT) from None


def _list(store: "Store") -> None:
    from dicehall.tables.position import position_of

    typer.echo(words_for()("export-choose"), err=True)
    for id, _ in store.latest(_LISTED):
        try:
            stored = store.load(id)
            title, detail, _ = (
                manifest(stored.setup.game).present().summary(position_of(stored).state.view(None))
            )
        except Refused as refusal:
            title, detail = words_for()("table-unreadable"), words_for().explain(refusal)[0]
        typer.echo("".join(filter(str.isprintable, f"{id}  {title} · {detail}")))


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by export.")], data: DataOption = None
) -> None:
    """Add a table from its file. Nothing that is already there changes."""
    from dicehall.tables.limits import Limits
    from dicehall.tables.storage import archive
    from dicehall.tables.storage.store import Store

    with refusals():
        try:
            with file.open("rb") as opened:
                saved = opened.read(archive.SIZE_LIMIT + 1)
        except OSError as error:
            raise Refused("table-file-unread", file=str(file), cause=error.strerror) from error
        if len(saved) > archive.SIZE_LIMIT:
            raise Refused("file-too-big", megabytes=archive.SIZE_LIMIT // 2**20)
        with closing(Store(data_folder(data), alone=False)) as store:
            id, key = archive.restore_table(store, saved, Limits().tables)
    typer.echo(words_for()("restore-done", id=id))
    typer.echo(words_for()("restore-invitation", path=f"/join/{key}"))
