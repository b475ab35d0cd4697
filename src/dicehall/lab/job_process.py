"""The process that runs one experiment for a hall, so that the hall's own does none of the work."""

import multiprocessing
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from dicehall.bots.workers import give_way, serve_parent
from dicehall.catalog import manifest
from dicehall.engine import Refused
from dicehall.lab.executors import cores, local_executor
from dicehall.lab.experiment import Experiment, Plan
from dicehall.lab.reports.builder import write_report
from dicehall.lab.reports.exports import as_csv, as_json, as_xlsx
from dicehall.lab.reports.html_report import as_fragment, as_html, styles
from dicehall.lab.simulation import run

_POLL_SECONDS = 0.1
_GRACE_SECONDS = 2
_FEW_GAMES = 10
"""Not worth starting workers for."""


class JobFiles(NamedTuple):
    """A report in every form."""

    fragment: str
    styles: list[str]
    """The files of the game's `static/` that the fragment needs."""
    files: dict[str, bytes]
    """By extension."""


def count_games(experiment: Experiment) -> int:
    """It refuses a bad one."""
    return Plan(experiment).games


def run_in_process(experiment: Experiment, language: str, progress: Callable[[int], None]) -> JobFiles:
    """It blocks. By raising, `progress` ends the work."""
    spawn, done = multiprocessing.get_context("spawn"), 0
    ours, theirs = spawn.Pipe()
    with theirs:
        (process := spawn.Process(target=_work, args=(theirs, experiment, language))).start()
    try:
        while True:
            progress(done)
            message = ours.recv() if ours.poll(_POLL_SECONDS) else done
            if isinstance(message, Refused):
                raise message
            if isinstance(message, JobFiles):
                return message
            done = message
    except (EOFError, OSError) as error:
        raise Refused("lab-worker-died") from error
    finally:
        ours.close()  # Its next word then fails, and it tidies up.
        process.join(_GRACE_SECONDS)
        process.kill()
        process.join()


def _work(connection: Connection, experiment: Experiment, language: str) -> None:
    serve_parent()
    with suppress(ConnectionError):
        try:
            plan = Plan(experiment)
            _lower_priority()
            with local_executor(1 if plan.games <= _FEW_GAMES else cores()) as executor:
                results = run(plan, executor, connection.send)
            words = manifest(experiment.trial.game).words(language)
            report = write_report(plan, results, words)
            files = {"html": as_html(report, words), "json": as_json(report).encode(), "csv": as_csv(report)}
            files["xlsx"] = as_xlsx(report)
            connection.send(
                JobFiles(str(as_fragment(report, words)), [path.name for path in styles(report)], files)
            )
        except Refused as refusal:
            connection.send(refusal)


def _lower_priority() -> None:
    """The tables' bots already run at the lowest priority. Linux has a class below that, for idle time."""
    give_way()
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
