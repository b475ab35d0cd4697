"""Changing the words of a person, a site or a room. What is left alone keeps its translations."""

from typing import TypeVar

from msgspec.structs import replace

from dicehall.engine.gm import require_between, require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.rules.gm.command import NAME_LIMIT, TEXT_LIMIT
from dicehall.games.saga.rules.model.campaign import Person, Room, Site

Worded = TypeVar("Worded", bound=Person | Room | Site)


def require_words(name: str | None, *texts: str | None, role: str | None = None) -> None:
    if name is not None:
        require_text(name, NAME_LIMIT)
    require_text(role or "", NAME_LIMIT, may_be_empty=True)
    for text in texts:
        require_text(text or "", TEXT_LIMIT, may_be_empty=True)


def require_variant(variant: int, entry: Person | Room | Site) -> None:
    require_between("variant", variant, -1, len(entry.variants) - 1)


def reworded(entry: Worded, variant: int, text: str | None, **others: str | None) -> Worded:
    """`text` is what players read on meeting it: the usual words, or those of one variant."""
    changes: dict[str, object] = {name: trimmed(new) for name, new in others.items() if new is not None}
    if text is not None and variant < 0:
        changes["greeting" if isinstance(entry, Person) else "text"] = trimmed(text)
    elif text is not None:
        changes["variants"] = tuple(
            replace(each, text=trimmed(text)) if n == variant else each
            for n, each in enumerate(entry.variants)
        )
    return replace(entry, **changes)
