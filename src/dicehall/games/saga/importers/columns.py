"""Where each column of a spreadsheet belongs in an entry, and what else people call it."""

import re
from typing import NamedTuple

from dicehall.files.csv_writing import Value
from dicehall.files.forms import Form, fold
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import listed, value_at
from dicehall.games.saga.formats.almanac_form import CreatureForm, ItemForm
from dicehall.games.saga.formats.notation import bare
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES

FORMS: dict[str, type[Form]] = {"creatures": CreatureForm, "items": ItemForm}
Steps = tuple[str | int, ...]
_BLOW = {"blow": "name", "attack": "attack", "effect": "effect"}
_NESTED = ("blows", "breath", "bonuses")
_WORDED = ("name", "text", "blow", "breath")
_OTHER_NAMES = {
    "name": "creature monster item jméno název nazwa imię имя название",
    "text": "description popis opis описание",
    "art": "picture obrázek obrazek картинка",
    "life": "hp hit_points health lives životy život życie жизнь жизни здоровье",
    "attack": "útok atak атака",
    "defence": "defense obrana obrona защита",
    "defences": "defenses",
    "experience": "xp exp zkušenosti doświadczenie опыт",
    "coins": "gold mince monety монеты",
    "danger": "nebezpečí zagrożenie опасность",
    "haunts": "terrain habitat terén teren местность",
    "kind": "type druh typ rodzaj тип вид",
    "price": "cost cena цена",
    "weight": "váha waga вес",
    "strength": "síla siła сила",
}
_MEANT = {bare(other): name for name, others in _OTHER_NAMES.items() for other in others.split()}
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


def column_of(table: str, heading: str) -> Column | None:
    """`attack 2` is of the second blow, and `name_cs` is the name in Czech."""
    word = bare(fold(" ".join(heading.rstrip(":*").split())))
    parts = _HEADING.fullmatch(word)
    for stem, number, language in ((word, None, None), *([parts.groups()] if parts else [])):
        name = str(stem) if stem in COLUMNS[table] else _MEANT.get(str(stem), "")
        if (place := COLUMNS[table].get(name)) and (not language or name in _WORDED):
            if number is None:
                return Column(place, language)
            if name in _BLOW and int(number):
                return Column(("blows", int(number) - 1, place[-1]), language)
    return None


def cells_of(table: str, id: str, entry: JsonMap) -> dict[str, Value]:
    """An entry as `formats.writer` gives it, by column."""
    flat = {"id": id} | {key: value for key, value in entry.items() if key not in _NESTED}
    for number, blow in enumerate(listed(entry.get("blows")), 1):
        flat |= {column + f"_{number}" * (number > 1): value_at(blow, [key]) for column, key in _BLOW.items()}
    flat |= {
        column: value_at(entry, place)
        for column, place in COLUMNS[table].items()
        if len(place) == 2 and place[0] in entry
    }
    cells: dict[str, Value] = {}
    for column, value in flat.items():
        if isinstance(value, dict):
            cells |= {f"{column}_{language}": str(text) for language, text in value.items()}
        elif isinstance(value, list | str | int | float):
            cells[column] = (
                ", ".join(map(str, value)) if isinstance(value, list) else "yes" if value is True else value
            )
    return cells
