"""The experiments that visitors have started. They are kept in memory, and each is its starter's alone."""

import logging
import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import Literal

from dicehall.engine import Refused
from dicehall.lab.experiment import Experiment
from dicehall.lab.job_process import JobFiles, run_in_process
from dicehall.tables.limits import Limits

KEPT, KEPT_EACH = 100, 10
"""Those that are over, in all and for one visitor. The oldest go first."""

_log = logging.getLogger(__name__)


@dataclass
class Job:
    guest: str
    game: str
    study: str
    games: int
    fields: dict[str, list[str]]
    """The form as it was sent, to start the next one from."""
    id: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    done: int = 0
    began: float | None = None
    cancelled: bool = False
    papers: JobFiles | None = None
    refusal: Refused | None = None
    turn: Future[None] | None = None

    @property
    def status(self) -> Literal["waiting", "playing", "done", "cancelled", "failed"]:
        if self.papers is not None:
            return "done"
        if self.cancelled:
            return "cancelled"
        return "failed" if self.refusal else "waiting" if self.began is None else "playing"

    @property
    def is_over(self) -> bool:
        return self.status not in ("waiting", "playing")

    def cancel(self) -> None:
        self.cancelled = self.refusal is None
        if self.turn is not None:
            self.turn.cancel()


class LabJobs:
    """Call it from the event loop."""

    def __init__(self, limits: Limits, folder: Path) -> None:
        self._limits, self._folder = limits, folder
        self._jobs: dict[str, Job] = {}
        # Threads of its own: they wait for minutes, and the tables need asyncio's.
        self._threads = ThreadPoolExecutor(limits.lab_running, "lab")

    def of(self, guest: str) -> list[Job]:
        """The newest first."""
        return [job for job in reversed(self._jobs.values()) if job.guest == guest]

    def find(self, guest: str, id: str) -> Job:
        """Someone else's is refused just as one that does not exist."""
        if (job := self._jobs.get(id)) is None or job.guest != guest:
            raise Refused("lab-no-such-job")
        return job

    def require_room(self, guest: str) -> None:
        busy = [job for job in self._jobs.values() if not job.is_over]
        if sum(job.guest == guest for job in busy) >= self._limits.lab_jobs_each:
            raise Refused("lab-enough-jobs", limit=self._limits.lab_jobs_each)
        if len(busy) >= self._limits.lab_jobs:
            raise Refused("lab-full")

    def start(self, job: Job, experiment: Experiment, language: str) -> None:
        self.require_room(job.guest)
        if job.games > self._limits.lab_games:
            raise Refused("lab-too-many-games", games=job.games, limit=self._limits.lab_games)
        for jobs, kept in ((self.of(job.guest), KEPT_EACH), (list(reversed(self._jobs.values())), KEPT)):
            for old in [each for each in jobs if each.is_over][kept - 1 :]:
                self._jobs.pop(old.id, None)
        self._jobs[job.id] = job
        job.turn = self._threads.submit(self._run, job, experiment, language)

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._threads.shutdown()

    def _run(self, job: Job, experiment: Experiment, language: str) -> None:
        job.began = began = monotonic()

        def progress(done: int) -> None:
            job.done = done
            if job.cancelled or monotonic() - began > 60 * self._limits.lab_minutes:
                raise Refused("lab-took-too-long", minutes=self._limits.lab_minutes)

        try:
            job.papers = run_in_process(experiment, language, progress)
        except Refused as refusal:
            job.refusal = None if job.cancelled else refusal.with_traceback(None)
        except Exception:
            _log.exception("The lab could not run an experiment")
            job.refusal = Refused("lab-worker-died")
