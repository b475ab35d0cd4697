"""The commands that games bring, each imported only when it is asked for."""

from pkgutil import resolve_name
from typing import Any

import typer
from typer.core import TyperGroup

from dicehall.catalog import manifests
from dicehall.i18n.messages import words_for


class WithGamesCommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(dict.fromkeys([*super().list_commands(ctx), *_game_commands()]))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands:
            commands = _game_commands()
            # For a misspelt name all are loaded, so that the nearest can be suggested.
            for name in [cmd_name] if cmd_name in commands else commands.keys() - self.commands.keys():
                self.add_command(_load(name, commands[name]), name)
        return super().get_command(ctx, cmd_name)


def _game_commands() -> dict[str, dict[str, str]]:
    """By first word, then by second. Games may share a first word that has a second after it."""
    commands: dict[str, dict[str, str]] = {}
    for game in manifests().values():
        for words, path in game.commands.items():
            first, _, second = words.partition(" ")
            commands.setdefault(first, {})[second] = path
    return commands


def _load(name: str, paths: dict[str, str]) -> Any:
    app = typer.Typer(name=name, add_completion=False, no_args_is_help=True)
    for second, path in paths.items():
        app.command(second or name)(resolve_name(path))
    if "" in paths:
        return typer.main.get_command(app)
    group = typer.main.get_group(app)
    group.help = words_for()("command-group", name=name, commands=", ".join(paths))
    return group
