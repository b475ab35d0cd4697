"""The hall's own words, in each of its languages, and what they stand for."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map
from dicehall.games.saga import manifest
from dicehall.games.saga.formats.notation import bare
from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.i18n.languages import languages
from dicehall.i18n.messages import Words


def all_words() -> list[Words]:
    return [manifest.words(language) for language in languages()]


@lru_cache(4096)
def loosely(typed: str) -> str:
    """Without letter case, accents or punctuation."""
    return "_".join(re.findall(r"[^\W_]+", bare(typed[:200])))


def label(words: Words, key: str) -> str:
    """The message or attribute, or nothing if there is none."""
    name, _, attribute = key.partition(".")
    if attribute:
        return words.attributes(name).get(attribute, "")
    return words(name) if words.has(name) else ""


def wordings(text: Json, spoken: Iterable[Words]) -> Iterator[str]:
    """An author's text as they wrote it, and then as the hall shows it."""
    versions = {language: str(each) for language, each in as_map(text).items()}
    yield from versions.values() or [str(text)]
    yield from (words.text(versions or str(text)) for words in spoken)


@cache
def hints(struct: type) -> dict[str, Any]:
    return get_type_hints(struct)


@cache
def choice_labels(struct: type, field: str) -> dict[str, str]:
    """The message for each word that this field allows. Empty, if it is not a choice."""
    hint = hints(struct).get(field)
    choice = next((each for each in (hint, *get_args(hint)) if get_origin(each) is Literal), None)
    start = "terrain-" if choice == Terrain else f"editing-{struct.__name__.lower()}-{field}."
    return {word: start + word for word in get_args(choice)}


@cache
def choices(struct: type, field: str) -> dict[str, str]:
    labels = choice_labels(struct, field)
    shown = {loosely(label(words, key)): word for words in all_words() for word, key in labels.items()}
    return {typed: word for typed, word in shown.items() if typed} | {loosely(word): word for word in labels}


def ids_by_name(entries: Mapping[str, Json], reader: Words) -> dict[str, list[str]]:
    """A name as it is written counts before one in the reader's language, and that before the others."""
    names = {id: as_map(entry).get("name") for id, entry in entries.items()}
    found: dict[str, list[str]] = {}
    for spoken in ([], [reader], all_words()):
        tier: dict[str, list[str]] = {}
        for id, name in names.items():
            for wording in {each.casefold() for each in wordings(name, spoken)} if name else ():
                tier.setdefault(wording, []).append(id)
        found = tier | found
    return found


def arts_by_name(entries: JsonMap, reader: Words) -> dict[str, str]:
    """A picture can be named after whatever has it."""
    return {name: str(as_map(entries[ids[0]])["art"]) for name, ids in ids_by_name(entries, reader).items()}
