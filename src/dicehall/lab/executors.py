"""Who plays the games: processes on this machine, or a Dask cluster."""

import logging
import multiprocessing
import os
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from typing import NamedTuple

from dicehall.bots.workers import worker_pool
from dicehall.engine import Refused

MOST_WORKERS = 61
"""Windows cannot wait on more."""

_CLUSTER_SECONDS = 20


class LabExecutor(NamedTuple):
    executor: Executor
    workers: int
    """How many batches it can play at once."""


def cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MOST_WORKERS)


@contextmanager
def local_executor(workers: int) -> Iterator[LabExecutor | None]:
    """One worker is no crew: this process does as well."""
    if workers <= 1:
        yield None
        return
    others, pool = set(multiprocessing.active_children()), worker_pool(workers)
    try:
        yield LabExecutor(pool, workers)
    except BaseException as error:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()  # A pool would let it finish its game, which may take minutes.
        if isinstance(error, BrokenExecutor):
            raise Refused("lab-worker-died") from error
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def dask_executor(address: str) -> Iterator[LabExecutor]:
    """The scheduler gives a lost worker's batches to the others, and each is counted once."""
    try:
        from distributed import Client
    except ImportError as error:
        raise Refused("lab-no-dask") from error
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # It would log what is refused below.
    try:
        with Client(address, timeout=_CLUSTER_SECONDS, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=_CLUSTER_SECONDS)
            # Twice the threads, for the longer way there and back, and for workers that join later.
            yield LabExecutor(client.get_executor(pure=False), 2 * sum(client.nthreads().values()))
    except Refused:
        raise
    except Exception as error:
        raise Refused(
            "lab-cluster-failed", address=address, cause=str(error) or type(error).__name__
        ) from error
