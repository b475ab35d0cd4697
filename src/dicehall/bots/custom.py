"""Someone's own bot, written `module:Class`.

Naming one runs its code, so a name alone never does: `Manifest.bot` knows only a game's own bots, and
only the command line and Python programs make an `CustomBot`.
"""

import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from reprlib import Repr

from dicehall.bots.bot import Bot
from dicehall.engine import Command, Move, Refused
from dicehall.files.problems import hint

_SHORT = Repr()
_SHORT.maxother = 120


@dataclass(frozen=True)
class CustomBot:
    """Call it with a seed, as you would a bot's class. It can be sent to another process."""

    written: str
    folder: Path = field(default_factory=Path.cwd)
    """Searched for the module first."""

    def __str__(self) -> str:
        return self.written

    def __call__(self, seed: int | None = None) -> Bot:
        kind = self.load()
        with _blamed(self.written):
            return _Watched(kind(seed), self.written)

    def load(self) -> type[Bot]:
        path, _, name = self.written.partition(":")
        if path.endswith(".py") or not all(part.isidentifier() for part in (*path.split("."), name)):
            raise Refused("own-bot-form", bot=self.written)
        if str(self.folder) not in sys.path:
            sys.path.insert(0, str(self.folder))
        try:
            module = import_module(path)
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and f"{path}.".startswith(f"{error.name}."):
                raise Refused("own-bot-no-module", module=path, folder=str(self.folder)) from None
            raise _failure(self.written, error) from error
        bots = {
            n: kind for n, kind in vars(module).items() if isinstance(kind, type) and issubclass(kind, Bot)
        }
        if name in bots:
            return bots[name]
        if hasattr(module, name):
            raise Refused("own-bot-not-a-bot", bot=self.written)
        others = [other for other, kind in bots.items() if kind is not Bot]
        raise Refused("own-bot-no-class", module=path, word=name, **hint(name, others))


def named_on_command_line(name: str) -> str | CustomBot:
    """One word of `--bots`. Never give it a name that came from a page or a request."""
    if ":" not in name:
        return name
    (bot := CustomBot(name)).load()
    return bot


class _Watched(Bot):
    """Turns a bot's errors and illegal answers into refusals that name it."""

    def __init__(self, bot: Bot, name: str) -> None:
        self.bot, self.name = bot, name
        self.looks = bot.looks  # type: ignore[misc]

    def choose(self, view: object, moves: Sequence[Move]) -> Move:
        return self._checked(self._ask(self.bot.choose, view, moves), moves)

    def volunteer(self, view: object, moves: Sequence[Move]) -> Move | None:
        answer = self._ask(self.bot.volunteer, view, moves)
        return None if answer is None else self._checked(answer, moves)

    def _ask(self, method: Callable[..., object], view: object, moves: Sequence[Move]) -> object:
        with _blamed(self.name):
            return method(view, moves)

    def _checked(self, answer: object, moves: Sequence[Move]) -> Move:
        if isinstance(answer, Move) and (answer in moves or isinstance(answer, Command)):
            return answer
        raise Refused("own-bot-illegal", bot=self.name, answer=_SHORT.repr(answer))


@contextmanager
def _blamed(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise _failure(name, error) from error


def _failure(name: str, error: BaseException) -> Refused:
    """It points at the last line of the author's own module that ran, if any did."""
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")
    stem = name.partition(":")[0].rpartition(".")[2]
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if stem in _names(frame.filename)]
    if not frames:
        return Refused("own-bot-failed", bot=name, cause=cause)
    file, line = frames[-1].filename, str(frames[-1].lineno)
    return Refused("own-bot-failed-at", bot=name, cause=cause, file=file, line=line)


def _names(file: str) -> tuple[str, ...]:
    """What a module in this file could be called."""
    return () if file == __file__ else (Path(file).stem, Path(file).parent.name)
