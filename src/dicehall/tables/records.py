"""What the store keeps of a table."""

from typing import Any, NamedTuple

FORMAT = 1
"""Of the JSON that holds content, states, moves and events."""


class Clock(NamedTuple):
    """One viewer's own count. It rises only when what they receive changes, so hidden moves do not show."""

    step: int = 0
    prompt: int = 0
    """The step at which their current prompt opened. A move made at an earlier one is stale."""


class Charter(NamedTuple):
    """How a table began. It never changes."""

    id: str
    game: str
    seats: list[str]
    options: dict[str, Any]
    seed: int | None
    content: bytes
    opening: bytes
    """The state before its first task ran."""


class Mark(NamedTuple):
    """Where a table stands after a move."""

    number: int
    state: bytes
    clocks: list[Clock]
    """One for each seat, and a last one for spectators."""
    rolled: list[int]
    """How far seeded dice have got."""


class Happening(NamedTuple):
    """A move and what came of it. The opening has no seat and no move."""

    seat: int | None
    move: bytes | None
    rolls: bytes
    events: bytes


class Pass(NamedTuple):
    """What a key opens: a seat, or with none, the spectators' view."""

    table: str
    seat: int | None
