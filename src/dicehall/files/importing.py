"""What a game's importer is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from dicehall.files.problems import Problem


@dataclass(frozen=True)
class Upload:
    data: bytes
    name: str
    """The file's name without its ending, for content that has no title of its own."""
    options: Mapping[str, str] = field(default_factory=dict)
    into: bytes | None = None
    """A file of ours to add to."""


@dataclass(frozen=True)
class Imported:
    text: str
    """A file of ours, which passes `dicehall check`."""
    summary: str
    warnings: Sequence[Problem] = ()


class Importer:
    """`Manifest.importers` names subclasses of this."""

    choices: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    """For each option that a page should offer, its values, the default first.

    The game's messages word them: `import-OPTION` for the option, and `import-OPTION-value` for a `$value`.
    """

    def __init__(self, words: Callable[..., str]) -> None:
        self.words = words

    def read(self, upload: Upload) -> Imported | None:
        """`None` if the file is not of its kind. Raises `Problem` or `Faulty` if it is, but is unusable."""
        raise NotImplementedError
