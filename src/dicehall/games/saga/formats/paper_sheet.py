"""A character typed in from paper. What the almanac lacks is modelled on something that it has."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.gm import require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.formats.almanac_form import EDITION
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.rules.character.backstory import clean_backstory
from dicehall.games.saga.rules.character.creation import TYPED
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Almanac, Item, Profession
from dicehall.games.saga.rules.model.hero import NAME_LIMIT, Hero
from dicehall.games.saga.rules.model.levels import THRESHOLDS, level_of
from dicehall.games.saga.rules.model.things import SLOTS, new_thing
from dicehall.i18n.languages import languages
from dicehall.i18n.messages import Words, words_for

ROWS = 40
SCORES = {name: {"life": (1, 9999), "mags": (0, 9999)}.get(name, (0, 999)) for name in ATTRIBUTES}
"""The least and the most of each attribute."""

_ENTRY_NAME_LIMIT = 60
_KEEPSAKE = Item("", "sack", "goods")
_NO_PROFESSION = Profession("", "", "pedlar", 0)
_NO_KIT: dict[str, Any] = {"items": (), "spells": (), "crafts": {}}

Fields = Mapping[str, list[str]]


def known_to_players(almanac: Almanac) -> Almanac:
    """A campaign's own things and spells may be secrets, but anyone may pick its races and professions."""
    common = common_almanac(EDITION)
    tables: dict[str, Any] = {
        table: {id: replace(entry, **_NO_KIT) for id, entry in getattr(almanac, table).items()}
        for table in ("races", "professions")
    }
    items = {id: item for id, item in common.items.items() if item.kind != "token"}
    return replace(common, items=items, **tables)


def read_sheet(fields: Fields, almanac: Almanac, words: Words) -> tuple[Hero, Almanac]:
    sheet = _Sheet(fields, almanac, words)
    return sheet.hero(), replace(almanac, **sheet.tables)


