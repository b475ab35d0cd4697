"""Keeping a running table and its file in step: what a game says of the two, and the plan made from that."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from dicehall.display.labels import caption
from dicehall.engine import Refused
from dicehall.engine.admission import Admission
from dicehall.files.json_types import JsonMap
from dicehall.files.merging.changes import Branch, Change, Path, Side, changes
from dicehall.i18n.messages import Words


class SourceFile(NamedTuple):
    """One that has no problems."""

    text: str
    data: JsonMap
    content: Any


class Objection(NamedTuple):
    """A problem that some changes would cause."""

    suspects: Sequence[Path]
    """The entries that may be to blame, the likeliest first."""
    problem: str


class Comparison(ABC):
    """A table, a file, and what they last had in common. It is for the GM's eyes alone."""

    base: Branch
    table: Branch
    file: Branch
    """All three use the table's ids."""

    @abstractmethod
    def __init__(self, state: Any, file: SourceFile | None, words: Words) -> None:
        """With no file, it is compared with one that has yet to be written."""

    @staticmethod
    @abstractmethod
    def source(state: Any) -> str:
        """The mark of the file that it was last updated from or saved to, if any."""

    @abstractmethod
    def entry(self, path: Path) -> Path:
        """What a change belongs to, such as a room. An entry's changes are chosen together."""

    @abstractmethod
    def title(self, entry: Path) -> str: ...

    @abstractmethod
    def part(self, change: Change) -> str:
        """Which part of its entry it is, or nothing for the whole."""

    @abstractmethod
    def shown(self, change: Change, value: Any) -> str:
        """One of its values, in a few words."""

    @abstractmethod
    def obstacle(self, change: Change, to: Side) -> str | None:
        """Why it cannot be made there."""

    def is_offered(self, change: Change) -> bool:
        """Whether a change made at the table is the GM's writing at all."""
        return True

    def is_doubtful(self, change: Change) -> bool:
        """Whether one may be a result of play, which a file should get only if it is asked for."""
        return change.table is None

    @abstractmethod
    def objections(self, made: Sequence[Change], to: Side) -> list[Objection]: ...

    @abstractmethod
    def text(self, made: Sequence[Change]) -> str:
        """The file, with the table's side of these."""

    @abstractmethod
    def command(self, made: Sequence[Change], agreed: Sequence[Change], to: Side, source: str) -> Admission:
        """It makes them at the table if they go there, and either way records that the two now agree."""


class Row(NamedTuple):
    """One line of a preview."""

    key: str
    entry: Path
    changes: list[Change]
    kind: Literal["plain", "clash", "held"]
    """A `clash` was changed differently on both sides. What is `held` cannot be made, for that `reason`."""
    chosen: bool
    reason: str = ""


class Plan:
    """What would go from one side `to` the other. With no `chosen` keys, all that is safe."""

    def __init__(
        self, comparison: Comparison, to: Side, words: Words, chosen: Collection[str] | None = None
    ) -> None:
        self.comparison, self.to, self._words = comparison, to, words
        found = list(changes(comparison.base, comparison.table, comparison.file))
        self._agreed = [change for change in found if change.agreed]
        self.rows = list(self._rows([change for change in found if not change.agreed], chosen))
        while objections := comparison.objections(self.made, to):
            self._hold_back(objections)

    @property
    def made(self) -> list[Change]:
        return [change for row in self.rows if row.chosen for change in row.changes]

    def command(self, source: str) -> Admission:
        return self.comparison.command(self.made, self._agreed, self.to, source)

    def _rows(self, found: list[Change], chosen: Collection[str] | None) -> Iterator[Row]:
        comparison, to = self.comparison, self.to
        groups: dict[tuple[Path, bool, str], list[Change]] = {}
        for change in found:
            if (
                change.made_in("file")
                if to == "table"
                else change.made_in("table") and comparison.is_offered(change)
            ):
                reason = comparison.obstacle(change, to) or ""
                groups.setdefault((comparison.entry(change.path), change.made_in(to), reason), []).append(
                    change
                )
        for (entry, clash, reason), group in groups.items():
            # A tick is for these very changes, and for none that have joined them since the preview.
            key = sha256(repr(group).encode()).hexdigest()[:16]
            safe = not clash and not (to == "file" and any(map(comparison.is_doubtful, group)))
            wanted = safe if chosen is None else key in chosen
            yield Row(
                key,
                entry,
                group,
                "held" if reason else "clash" if clash else "plain",
                wanted and not reason,
                reason,
            )

    def _hold_back(self, objections: list[Objection]) -> None:
        entries = list(dict.fromkeys(row.entry for row in self.rows if row.chosen))
        blamed: dict[Path, str] = {}
        for suspects, problem in objections:
            if (entry := next((each for each in suspects if each in entries), None)) is not None:
                blamed.setdefault(entry, problem)
        for entry in entries if not blamed else ():
            rest = [
                change for row in self.rows if row.chosen and row.entry != entry for change in row.changes
            ]
            if len(self.comparison.objections(rest, self.to)) < len(objections):
                blamed = {entry: objections[0].problem}
                break
        if not entries:
            raise Refused("revising-unsound", problem=objections[0].problem)
        blamed = blamed or dict.fromkeys(entries, objections[0].problem)
        self.rows = [
            row._replace(
                kind="held",
                chosen=False,
                reason=self._words("revising-would-break", problem=blamed[row.entry]),
            )
            if row.chosen and row.entry in blamed
            else row
            for row in self.rows
        ]


def field_label(words: Words, field: str) -> str:
    """As the game's editor or palette calls it."""
    for message in ("revising-field", "editing-key", "editing-field"):
        if label := words.attributes(message).get(field):
            return caption(label)
    return field


def summary(words: Words, written: Any) -> str:
    """The plain values of a file, on one line."""
    match written:
        case dict() if written and all(len(key) == 2 and key != "at" for key in written):
            if all(isinstance(text, str) for text in written.values()):
                return words.text(written)
            return "; ".join(f"{key}: {summary(words, value)}" for key, value in written.items())
        case dict():
            return "; ".join(
                f"{field_label(words, key)}: {summary(words, value)}" for key, value in written.items()
            )
        case list() | tuple():
            return ", ".join(summary(words, each) for each in written)
        case str():
            return words.text(written)
        case bool():
            return "✓" if written else ""
    return "" if written is None else f"{written:g}"
