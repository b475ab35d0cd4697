"""Comparing a running table with a library's file."""

from collections.abc import Collection
from pkgutil import resolve_name

from dicehall.catalog import Manifest
from dicehall.display.revising import Comparison, Plan, SourceFile
from dicehall.engine import Refused, State
from dicehall.files.merging.changes import Side
from dicehall.workshop.reading import read


def comparison_of(game: Manifest) -> type[Comparison]:
    if game.comparison is None:
        raise Refused("no-such-page")
    comparison: type[Comparison] = resolve_name(game.comparison)
    return comparison


def format_of(game: Manifest) -> str:
    """Of the files that its tables play."""
    return next(iter(game.editors))


def plan(
    game: Manifest,
    state: State,
    text: str | None,
    to: Side,
    language: str,
    chosen: Collection[str] | None = None,
) -> Plan:
    """`text` has no problems. With none, the plan is for a new file."""
    file, words = None, game.words(language)
    if text is not None:
        parsed = read(text, game.id, format_of(game))
        file = SourceFile(text, parsed.data or {}, parsed.report.content)
    return Plan(comparison_of(game)(state, file, words), to, words, chosen)
