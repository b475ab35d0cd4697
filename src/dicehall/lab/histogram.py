"""Chances in a terminal."""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Annotated

import typer

from dicehall.display.oracle import percent
from dicehall.i18n.messages import Words

AsJson = Annotated[bool, typer.Option("--json", help="Print the chances as JSON.")]
Chance = Fraction | float

_WIDTH = 36


def histogram(words: Words, rows: Iterable[tuple[str, Chance]]) -> list[str]:
    """The longest bar fills the width."""
    shown = [(label, percent(words, chance, 1), chance) for label, chance in rows if chance]
    labels, figures = max(len(row[0]) for row in shown), max(len(row[1]) for row in shown)
    block = "█" if sys.stdout.encoding.lower().startswith("utf") else "#"
    scale = _WIDTH / max(chance for _, _, chance in shown)
    return [
        f"  {label:<{labels}}  {figure:>{figures}}  {block * round(chance * scale)}".rstrip()
        for label, figure, chance in shown
    ]


def in_bands(spread: Mapping[int, Chance], most: int) -> list[tuple[int, int, float]]:
    """The lowest number, the highest and the chance of each of at most so many runs of numbers."""
    low, high = min(spread, default=0), max(spread, default=0)
    width = (high - low) // most + 1
    bands: defaultdict[int, float] = defaultdict(float)
    for number, chance in sorted(spread.items()):
        bands[number - (number - low) % width] += chance
    return [(first, min(high, first + width - 1), chance) for first, chance in bands.items()]


def report(as_json: bool, figures: Mapping[str, object], lines: Iterable[str]) -> None:
    typer.echo(json.dumps(figures, default=float) if as_json else "\n".join(lines))