def _folded(name: str) -> str:
    """Names match whatever their case, accents and spacing."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name.casefold()) if letter.isalnum())


def _number(typed: str, label: str, least: int, most: int, blank: int | None = None) -> int:
    if not typed and blank is not None:
        return blank
    if not (re.fullmatch(r"[0-9]{1,12}", typed) and least <= int(typed) <= most):
        raise Refused("sheet-needs-number", name=label, least=least, most=most)
    return int(typed)


class _Sheet:
    def __init__(self, fields: Fields, almanac: Almanac, words: Words) -> None:
        self.fields, self.words = fields, words
        self.tables: dict[str, Any] = {
            table: dict(getattr(almanac, table))
            for table in ("races", "professions", "items", "spells", "crafts")
        }
        # A sheet may have been written in another language than its player reads the hall in.
        self.readers = [words, *(words_for(each, Path(__file__).parents[1]) for each in languages())]

    def hero(self) -> Hero:
        words, name = self.words, self._one("name")
        if not name or not self._one("race"):
            raise Refused("sheet-needs-name")
        require_text(name, NAME_LIMIT)
        attributes = {
            each: _number(self._one(each), words(f"attribute-{each}"), *SCORES[each]) for each in ATTRIBUTES
        }
        hero = Hero(
            id=0,
            seat=0,
            name=name,
            race=self._race(self._one("race")),
            attributes=attributes,
            life=attributes["life"],
            mags=attributes["mags"],
            profession=self._profession(self._one("profession")),
            coins=_number(self._one("coins"), words("sheet-coins"), 0, 10**9, 0),
            experience=self._experience(),
            spells=tuple(
                dict.fromkeys(self._spell(*row) for row in self._rows("spell", "like", "strength", "cost"))
            ),
            crafts=dict(self._craft(*row) for row in self._rows("craft", "like", "rank")),
            backstory=clean_backstory("".join(self.fields.get("backstory", ()))),
        )
        for row in self._rows("item", "count", "like", "strength", "weight"):
            self._own(hero, *row)
        return hero

    def _one(self, field: str) -> str:
        return _tidied(next(iter(self.fields.get(field, ())), ""))

    def _rows(self, field: str, *more: str) -> Iterator[tuple[str, ...]]:
        columns = (self.fields.get(each, ()) for each in (field, *(f"{field}_{each}" for each in more)))
        rows = [tuple(map(_tidied, row)) for row in zip_longest(*columns, fillvalue="")]
        if sum(bool(row[0]) for row in rows) > ROWS:
            raise Refused("sheet-too-long", limit=ROWS)
        return (row for row in rows if row[0])

    def _experience(self) -> int:
        level, experience = self._one("level"), self._one("experience")
        reached = _number(level, self.words("paper-level"), 0, len(THRESHOLDS) - 1, 0)
        points = _number(experience, self.words("sheet-experience"), 0, 10**9, THRESHOLDS[reached])
        if level and level_of(points) != reached:
            raise Refused("sheet-level-differs", count=points, limit=level_of(points))
        return points

    def _find(self, table: str, name: str) -> str | None:
        require_text(name, _ENTRY_NAME_LIMIT)
        wanted, entries = _folded(name) or name, self.tables[table].items()
        return next(
            (
                id
                for each in self.readers
                for id, entry in entries
                if _folded(each.text(entry.name)) == wanted
            ),
            None,
        )

    def _model(self, table: str, like: str, name: str) -> Any:
        if like not in self.tables[table]:
            raise Refused("sheet-needs-model", name=name)
        return self.tables[table][like]

    def _add(self, table: str, model: Any, name: str, **numbers: int) -> str:
        """Its id comes from all that it is, so two players' namesakes stay two things."""
        entry = replace(model, name=name, **numbers)
        self.tables[table][id := f"{TYPED}{sha256(repr(entry).encode()).hexdigest()[:8]}"] = entry
        return id

    def _race(self, name: str) -> str:
        plain = replace(common_almanac(EDITION).races["human"], text=name, **_NO_KIT)
        return self._find("races", name) or self._add("races", plain, name)

    def _profession(self, name: str) -> str | None:
        if not name:
            return None
        return self._find("professions", name) or self._add(
            "professions", replace(_NO_PROFESSION, text=name), name
        )

    def _spell(self, name: str, like: str, strength: str, cost: str) -> str:
        if id := self._find("spells", name):
            return id
        model = self._model("spells", like, name)
        numbers = {
            "strength": _number(strength, name, 0, 99, model.strength),
            "cost": _number(cost, name, 1, 99, model.cost),
        }
        return self._add("spells", model, name, **numbers)

    def _craft(self, name: str, like: str, rank: str) -> tuple[str, int]:
        id = self._find("crafts", name) or self._add("crafts", self._model("crafts", like, name), name)
        return id, _number(rank, name, 1, 3, 1)

    def _own(self, hero: Hero, name: str, count: str, like: str, strength: str, weight: str) -> None:
        """The first of each kind that can be worn is in use."""
        if (id := self._find("items", name)) is None:
            model = replace(self._model("items", like, name), text="") if like else _KEEPSAKE
            if strength and model.kind not in ("weapon", "armour", "shield"):
                raise Refused("sheet-has-no-strength", name=name)
            numbers = {
                "strength": _number(strength, name, 0, 99, model.strength),
                "weight": _number(weight, name, 0, 99, model.weight),
            }
            id = self._add("items", model, name, **numbers)
        item = self.tables["items"][id]
        hero.stow(thing := new_thing(id, self.tables["items"]), _number(count, name, 1, 9999, 1))
        if item.kind in SLOTS and SLOTS[item.kind] not in hero.worn:
            hero.wear(SLOTS[item.kind], thing)


def _tidied(text: str) -> str:
    return " ".join(trimmed(unicodedata.normalize("NFC", text)).split())
