"""Asking a game what would come of a game master's command."""

from dicehall.catalog import manifest
from dicehall.engine import Move, State
from dicehall.lab.deadlines import deadline
from dicehall.lab.study import analyst


def forecast(game: str, language: str, state: State, command: Move, seconds: float) -> tuple[str, list[str]]:
    return analyst(game).forecast(manifest(game).words(language), state, command, deadline(seconds))
