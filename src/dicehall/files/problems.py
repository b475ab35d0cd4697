"""What can be wrong with a file, and what to write instead."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from dicehall.engine import Refused

_FEW = 12


class Problem(Refused):
    """One thing to mend, on a line counted from 1. Options have no lines, so theirs is 0."""

    def __init__(self, line: int, key: str, /, **details: object) -> None:
        super().__init__(key, **details)
        self.line = line


class Faulty(Refused):
    """Several problems at once."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("faulty")
        self.problems = problems

    def __str__(self) -> str:
        return "; ".join(map(str, self.problems))


@dataclass
class Report:
    content: Any = None
    """What was read, if there are no problems."""
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)
    """A `title`, and whatever else sums the file up."""


def hint(word: str, known: Iterable[str], closeness: float = 0.6) -> dict[str, Any]:
    """The details that add "did you mean", or else a short list of choices, to a message."""
    folded = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold(), folded, n=1, cutoff=closeness):
        return {"guess": folded[close[0]]}
    return {"choices": list(folded.values())[:_FEW] + ["…"] * (len(folded) > _FEW)} if folded else {}
