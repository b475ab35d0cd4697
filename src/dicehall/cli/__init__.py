"""The `dicehall` command. Results go to stdout, errors to stderr, and bad input exits with 2."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from dicehall.cli.backup import backup, restore_hall
from dicehall.cli.check import check
from dicehall.cli.export_restore import export, restore
from dicehall.cli.games import WithGamesCommands
from dicehall.cli.importing import import_, schema
from dicehall.cli.serve import serve
from dicehall.cli.sim import sim

app = typer.Typer(
    help="Fantasy tabletop games that you host yourself. With no command, opens the hall.",
    cls=WithGamesCommands,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (serve, check, import_, schema, sim, export, restore, backup, restore_hall):
    app.command(_command.__name__.rstrip("_").replace("_", "-"))(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"dicehall {version('dicehall')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A console may lack the letters of a name.
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="dicehall")
