"""`dicehall solve`."""

import json
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from dicehall.catalog import read_file
from dicehall.display.oracle import percent
from dicehall.games.delve import manifest
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.odds.best_play import GAMES, STATES, best_chance
from dicehall.games.delve.odds.solver import informed
from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.state import Delve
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
    games: Annotated[int, typer.Option(min=1, help="How many to simulate, if so.")] = GAMES,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Three Lives: the best chance of a party that knows the dungeon, but not the dice."""
    words, console = manifest.words(), Console(stderr=True)
    with refusals(words):
        start = informed(_dungeon(file), party or (), once_a_room)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(words("solve-searching"), total=states)
        estimate, solution = best_chance(start, states, games, lambda n: progress.update(bar, completed=n))
    win, low, high = (percent(words, chance, 1) for chance in estimate[:3])
    result: dict[str, Any] = {"win": estimate.value, "exact": solution is not None}
    if solution is None:
        result |= {"low": estimate.low, "high": estimate.high, "games": games}
        lines = [words("solve-simulated", states=states, win=win, low=low, high=high, games=games)]
    else:
        result |= {"states": solution.states, "line": (opening := _opening(solution))}
        lines = [words("solve-exact", win=percent(words, solution.win, 2), states=solution.states)]
        lines = [*lines, "", words("solve-line")] if opening else [words("solve-hopeless")]
        for number, step in enumerate(opening, 1):
            then = percent(words, step["win"], 1)
            lines.append(words("solve-step", number=number, move=step["label"], win=then))
            lines += [f"     {line}" for line in step["story"]]
    typer.echo(json.dumps(result) if as_json else "\n".join(lines))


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
