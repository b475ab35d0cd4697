"""`dicehall solve`."""

import json
from itertools import islice
from math import floor
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from dicehall.catalog import read_file
from dicehall.display.oracle import percent
from dicehall.games.delve import manifest
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.odds.best_play import GAMES, STATES, TOLERANCE, Chance, best_chance
from dicehall.games.delve.odds.solver import informed
from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.state import Delve
from dicehall.i18n.messages import Words
from dicehall.lab.cli_errors import BAD_INPUT, refusals, tell_problems
from dicehall.lab.solver import Solution

_OPENING = 12
"""Moves."""


def solve(
    file: Annotated[
        Path, typer.Argument(help="A dungeon's file, or the id of a built-in one.", readable=False)
    ],
    party: Annotated[
        list[str] | None,
        typer.Option(help="One hero's build. Repeat it for each. By default, the ready three."),
    ] = None,
    once_a_room: Annotated[bool, typer.Option("--once-a-room", help="Play with that house rule.")] = False,
    states: Annotated[int, typer.Option(min=1, help="Past this many positions, simulate instead.")] = STATES,
    games: Annotated[
        int | None,
        typer.Option(min=1, help=f"How many to simulate, if so. By default, up to {GAMES} in a few seconds."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Three Lives: the best chance of a party that knows the dungeon, but not the dice."""
    words, console = manifest.words(), Console(stderr=True)
    with refusals(words):
        start = informed(_dungeon(file), party or (), once_a_room)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(words("solve-searching"), total=None)
        chance = best_chance(start, states, games, lambda n: progress.update(bar, total=states, completed=n))
    result, lines = _told(words, chance, states)
    typer.echo(json.dumps(result) if as_json else "\n".join(lines))


def _told(words: Words, chance: Chance, states: int) -> tuple[dict[str, Any], list[str]]:
    """For programs, and for people."""
    estimate, solution, bounded = chance
    result: dict[str, Any]
    if estimate is not None:
        win, low, high = (percent(words, figure, 1) for figure in estimate[:3])
        games = estimate.sample
        result = {"win": estimate.value, "exact": False, "low": estimate.low, "high": estimate.high}
        result["games"] = games
        lines = [words("solve-simulated", states=states, win=win, low=low, high=high, games=games)]
        if solution is not None:
            result["at_least"] = solution.win
            lines.append(words("solve-at-least", win=percent(words, floor(solution.win * 1e4) / 1e4, 2)))
        return result, lines
    assert solution is not None
    opening = _opening(solution)
    result = {"win": solution.win, "exact": True, "tolerance": TOLERANCE}
    result |= {"states": solution.states, "line": opening}
    if not opening:
        return result, [words("solve-hopeless")]
    verdict, heading = ("solve-sure", "solve-sure-line") if bounded else ("solve-exact", "solve-line")
    lines = [words(verdict, win=percent(words, solution.win, 2), states=solution.states), "", words(heading)]
    for number, step in enumerate(opening, 1):
        then = percent(words, step["win"], 1)
        lines.append(words("solve-step", number=number, move=step["label"], win=then))
        lines += [f"     {line}" for line in step["story"]]
    return result, lines


def _dungeon(file: Path) -> Dungeon:
    if str(file) in BUILT_IN and not file.is_file():
        return built_in(str(file))
    _, report = read_file(file, only=manifest)
    if report.problems:
        tell_problems(manifest.words(), file, report.problems)
        raise typer.Exit(BAD_INPUT)
    dungeon: Dungeon = report.content
    return dungeon


def _opening(solution: Solution[Delve]) -> list[dict[str, Any]]:
    presenter, steps = manifest.present(), []
    for state, seat, move, result, win in islice(solution.line(), _OPENING):
        beats = [presenter.line(result.state.view(seat), event) for event in result.events]
        story = [beat.text for beat in beats if beat.text]
        steps.append(
            {"move": move.id, "label": presenter.label(state.view(seat), move), "story": story, "win": win}
        )
    return steps
