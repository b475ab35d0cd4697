import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from dicehall.cli.data_folder import DataOption, data_folder, warn_if_emptied
from dicehall.i18n.messages import words_for
from dicehall.lab.cli_errors import refusals


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default, the first free one from 8765.")
    ] = None,
    data: DataOption = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in others on your home network.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your tunnel or proxy, for invitations.")
    ] = None,
    open_to_all: Annotated[
        bool, typer.Option("--open", help="Let strangers in too, when the hall has a public address.")
    ] = False,
    root_path: Annotated[
        str | None, typer.Option(metavar="PATH", help="The sub-path that a proxy puts the hall under.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=NUMBER", help="Change a limit. May be repeated.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Open the hall: on this computer only, unless told otherwise."""
    from dicehall.tables.limits import read_limits
    from dicehall.web import server
    from dicehall.web.addresses import from_options
    from dicehall.web.lan import lan_addresses

    folder = data_folder(data)

    def announce(host_key: str) -> None:
        words, home = words_for(), f"{addresses.direct()}{addresses.root}/"
        own_link = f"{home}host/{host_key}"
        typer.echo(words("hall-open", url=home))
        typer.echo(words("hall-data", folder=folder))
        typer.echo(words("hall-own-link", url=own_link))
        if addresses.public:
            typer.echo(words("hall-public", url=f"{addresses.public}{addresses.root}/"))
        typer.echo(words("hall-public-change" if addresses.public else "hall-internet", url=f"{home}hosting"))
        if lan:
            _announce_lan([f"{addresses.direct(host)}{addresses.root}/" for host in addresses.lan])
        typer.echo(words("hall-stop"))
        warn_if_emptied(folder)
        if not no_browser:  # In a thread, because opening some browsers waits until they close.
            threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()

    with refusals(), suppress(KeyboardInterrupt):
        addresses = from_options(public_url, root_path)
        addresses.open_to_all = open_to_all
        addresses.lan = lan_addresses() if lan else ()
        server.serve(folder, port, addresses, read_limits(limit or ()), announce)


def _announce_lan(links: list[str]) -> None:
    from dicehall.web.qr_code import qr_text

    words = words_for()
    if not links:
        typer.echo(words("hall-no-lan"), err=True)
        return
    typer.echo(words("hall-lan", url=links[0]))
    with suppress(UnicodeEncodeError):  # Some consoles have no block letters to draw it with.
        typer.echo(qr_text(links[0]).encode(sys.stdout.encoding).decode(sys.stdout.encoding))
    if links[1:]:
        typer.echo(words("hall-lan-others", urls=words.listed(links[1:], "or")))
