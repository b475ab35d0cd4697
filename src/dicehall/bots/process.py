"""One process in which bots think. Unlike a pool's worker, it can be ended in the middle of a thought."""

import faulthandler
import multiprocessing
import threading
import traceback
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from time import monotonic
from typing import NamedTuple

from dicehall.bots.bot import Bot
from dicehall.bots.turns import Turn
from dicehall.bots.workers import give_way, serve_parent
from dicehall.engine import Move

STARTING_TIME = 60
_GRACE = 5
_STDERR = 2


class BotJob(NamedTuple):
    bot: type[Bot]
    seed: int | None
    turn: Turn
    seconds: float


class BotFailed(Exception):
    """The bot raised an error, and its process is still sound."""


class BotProcess:
    def __init__(self) -> None:
        self.since: float | None = None
        """When the present thought began. Starting up is not held against a bot."""
        self.ended = False
        self._running: tuple[BaseProcess, Connection] | None = None
        self._lock = threading.Lock()

    def solve(self, problem: BotJob) -> Move | None:
        """It blocks. Any failure but `BotFailed` ends the process."""
        try:
            line = self._line()
            line.send(problem)
            _hear(line, STARTING_TIME)
            self.since = monotonic()
            answer = _hear(line, problem.seconds)
        except Exception:
            self.end()
            raise
        finally:
            self.since = None
        if isinstance(answer, BotFailed):
            raise answer
        return answer

    def end(self) -> None:
        """From any thread."""
        with self._lock:
            self.ended = True
            if self._running is not None:
                self._running[0].kill()
                self._running[0].join(_GRACE)

    def is_sound(self) -> bool:
        return not self.ended and (self._running is None or self._running[0].is_alive())

    def _line(self) -> Connection:
        with self._lock:
            if self.ended:
                raise EOFError
            if self._running is None:
                spawn = multiprocessing.get_context("spawn")
                ours, theirs = spawn.Pipe()
                with theirs:
                    (process := spawn.Process(target=_think, args=(theirs,), daemon=True)).start()
                self._running = process, ours
            return self._running[1]


def _hear(line: Connection, seconds: float) -> Move | BotFailed | None:
    if not line.poll(seconds):
        raise TimeoutError(f"no answer in {seconds} s")
    answer: Move | BotFailed | None = line.recv()
    return answer


def _think(line: Connection) -> None:
    serve_parent()
    try:
        while True:
            problem = line.recv()
            give_way()  # Only now that the game is imported, which could take minutes on a busy machine.
            line.send(None)
            line.send(_solve(problem))
    except (EOFError, OSError):  # The hall has gone.
        return


def _solve(problem: BotJob) -> Move | BotFailed | None:
    # With the hall killed, nothing else could end a bot that hangs holding the interpreter's lock.
    faulthandler.dump_traceback_later(problem.seconds + _GRACE, file=_STDERR, exit=True)
    try:
        return problem.turn.put_to(problem.bot(problem.seed), live=True)
    except Exception:
        return BotFailed(traceback.format_exc())
    finally:
        faulthandler.cancel_dump_traceback_later()
