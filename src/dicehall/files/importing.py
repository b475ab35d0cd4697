"""What a game's importer is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from dicehall.files.problems import Faulty, Problem

LEAVE_OUT = "-"
"""The answer that a column means nothing."""


def column_option(heading: str) -> str:
    """The option that says what a column means."""
    return f"column:{' '.join(heading.split())}"


@dataclass(frozen=True)
class Upload:
    data: bytes
    """An importer gets a workbook, or text in UTF-8."""
    name: str
    """The file's name without its ending, for content that has no title of its own."""
    options: Mapping[str, str] = field(default_factory=dict)
    into: bytes | None = None
    """A file of ours to add to."""


@dataclass(frozen=True)
class Change:
    """What an import does to one thing, in the reader's words."""

    name: str
    is_new: bool
    details: Sequence[str]


@dataclass(frozen=True)
class Question:
    """Something that a person can clear up, by setting an option and trying again."""

    option: str
    text: str
    choices: Sequence[tuple[str, str]]
    """Each value, and what it is called."""
    answer: str = ""
    """The one that was given or assumed."""


class Rejected(Faulty):
    """A failed import, with what else was noticed."""

    def __init__(
        self, problems: Sequence[Problem], warnings: Sequence[Problem], questions: Sequence[Question]
    ) -> None:
        super().__init__(problems)
        self.warnings, self.questions = warnings, questions


@dataclass(frozen=True)
class Imported:
    text: str
    """A file of ours, which passes `dicehall check`."""
    summary: str
    warnings: Sequence[Problem] = ()
    changes: Sequence[Change] = ()
    questions: Sequence[Question] = ()


class Importer:
    """`Manifest.importers` names subclasses of this."""

    choices: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    """For each option that a page should offer, its values, the default first.

    The game's messages word them: `import-OPTION` for the option, and `import-OPTION-value` for a `$value`.
    """
    previewed: ClassVar[bool] = False
    """Whether a page shows its `changes` and `questions` first, and waits for a yes."""

    def __init__(self, words: Callable[..., str]) -> None:
        self.words = words

    def read(self, upload: Upload) -> Imported | None:
        """`None` if the file is not of its kind. Raises `Problem` or `Faulty` if it is, but is unusable."""
        raise NotImplementedError
