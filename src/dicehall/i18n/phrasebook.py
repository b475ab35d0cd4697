"""The built-in content in other languages.

Content is written in English and looked up as it is shown. So a saved game, or a copy of a built-in dungeon,
is translated too, for as much of it as its maker has left alone.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_type_hints

from msgspec import Struct

from dicehall.files.document import read_document


@cache
def phrasebook(folder: Path, language: str) -> Mapping[str, str]:
    """From English. Words that could be taken for others, such as parts of names, are keyed `kind|words`."""
    paths = sorted((folder / "locales" / language).glob("phrases*.yaml"))
    return {key: words for path in paths for key, words in read_document(path.read_bytes()).root.items()}


def phrases_of_content(content: Any, also: Collection[str] = (), is_text: bool = False) -> Iterator[str]:
    """Whatever stands in a field that may hold a map of language to text, or that `also` names."""
    if isinstance(content, str):
        if is_text and content:
            yield content
    elif isinstance(content, Struct):
        for name, hint in get_type_hints(type(content)).items():
            yield from phrases_of_content(
                getattr(content, name, None), also, name in also or _holds_text(hint)
            )
    elif isinstance(content, dict | tuple | list):
        for part in content.values() if isinstance(content, dict) else content:
            yield from phrases_of_content(part, also, is_text)


def phrases_of_lore(lore: Any) -> Iterator[str]:
    """A generator's stock has no types. Its ids are single words in lower case, and all else is read."""
    if isinstance(lore, str):
        if " " in lore or lore[0].isupper() or lore[0] == "$":
            yield lore
    elif isinstance(lore, dict | list | tuple):
        for part in lore.items() if isinstance(lore, dict) else lore:
            yield from phrases_of_lore(part)


def _holds_text(hint: Any) -> bool:
    parts = get_args(hint)
    return {str, dict[str, str]} <= set(parts) or any(map(_holds_text, parts))
