import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from dicehall.catalog import Manifest, manifest, read_file
from dicehall.display.refusing import BAD_INPUT, refusals, tell_problems
from dicehall.display.words import ENGLISH
from dicehall.lab.simulation import Trial, simulate


def sim(
    game: Annotated[str, typer.Argument(help="The game's id.")],
    games: Annotated[int, typer.Option(min=1, max=10**7, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same counts.")] = 0,
    bots: Annotated[str, typer.Option(help="A bot for each seat, with commas between.")] = "normal",
    content: Annotated[str | None, typer.Option(help="A file, or the id of built-in content.")] = None,
    party: Annotated[
        list[str] | None, typer.Option(help="One character's build. Repeat it for each.")
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=61, help="By default, one for each core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
) -> None:
    """Let bots play many games, and count the wins."""
    with refusals():
        parts = manifest(game)
    words, names = parts.words(ENGLISH), [name.strip() for name in bots.split(",") if name.strip()]
    console = Console(stderr=True)
    with refusals(words):
        options: dict[str, Any] = {"party": party} if party else {}
        if content is not None:
            options["content"] = _content(parts, content)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task(words("sim-progress"), total=games)
            tally = simulate(
                Trial(game, names, seed, options),
                games,
                workers or min(os.cpu_count() or 1, 61),  # Windows cannot wait on more.
                lambda done: progress.update(bar, completed=done),
            )
    wins = [tally.wins[place] for place in range(1 if parts.game.cooperative else len(names))]
    if as_json:
        typer.echo(
            json.dumps({"games": tally.games, "finished": tally.finished, "wins": wins, "draws": tally.draws})
        )
        return
    lines = [words("sim-games", games=tally.games), words("sim-finished", finished=tally.finished)]
    if tally.finished < tally.games:
        lines.append(words("sim-unfinished", cap=parts.game.move_cap, count=tally.games - tally.finished))
    if parts.game.cooperative:
        lines.append(words("sim-party-wins", wins=wins[0]))
    else:
        lines += [words("sim-wins", bot=name, wins=count) for name, count in zip(names, wins, strict=True)]
        lines.append(words("sim-draws", draws=tally.draws))
    typer.echo("\n".join(lines))


def _content(parts: Manifest, written: str) -> Any:
    path = Path(written)
    if not path.suffix and path.name == written and not os.path.isfile(written):  # noqa: PTH113 (never raises)
        return written
    _, report = read_file(path, only=parts)
    if report.problems:
        tell_problems(parts.words(ENGLISH), path, report.problems)
        raise typer.Exit(BAD_INPUT)
    return report.content
