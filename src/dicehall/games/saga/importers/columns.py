"""Where each column of a spreadsheet belongs in an entry, and what else people call it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from dicehall.files.csv_writing import Value
from dicehall.files.forms import Form
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import listed, value_at
from dicehall.games.saga.formats.almanac_form import BlowForm, CreatureForm, ItemForm
from dicehall.games.saga.importers.vocabulary import all_words, label, loosely
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Blow, Creature, Item
from dicehall.i18n.languages import languages
from dicehall.i18n.messages import Words

FORMS: dict[str, type[Form]] = {"creatures": CreatureForm, "items": ItemForm}
Steps = tuple[str | int, ...]
_BLOW = {"blow" if key == "name" else key: key for key in BlowForm.model_fields}
_NESTED = ("blows", "breath", "bonuses")
WORDED = ("name", "text")
"""The keys that hold an author's words, which may be in several languages."""
_OTHER_NAMES = {
    "name": "creature monster item title název potvora nestvůra imię potwór имя название монстр",
    "text": "desc descr popis opis описание",
    "art": "image icon",
    "life": "hp hit_points hitpoints health lives život žt pż жизни здоровье хп оз",
    "attack": "atk att atck attack_number útočné_číslo úč liczba_ataku число_атаки атк",
    "defence": "def dfn defense defence_number defense_number obranné_číslo oč liczba_obrony число_защиты",
    "defences": "defenses",
    "experience": "xp exp zk zkušenost pd оп",
    "initiative": "init ini",
    "mobility": "speed move",
    "coins": "gold gp money zlato złoto золото",
    "danger": "nebezpečí zagrożenie опасность",
    "haunts": "terrain terrains habitat terén teren местность",
    "kind": "type category typ тип",
    "price": "cost value стоимость",
    "weight": "wt hmotnost waga",
    "strength": "str",
    "two_handed": "2h",
}
"""What people write that the hall itself does not."""
_HEADING = re.compile(r"(.+?)(?:_?(\d{1,2}))?(?:_([a-z]{2}))?")


def _plain_columns(table: str) -> dict[str, Steps]:
    columns: dict[str, Steps] = {
        key: (key,) for key in ("id", *FORMS[table].model_fields) if key not in _NESTED
    }
    if table == "items":
        return columns | {f"bonus_{attribute}": ("bonuses", attribute) for attribute in ATTRIBUTES}
    columns |= {column: ("blows", 0, key) for column, key in _BLOW.items()}
    return columns | {
        "breath" if key == "name" else f"breath_{key}": ("breath", key) for key in _BLOW.values()
    }


COLUMNS = {table: _plain_columns(table) for table in FORMS}


class Column(NamedTuple):
    place: Steps
    language: str | None = None


def struct_of(table: str, place: Steps) -> type:
    """The rules' type that has the last step for a field."""
    return Blow if place[0] in ("blows", "breath") else Creature if table == "creatures" else Item


def column_of(table: str, heading: str) -> Column | None:
    """`attack 2` is of the second blow, and `name_cs` is the name in Czech. A unit in brackets is ignored."""
    whole = _column_of(table, loosely(heading))
    return whole or _column_of(table, loosely(heading.partition("(")[0]))


def _column_of(table: str, word: str) -> Column | None:
    parts = _HEADING.fullmatch(word)
    for stem, number, language in ((word, None, None), *([parts.groups()] if parts else [])):
        if (name := headings(table).get(str(stem))) is None:
            continue
        place = COLUMNS[table][name]
        # `item_no` is no name in Norwegian.
        if language and not (place[-1] in WORDED and (stem == name or language in languages())):
            continue
        if number is None:
            return Column(place, language)
        if name in _BLOW and int(number):
            return Column(("blows", int(number) - 1, place[-1]), language)
    return None


@cache
def headings(table: str) -> dict[str, str]:
    """Each known heading's column. Where two share a word, the editor's label decides."""
    found: dict[str, str] = {}
    for heading, column in _named_columns(table):
        found.setdefault(loosely(heading), column)
    found.pop("", None)
    return found


def _named_columns(table: str) -> Iterator[tuple[str, str]]:
    columns, spoken = COLUMNS[table], all_words()
    yield from ((column, column) for column in columns)
    yield from ((column_label(words, place), column) for words in spoken for column, place in columns.items())
    for column, place in columns.items():
        yield from ((other, column) for other in _OTHER_NAMES.get(column, "").split())
        if place[0] != "bonuses":
            keys = [f"{start}{column}" for start in ("field-", "number-", "attribute-")]
            yield from ((label(words, key), column) for words in spoken for key in keys)
    for column, key in (
        ("name", "editing-key.title"),
        ("name", f"editing-key.{table.removesuffix('s')}"),
        ("name", f"editing-table.{table}"),
        ("name", f"field-{table.removesuffix('s')}"),
        ("blow", "editing-key.blows"),
        ("haunts", "field-letter"),
        ("mobility", "number-speed"),
        *((f"bonus_{attribute}", f"attribute-{attribute}") for attribute in ATTRIBUTES),
    ):
        yield from ((label(words, key), column) for words in spoken if column in columns)


def column_label(words: Words, place: Steps) -> str:
    """As the editor calls it."""

    def key_label(key: str | int) -> str:
        return label(words, f"editing-key.{key}") or str(key)

    match place:
        case ("blows", int(number), key):
            name = words("import-blow") if key == "name" else key_label(key)
            return f"{name} {number + 1}" if number else name
        case ("breath", key) if key != "name":
            return f"{key_label('breath')}: {key_label(key)}"
        case ("bonuses", attribute):
            return f"{key_label('bonuses')}: {words(f'attribute-{attribute}')}"
    return key_label(place[0])


def values_of(table: str, entry: JsonMap) -> dict[Steps, object]:
    """An entry as `formats.writer` gives it, by place. What it lacks is left out."""
    places = [place for place in COLUMNS[table].values() if place[0] in entry and place[0] != "blows"]
    blows = listed(entry.get("blows"))
    places += [("blows", number, key) for number in range(len(blows)) for key in _BLOW.values()]
    return {place: value for place in places if (value := value_at(entry, place)) is not None}


def cells_of(table: str, id: str, entry: JsonMap) -> dict[str, Value]:
    """The same, by column."""
    names = {place: column for column, place in COLUMNS[table].items()}
    cells: dict[str, Value] = {"id": id}
    for place, value in values_of(table, entry).items():
        column = names.get(place) or f"{names['blows', 0, place[2]]}_{int(place[1]) + 1}"
        if isinstance(value, dict):
            cells |= {f"{column}_{language}": str(text) for language, text in value.items()}
        elif isinstance(value, list | str | int | float):
            cells[column] = (
                ", ".join(map(str, value)) if isinstance(value, list) else "yes" if value is True else value
            )
    return cells
