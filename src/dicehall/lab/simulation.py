"""Running an experiment. Its results depend on the seed alone, not on who plays which games."""

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import lru_cache
from itertools import islice
from time import thread_time

from dicehall.lab.executors import LabExecutor, local_executor
from dicehall.lab.experiment import Experiment, Plan, Results
from dicehall.lab.tally import Tally
from dicehall.lab.trials import Trial, play_out

__all__ = ["Trial", "play_out", "run", "simulate"]

Progress = Callable[[int], None]
"""Told how many games are done, several times a second. By raising, it ends the work."""

_BATCH_SECONDS = 0.25
_PATIENCE = 0.2


def simulate(trial: Trial, games: int, workers: int = 1, progress: Progress | None = None) -> Tally:
    """The game's usual study, as bare counts."""
    plan = Plan(Experiment(trial, games))
    with local_executor(min(workers, games)) as executor:
        return Tally.of(run(plan, executor, progress).a.values())


def run(plan: Plan, executor: LabExecutor | None = None, progress: Progress | None = None) -> Results:
    """With no crew, the games are played in this process."""
    results, batches, done = Results(), _Batches(plan), 0
    for batch in _play_here(plan, batches) if executor is None else _play_in_workers(plan, batches, executor):
        if batch is not None:
            results.add(batch)
            done += batch.games
        if progress:
            progress(done)
    return results


class _Batches:
    """A game takes from milliseconds to minutes, so a batch's size follows the pace so far."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._size, self._games, self._seconds = plan, 1, 0, 0.0

    def __iter__(self) -> Iterator[tuple[str, range]]:
        games = self._plan.experiment.games
        for case in self._plan.cases:
            first = 0
            while first < games:
                numbers = range(first, min(first + self._size, games))
                yield case, numbers
                first = numbers.stop

    def took(self, games: int, seconds: float) -> None:
        self._games, self._seconds = self._games + games, self._seconds + seconds
        fitting = int(_BATCH_SECONDS * self._games / max(self._seconds, 1e-3))
        self._size = max(1, min(fitting, 2 * self._size))


def _play_here(plan: Plan, batches: _Batches) -> Iterator[Results]:
    for case, numbers in batches:
        results, seconds = _timed(plan, case, numbers)
        batches.took(len(numbers), seconds)
        yield results


def _play_in_workers(plan: Plan, batches: _Batches, executor: LabExecutor) -> Iterator[Results | None]:
    packed, waiting = pickle.dumps(plan.experiment), iter(batches)
    out: dict[Future[tuple[Results, float]], int] = {}
    while True:
        for case, numbers in islice(waiting, 2 * executor.workers - len(out)):
            out[executor.executor.submit(_play_packed, packed, case, numbers)] = len(numbers)
        if not out:
            return
        for future in wait(out, _PATIENCE, FIRST_COMPLETED).done:
            results, seconds = future.result()
            batches.took(out.pop(future), seconds)
            yield results
        if any(future.cancelled() for future in out):  # `wait` is never told of those that Dask drops.
            next(future for future in out if future.cancelled()).result()
        yield None


def _play_packed(packed: bytes, case: str, numbers: range) -> tuple[Results, float]:
    return _timed(_unpacked(packed), case, numbers)


@lru_cache(2)
def _unpacked(packed: bytes) -> Plan:
    """Once a worker, so that what is worked out about the content, such as a board's distances, is kept."""
    return Plan(pickle.loads(packed))


def _timed(plan: Plan, case: str, numbers: range) -> tuple[Results, float]:
    began = thread_time()
    return plan.play(case, numbers), thread_time() - began
