"""What an import does to each entry, in the editor's words, and which of its numbers look like mistakes."""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import asdict

from dicehall.files.importing import Change
from dicehall.files.problems import Problem
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.formats.validation.names import TABLE_OF_FIELD
from dicehall.games.saga.formats.writer import written
from dicehall.games.saga.importers.columns import WORDED, Steps, column_label, struct_of, values_of
from dicehall.games.saga.importers.vocabulary import choice_labels, label
from dicehall.games.saga.rules.model.almanac import Almanac, Creature, Item
from dicehall.i18n.messages import Words

_FAR, _MARGIN = 2, 5
"""A number is far off the scale above twice the greatest of ours that are like it, and 5 more."""
_LONGEST = 60


def change_of(table: str, id: str, before: Almanac, after: Almanac, words: Words) -> Change | None:
    was, now = getattr(before, table).get(id), getattr(after, table)[id]
    if was == now:
        return None

    def shown(place: Steps, value: object) -> str:
        return _shown(table, place, value, after, words)

    old, new = _values(table, was) if was else {}, _values(table, now)
    if was is None:
        given = values_of(table, written(now))
        details = [
            words("import-value", label=column_label(words, place), value=shown(place, value))
            for place, value in given.items()
            if place[0] not in ("name", "art") and place != ("blows", 0, "name")
        ]
    else:
        details = [
            words(
                "import-value.changed",
                label=column_label(words, place),
                was=shown(place, old.get(place)),
                value=shown(place, new.get(place)),
            )
            for place in old | new
            if old.get(place) != new.get(place)
        ]
    return Change(words.text((was or now).name), was is None, details)


def off_scale(
    table: str, was: Struct | None, now: Creature | Item, line: int, words: Words
) -> Iterator[Problem]:
    """Only of the numbers that the row has changed."""
    old = _values(table, was) if was else {}
    odd = [
        words("import-off-scale.number", label=column_label(words, place), value=value, most=most)
        for place, value in _values(table, now).items()
        if type(value) is int and value != old.get(place)
        if abs(value) > _FAR * (most := _most(now, place)) + _MARGIN
    ]
    if odd:
        yield Problem(line, "import-off-scale", word=words.text(now.name), numbers="; ".join(odd))


def _values(table: str, entry: Struct) -> dict[Steps, object]:
    """With the numbers that are at their defaults."""
    numbers = {key: value for key, value in asdict(entry).items() if type(value) is int}
    return values_of(table, numbers | written(entry))


def _most(entry: Creature | Item, place: Steps) -> int:
    """Of the items of its kind, or of the creatures that are no tougher and wander in no worse a land."""
    if isinstance(entry, Item):
        return _most_of_kind(entry.kind, place)
    life = None if place == ("life",) else entry.life
    return _most_of_creatures(life, entry.danger if entry.haunts else None, _measure(place))


def _measure(place: Steps) -> Steps:
    """Every blow and breath is on one scale."""
    return place[-1:] if place[0] in ("blows", "breath") else place


@cache
def _numbers(table: str) -> list[dict[Steps, int]]:
    found = []
    for entry in getattr(almanac(), table).values():
        numbers: dict[Steps, int] = {}
        for place, value in _values(table, entry).items():
            if type(value) is int:
                key = _measure(place)
                numbers[key] = max(abs(value), numbers.get(key, 0))
        found.append(numbers)
    return found


def _greatest(table: str, alike: list[bool], place: Steps) -> int:
    values = [numbers.get(place, 0) for numbers in _numbers(table)]
    return max((value for value, counts in zip(values, alike, strict=True) if counts), default=0) or max(
        values
    )


@cache
def _most_of_kind(kind: str, place: Steps) -> int:
    return _greatest("items", [item.kind == kind for item in almanac().items.values()], place)


@lru_cache(4096)
def _most_of_creatures(life: int | None, danger: int | None, place: Steps) -> int:
    ours = almanac().creatures.values()
    near = [danger is None or (bool(each.haunts) and each.danger <= danger + 1) for each in ours]
    lives = sorted(each.life for each in ours)
    # The weakest few always count, so that a tiny creature has something to be measured against.
    most_life = lives[-1] if life is None else max(life, lives[len(lives) // 5])
    alike = [counts and each.life <= most_life for counts, each in zip(near, ours, strict=True)]
    return _greatest("creatures", alike, place)


def _shown(table: str, place: Steps, value: object, after: Almanac, words: Words) -> str:
    struct, key = struct_of(table, place), str(place[-1])
    if value is None:
        return "—"
    if isinstance(value, list):
        return ", ".join(_shown(table, place, each, after, words) for each in value)
    if isinstance(value, dict):
        return " / ".join(_shown(table, place, each, after, words) for each in value.values())
    if value is True:
        return words("import-value.yes")
    if key in WORDED:
        text = " ".join(words.text(str(value)).split())
        return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
    if other := TABLE_OF_FIELD.get(struct, {}).get(key):
        return words.text(getattr(after, other)[value].name)
    return label(words, choice_labels(struct, key).get(str(value), "")) or str(value)
