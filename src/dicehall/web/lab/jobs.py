"""The experiments that visitors have started. They outlive a restart, and each is its starter's alone."""

import asyncio
import logging
import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic, time
from typing import Literal

from dicehall.catalog import manifests
from dicehall.engine import Refused
from dicehall.lab.experiment import Experiment
from dicehall.lab.job_process import JobFiles, run_in_process
from dicehall.tables.limits import Limits
from dicehall.web.lab.store import JobRecord, LabStore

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
    sources: list[str] = field(default_factory=list)
    """The files that it plays, in words."""
    asked: float = field(default_factory=time)
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    done: int = 0
    began: float | None = None
    cancelled: bool = False
    reported: bool = False
    unsaved_report: JobFiles | None = None
    refusal: Refused | None = None
    turn: Future[None] | None = None

    @property
    def status(self) -> Literal["waiting", "playing", "done", "cancelled", "failed"]:
        if self.reported:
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

    def record(self) -> JobRecord:
        refusal = None
        if self.refusal is not None:
            details = self.refusal.details.items()
            refusal = self.refusal.key, {name: v if isinstance(v, int) else str(v) for name, v in details}
        asked = self.guest, self.game, self.study, self.games, self.fields, self.sources, self.asked
        return JobRecord(*asked, self.cancelled, refusal)

    @staticmethod
    def restored(id: str, record: JobRecord, reported: bool) -> "Job":
        """One that was under way when the hall closed has stopped."""
        key, details = record.refusal or ("lab-interrupted", {})
        return Job(
            record.guest,
            record.game,
            record.study,
            record.games,
            record.fields,
            record.sources,
            record.asked,
            id=id,
            done=record.games if reported else 0,
            cancelled=record.cancelled,
            reported=reported,
            refusal=None if reported or record.cancelled else Refused(key, **details),
        )


class LabJobs:
    """Call it from the event loop."""

    def __init__(self, limits: Limits, folder: Path) -> None:
        self._limits, self._store = limits, LabStore(folder)
        self._jobs = {
            id: Job.restored(id, record, self._store.has_report(id))
            for id, record in self._store.records()
            if record.game in manifests()
        }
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

    async def start(self, job: Job, experiment: Experiment, language: str) -> None:
        self.require_room(job.guest)
        if job.games > self._limits.lab_games:
            raise Refused("lab-too-many-games", games=job.games, limit=self._limits.lab_games)
        dropped = set()
        for jobs, kept in ((self.of(job.guest), KEPT_EACH), (list(reversed(self._jobs.values())), KEPT)):
            for old in [each for each in jobs if each.is_over][kept - 1 :]:
                self._jobs.pop(old.id, None)
                dropped.add(old.id)
        self._jobs[job.id] = job
        await asyncio.to_thread(self._store.save_record, job.id, job.record())
        job.turn = self._threads.submit(self._run, job, experiment, language)
        for id in dropped:
            await asyncio.to_thread(self._store.delete, id)

    async def cancel(self, job: Job) -> None:
        job.cancel()
        await asyncio.to_thread(self._store.save_record, job.id, job.record())

    async def report(self, job: Job) -> JobFiles | None:
        if not job.reported:
            return None
        return job.unsaved_report or await asyncio.to_thread(self._store.report, job.id)

    def close(self) -> None:
        """Nothing is saved of this, so what it stops is later told as interrupted."""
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
            report = run_in_process(experiment, language, progress)
            job.unsaved_report = None if self._store.save_report(job.id, report) else report
            job.reported = True
        except Refused as refusal:
            job.refusal = None if job.cancelled else refusal.with_traceback(None)
        except Exception:
            _log.exception("The lab could not run an experiment")
            job.refusal = Refused("lab-worker-died")
        if job.refusal is not None:
            self._store.save_record(job.id, job.record())
