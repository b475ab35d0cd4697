"""What an agenda holds. A rule never waits: it pushes a `Prompt`, and what follows it, and returns."""

from collections.abc import Iterator
from typing import Any, ClassVar, Generic, Literal

from msgspec import Struct
from msgspec.structs import astuple
from typing_extensions import TypeVar

from dicehall.engine.dice import Dice
from dicehall.engine.values import Value

StateT = TypeVar("StateT", default=Any)
"""The game's own `State`, as in `Move["Pig"]`. It may be left out."""


class Task(Value, Generic[StateT], frozen=True):
    """One step of the rules."""

    asks: ClassVar[Literal[False]] = False
    """Tells it from a `Prompt` without `isinstance`, which showed in profiles of the agenda loop."""

    def run(self, state: StateT, dice: Dice) -> None:
        raise NotImplementedError


class Move(Task[StateT], frozen=True):
    """A task that a seat chooses. Its fields hold only what that seat may know."""

    free: ClassVar[bool] = False
    """A free move leaves the prompt open."""

    @property
    def id(self) -> str:
        """Made from the move alone, so it never means another move and gives nothing away."""
        return ":".join([self.tag, *_words(astuple(self))])


class Command(Move[StateT], frozen=True):
    """A move that is validated instead of listed. A seat may send one when nobody waits for it."""

    free = True
    setting: ClassVar[bool] = False
    """It sets a switch of the seat's own, which `State.keep_settings` keeps through the others' takebacks."""
    mid_roll: ClassVar[bool] = False
    """It may be sent while a die is awaited: it ends the game, or changes nothing that a task reads."""
    after_end: ClassVar[bool] = False
    """It may be sent when the game is over, because it only tells something."""

    def validate(self, state: StateT, seat: int) -> None:
        """Raise `Refused` unless this seat may do this now."""
        raise NotImplementedError


class Offers(Struct, gc=False):
    """The legal moves. A seat may have moves without being waited for, but not the reverse."""

    waiting: tuple[int, ...]
    moves: dict[int, list[Move]]

    @staticmethod
    def to(seat: int, moves: list[Move]) -> "Offers":
        return Offers((seat,) if moves else (), {seat: moves})


class Prompt(Value, Generic[StateT], frozen=True):
    """A decision. It is dropped when it waits for nobody, and answers itself when it has one answer."""

    asks: ClassVar[Literal[True]] = True
    repeats: ClassVar[bool] = False
    """Stay on the agenda after a move, for as long as it waits for somebody."""
    always_asks: ClassVar[bool] = False
    """Ask even with one answer, as when skipping the question would give away a secret."""

    def offers(self, state: StateT) -> Offers:
        raise NotImplementedError


def _words(fields: tuple[Any, ...]) -> Iterator[str]:
    for field in fields:
        if isinstance(field, Struct):
            yield from _words(astuple(field))
        elif isinstance(field, tuple):
            yield ",".join(_words(field))
        else:
            yield str(field).lower() if field is None or isinstance(field, bool) else str(field)
