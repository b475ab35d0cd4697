import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from dicehall.cli.refusing import refusals
from dicehall.display.words import words_for


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, the first free one from 8765.")
    ] = None,
    data: Annotated[
        Path | None, typer.Option(help="Where games are saved. By default, your data folder.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Open the hall on this computer."""
    from dicehall.web import server

    words = words_for()
    # Not every shell expands `~`, and pathlib's way raises on an unknown user.
    folder = Path(os.path.expanduser(data or user_data_path("dicehall", appauthor=False))).absolute()  # noqa: PTH111

    def announce(address: str, own_link: str) -> None:
        typer.echo(words("hall-open", url=address))
        typer.echo(words("hall-data", folder=folder))
        typer.echo(words("hall-own-link", url=own_link))
        typer.echo(words("hall-stop"))
        if not no_browser:  # In a thread, because opening some browsers waits until they close.
            threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()

    with refusals(), suppress(KeyboardInterrupt):
        server.serve(folder, port, announce)
