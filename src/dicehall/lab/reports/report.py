"""What a study says, already in the reader's language. Every format is written from this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from babel.numbers import format_decimal, format_percent
from markupsafe import Markup

from dicehall.i18n.messages import Words
from dicehall.lab.intervals import Estimate

Unit = Literal["share", "number"]


class Row(NamedTuple):
    id: str
    """For programs: the same in every language."""
    name: str
    estimate: Estimate
    group: str = ""
    remark: str = ""


class Drawing(NamedTuple):
    """A game's own picture. It refers to nothing but its stylesheets."""

    markup: Markup
    styles: Sequence[Path]
    """Files of the game's `static/` folder."""


@dataclass
class Section:
    id: str
    title: str
    about: str
    rows: Sequence[Row]
    chart: Literal["bars", "columns", "changes"] = "bars"
    unit: Unit = "share"
    mark: float | None = None
    """Where a line is drawn across the bars, as at an even chance."""
    drawing: Drawing | None = None


@dataclass
class Chapter:
    findings: list[str] = field(default_factory=list)
    """Whole sentences in plain words, the most useful first."""
    sections: list[Section] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    """What was played."""
    side: Literal["a", "b", "change"] = "a"


@dataclass
class Report:
    game: str
    title: str
    chapters: list[Chapter]
    """One study, or else the change from A to B, and then each of them."""
    cautions: list[str]
    counts: dict[str, object]
    """The head of the JSON form."""


class Figures:
    """Numbers as the reader writes them."""

    def __init__(self, words: Words) -> None:
        self.words = words

    def percent(self, value: float) -> str:
        """Only none is 0%, and only all is 100%."""
        if 0 < value < 1:
            value = min(max(value, 0.0001), 0.9999)
        pattern = "0.##%" if value < 0.01 or value > 0.99 else None
        return format_percent(value, pattern, self.words.language)

    def number(self, value: float, signed: bool = False) -> str:
        places = "0.##" if abs(value) < 1 else "#,##0.#"
        signed = signed and round(value, 2) != 0
        return format_decimal(
            round(value, 2) + 0.0, f"+{places};−{places}" if signed else places, self.words.language
        )

    def one(self, value: float, unit: Unit, change: bool = False) -> str:
        """A change of share is in points."""
        if change:
            return self.number(round(100 * value, 1) if unit == "share" else value, signed=True)
        return self.percent(value) if unit == "share" else self.number(value)

    def of(self, estimate: Estimate, unit: Unit = "share", change: bool = False) -> dict[str, str]:
        """The facts `value`, `low` and `high`, for a message."""
        return {name: self.one(getattr(estimate, name), unit, change) for name in ("value", "low", "high")}
