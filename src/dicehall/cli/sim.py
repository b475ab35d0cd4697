import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import Progress

from dicehall.bots.custom import CustomBot, named_on_command_line
from dicehall.catalog import Manifest, manifest, read_file
from dicehall.engine import Refused
from dicehall.files.atomic_write import write_over
from dicehall.lab.cli_errors import BAD_INPUT, refusals, tell_problems
from dicehall.lab.executors import MOST_WORKERS, cores, dask_executor, local_executor
from dicehall.lab.experiment import Experiment, Plan, altered
from dicehall.lab.reports.builder import write_report
from dicehall.lab.reports.exports import as_csv, as_json, as_text, as_xlsx
from dicehall.lab.simulation import run
from dicehall.lab.trials import Trial

_PAIR = "NAME=VALUE"


def sim(
    game: Annotated[str, typer.Argument(help="The game's id.")],
    games: Annotated[int, typer.Option(min=1, max=10**7, help="How many to play, of each case.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    bots: Annotated[
        str, typer.Option(help="A bot for each seat, with commas between. Your own is module:Class.")
    ] = "normal",
    content: Annotated[str | None, typer.Option(help="A file, or the id of built-in content.")] = None,
    party: Annotated[
        list[str] | None, typer.Option(help="One character's build. Repeat it for each.")
    ] = None,
    study: Annotated[str | None, typer.Option(help="Another of the game's studies than `games`.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar=_PAIR, help="A house rule or other option.")
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar=_PAIR, help="Play again with this option, content, party or bots, and compare."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=MOST_WORKERS, help="By default, one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with charts.")] = None,
    xlsx: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every figure as a table.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the same as CSV.")] = None,
) -> None:
    """Let bots play many games, and say what came of it."""
    with refusals():
        game_manifest = manifest(game)
    words, console = game_manifest.words(), Console(stderr=True)
    with refusals(words):
        if workers and scheduler:
            raise Refused("lab-workers-or-scheduler")
        for path in filter(None, (html, xlsx, csv)):
            _require_place(path)
        given = [f"party={build}" for build in party or ()] + [f"content={content}"] * (content is not None)
        pairs = [*(settings or ()), *given]
        trial = Trial(game, _bots(bots), seed, _options(game_manifest, pairs), _source(pairs))
        changes = _options(game_manifest, against or ())
        rivals = _bots(str(changes.pop("bots", "")))
        other = altered(trial, changes, rivals, _source(against)) if against else None
        plan = Plan(Experiment(trial, games, study, other))
        with (
            dask_executor(scheduler)
            if scheduler
            else local_executor(min(workers or cores(), plan.games)) as executor,
            Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
        ):
            bar = progress.add_task(words("lab-playing"), total=plan.games)
            results = run(plan, executor, lambda done: progress.update(bar, completed=done))
        report = write_report(plan, results, words)
        typer.echo(as_json(report) if json else as_text(report, words))
        if xlsx:
            write_over(xlsx, as_xlsx(report))
        if csv:
            write_over(csv, as_csv(report))
        if html:
            from dicehall.lab.reports.html_report import as_html

            write_over(html, as_html(report, words))


def _bots(bots: str) -> list[str | CustomBot]:
    return [named_on_command_line(name.strip()) for name in bots.split(",") if name.strip()]


def _source(pairs: Iterable[str]) -> str:
    """The file that is given as content, if one is."""
    given = {
        name.strip().lower(): value.strip() for name, _, value in (each.partition("=") for each in pairs)
    }
    return path if os.path.isfile(path := given.get("content", "")) else ""  # noqa: PTH113 (never raises)


def _require_place(path: Path) -> None:
    """Before the games are played, which may take hours."""
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (never raises)
        raise Refused("lab-no-place", file=str(path))


def _options(game_manifest: Manifest, pairs: Iterable[str]) -> dict[str, object]:
    """The game checks them, so they go on as typed. `generate.size=12` is an option within another."""
    options: dict[str, Any] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        outer, dot, inner = name.lower().replace("-", "_").partition(".")
        if not (outer and equals) or (dot and outer in ("party", "content")):
            raise Refused("lab-bad-setting", word=pair)
        if outer == "party":
            options.setdefault(outer, []).append(value)
        elif outer == "content":
            options[outer] = _content(game_manifest, value)
        elif dot:
            options[outer] = (known if isinstance(known := options.get(outer), dict) else {}) | {inner: value}
        else:
            options[outer] = value
    return options


def _content(game_manifest: Manifest, written: str) -> object:
    path = Path(written)
    if not path.suffix and path.name == written and not os.path.isfile(written):  # noqa: PTH113 (never raises)
        return written
    _, report = read_file(path, only=game_manifest)
    if report.problems:
        tell_problems(game_manifest.words(), path, report.problems)
        raise typer.Exit(BAD_INPUT)
    return report.content
