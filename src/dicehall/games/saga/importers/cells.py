"""A row's cells, laid over an entry."""

import re
from typing import get_origin

from dicehall.engine import Refused
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map, listed, set_at, value_at
from dicehall.games.saga.importers.columns import WORDED, Column, Steps, struct_of
from dicehall.games.saga.importers.vocabulary import all_words, choices, hints, loosely, wordings
from dicehall.i18n.languages import ENGLISH

_YES = tuple(map(loosely, ("yes", "x", "ano", "tak", "да", "pravda", "prawda", "истина")))
_NO = tuple(map(loosely, ("-", "ne", "nie", "нет", "nepravda", "fałsz", "ложь")))
_NOTHING = ("", "-", "–", "—")
_BETWEEN = re.compile(r"[,;/\n]| (?:and|a|i|и|&|\+) ")


def lay_over(table: str, entry: JsonMap, cells: dict[Column, str]) -> JsonMap:
    """An empty cell takes its value away."""
    by_place: dict[Steps, dict[str | None, str]] = {}
    for (place, language), cell in cells.items():
        by_place.setdefault(place, {})[language] = cell
    for place, versions in by_place.items():
        if place[0] == "blows":
            blows = entry["blows"] = listed(entry.get("blows"))
            blows += [{} for _ in range(int(place[1]) + 1 - len(blows))]
        if place[-1] in WORDED:
            set_at(entry, place, _text(value_at(entry, place), versions))
        else:
            set_at(entry, place, _value(struct_of(table, place), str(place[-1]), versions[None]))
    return {key: value for key, value in entry.items() if value != {}}


def _text(was: Json, versions: dict[str | None, str]) -> Json:
    """Words that the hall already shows for it are no change, so they stay translated."""
    plain = versions.get(None)
    given = {language: cell for language, cell in versions.items() if language}
    if not any(given.values()) and plain:
        return was if was and plain in wordings(was, all_words()) else plain
    before = as_map(was) or {ENGLISH: was}
    after = before | ({} if plain is None else {ENGLISH: plain}) | given | ({ENGLISH: plain} if plain else {})
    filled: JsonMap = {language: text for language, text in after.items() if text}
    return was if filled == before else filled or None


def _value(struct: type, key: str, cell: str) -> Json:
    hint, known = hints(struct).get(key, int), choices(struct, key)
    if cell in _NOTHING:
        return None
    if get_origin(hint) is tuple:
        parts = filter(None, map(str.strip, _BETWEEN.split(cell)))
        return [known.get(loosely(part), part) for part in parts] or None
    if hint is bool:
        return "true" if loosely(cell) in _YES else None if loosely(cell) in _NO else cell.lower()
    return _number(cell) if hint is int else known.get(loosely(cell), cell)


def _number(cell: str) -> str:
    if re.fullmatch(r"\d{1,3}[.,]\d{3}", cell):
        raise Refused("import-ambiguous-number", word=cell)
    if re.fullmatch(r"\d([.,]\d{1,9})?[eE]\+?0?\d", cell):
        return f"{float(cell.replace(',', '.')):.15g}"
    number = re.fullmatch(r"([-+−]?\d{1,3}(?:\s?\d{3})*)(?:[.,]0+)?", cell)
    return re.sub(r"[\s+]", "", number[1]).replace("−", "-") if number else cell
