"""What one page drew lately, so that it draws again only what has changed."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")

_LIFE = 20
"""Drawings of the page for which an unused block is sure to be kept: enough to outlast a fight."""


class Memo:
    """A block must follow from its facts and from what is assumed, so it holds nothing that its view lacks.

    In a template: `{% call remembered(name, facts...) %}`. Blocks may lie within blocks.
    """

    def __init__(self) -> None:
        self._recent: dict[Hashable, tuple[tuple[object, ...], Any]] = {}
        self._older: dict[Hashable, tuple[tuple[object, ...], Any]] = {}
        self._assumed: dict[str, dict[Any, object]] = {}
        self._drawings = 0

    def assume(self, **tables: Mapping[Any, object]) -> None:
        """Before each drawing. Entries may come and go, but if one changes, every block is forgotten."""
        self._drawings += 1
        if self._drawings % _LIFE == 0:
            self._recent, self._older = {}, self._recent
        for name, table in tables.items():
            known = self._assumed.setdefault(name, {})
            if not table.items() <= known.items():
                if any(known.get(key, value) != value for key, value in table.items()):
                    self._recent, self._older = {}, {}
                known.update(table)

    def __call__(self, name: Hashable, *facts: object, caller: Callable[[], T]) -> T:
        kept = self._recent.get(name) or self._older.get(name)
        drawn: T = kept[1] if kept is not None and kept[0] == facts else caller()
        # Keep the latest facts, since the very same objects are the quickest to compare.
        self._recent[name] = facts, drawn
        return drawn
