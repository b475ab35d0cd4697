"""A file as the editor shows it: its entries, their names and pictures, and its pages."""

import json
from collections.abc import Collection, Iterator
from functools import cache, cached_property, lru_cache
from itertools import count
from typing import NamedTuple

from msgspec.json import encode

from dicehall.engine.pictures import is_picture
from dicehall.files.document import Place
from dicehall.files.forms import fold
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map, listed, value_at
from dicehall.games.saga.editor.forms import ENTRY_LAYOUTS
from dicehall.games.saga.editor.land import WILD, around, as_int, cell_of
from dicehall.games.saga.formats.almanac_form import EDITION
from dicehall.games.saga.formats.notation import as_id
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.formats.validation.memory import MAP
from dicehall.games.saga.formats.validation.names import OWN_ART, PICTURES
from dicehall.games.saga.formats.writer import written
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.i18n.collation import sort_key
from dicehall.i18n.messages import Words

Steps = list[str | int]

_PLAN = 40
"""Cells across that a place's plan shows."""
_SHEETS = {"races": "faces", "people": "faces", "creatures": "creatures", "sites": "sites"}
_EMBLEMS = {
    "quests": "quest",
    "spells": "spell",
    "crafts": "anvil",
    "rooms": "key",
    "forage": "herb",
    "handouts": "letter",
}
_INNER_PAGES = {"rooms": "room", "doors": "door", "topics": "topic", "arrivals": "topic"}


class Page(NamedTuple):
    at: Steps
    layout: str
    """Or `table`, for a whole one, or `forage`, for a terrain's finds."""


@cache
def _common(edition: int) -> JsonMap:
    tables: JsonMap = written(common_almanac(edition))
    return tables


def unused(name: str, taken: Collection[str]) -> str:
    """An id made from a name, so that the file and its problems are easy to read."""
    stem = as_id(name).lower() or "new"
    return next(id for n in count(1) if (id := stem if n == 1 else f"{stem}_{n}") not in taken)


def doors_of(site: Json) -> list[Json]:
    """A single plain door may be written as its two rooms alone."""
    doors = listed(as_map(site).get("doors"))
    return [doors] if doors and isinstance(doors[0], str) else doors


def ends_of(door: Json) -> list[str]:
    return [str(end) for end in listed(door.get("rooms") if isinstance(door, dict) else door)]


def picture(table: str, art: Json) -> tuple[str, str]:
    """Its sheet and symbol."""
    known = (*PICTURES[table], str(art)) if table in OWN_ART and is_picture(art) else PICTURES[table]
    art = fold(art) if isinstance(art, str) and fold(art) in known else known[0]
    return _SHEETS.get(table, "things"), f"calling-{art}" if table == "professions" else art


class EditorDocument:
    """It takes nothing about the file's shape on trust."""

    def __init__(self, data: JsonMap, kind: str, words: Words) -> None:
        self.data, self.kind, self.words = data, kind, words
        edition = as_int(data.get("edition"), 1) if kind == "campaign" else EDITION
        self.common = _common(min(max(1, edition), EDITION))
        self._options: dict[str, list[tuple[str, str]]] = {}

    def own(self, table: str) -> JsonMap:
        return as_map(self.data.get(table))

    def table(self, table: str) -> JsonMap:
        """A campaign's own entries, and then those that it takes from the common almanac."""
        own = self.own(table)
        common = as_map(self.common.get(table)) if self.kind == "campaign" else {}
        blank: JsonMap = {terrain: [] for terrain in WILD} if table == "forage" else {}
        return {**blank, **own, **common, **own}

    def is_inherited(self, at: Place) -> bool:
        return len(at) > 1 and at[1] not in self.own(str(at[0])) and self.is_common(at)

    def is_common(self, at: Place) -> bool:
        return self.kind == "campaign" and at[0] != "weights" and at[1] in as_map(self.common.get(str(at[0])))

    def get(self, at: Place) -> Json:
        return value_at(self.common if self.is_inherited(at) else self.data, at)

    def items(self, at: Place) -> list[Json]:
        return listed(self.get(at))

    def pairs(self, at: Place) -> list[list[Json]]:
        """One pair may be written without the brackets of its list."""
        pairs = self.items(at)
        return [pairs] if pairs and not isinstance(pairs[0], list) else list(map(listed, pairs))

    def entries(self, at: Place) -> JsonMap:
        return as_map(self.get(at))

    def plain(self, at: Place) -> str:
        """A single value, or nothing if something else is written there."""
        return str(value) if isinstance(value := self.get(at), str | int) else ""

    def wording(self, at: Place) -> tuple[Steps, str]:
        """Of a text in several languages, the reader's, or else the first."""
        if found := self.entries(at):
            at = [*at, self.words.language if self.words.language in found else next(iter(found))]
        return list(at), self.words.text(self.plain(at))

    def name(self, at: Place) -> str:
        table, id = str(at[-2]), at[-1]
        if table == "forage":
            return self.words(f"terrain-{id}") if id in WILD else str(id)
        if table == "encounters" and (foes := self.entries([*at, "foes"])):
            named = ((self.name(["creatures", foe]), as_int(n, 1)) for foe, n in foes.items())
            return self.words.listed(self.words("editing-foes", name=name, count=n) for name, n in named)
        if table == "doors":
            door = value_at(doors_of(self.get(at[:-2])), [id])
            return " – ".join(self.name([*at[:-2], "rooms", end]) for end in ends_of(door))
        return next(
            filter(None, (self.wording([*at, key])[1] for key in ("name", "title", "label"))), str(id)
        )

    def picture(self, table: str, id: str) -> tuple[str, str]:
        if table == "encounters":
            return self.picture("creatures", next(iter(self.entries([table, id, "foes"])), ""))
        return (
            picture(table, self.get([table, id, "art"])) if table in PICTURES else ("things", _EMBLEMS[table])
        )

    def options(self, table: str) -> list[tuple[str, str]]:
        """Each id with its name, in the order of the names."""
        if table not in self._options:
            names = {id: self.name([table, id]) for id in self.table(table)}
            if table == "encounters":  # Several may be of the same foes.
                names = {id: f"{name} ({id})" for id, name in names.items()}
            self._options[table] = self.words.alphabetical(names.items())
        return self._options[table]

    def rooms(self, site: str) -> list[tuple[str, str]]:
        at = ["sites", site, "rooms"]
        return [(id, self.name([*at, id])) for id in self.entries(at)]

    def plan(self, site: str) -> list[list[tuple[Cell, str | None, bool]]]:
        """A place's grid with a margin: each cell, its room, and whether a room lies beside it."""
        rooms = {cell_of(room): id for id, room in self.entries(["sites", site, "rooms"]).items()}
        xs, ys = (sorted({cell[axis] + step for cell in rooms for step in (-1, 0, 1)}) for axis in (0, 1))
        beside = {other for cell in rooms for other in around(cell)}
        return [[((x, y), rooms.get((x, y)), (x, y) in beside) for x in xs[:_PLAN]] for y in ys[:_PLAN]]

    def doorless(self, site: str, room: str) -> list[str]:
        """Its neighbours to which it has no door."""
        rooms = self.entries(["sites", site, "rooms"])
        doors = [set(ends_of(door)) for door in doors_of(self.get(["sites", site]))]
        near = around(cell_of(rooms[room])) if room in rooms else []
        return [id for id in rooms if cell_of(rooms[id]) in near and {id, room} not in doors]

    def people_at(self, at: Place) -> list[str]:
        """At a site, or in one of its rooms."""
        return [
            id
            for id in self.own("people")
            if self.get(["people", id, "site"]) == at[1]
            if len(at) == 2 or self.get(["people", id, "room"]) == at[3]
        ]

    @cached_property
    def flags(self) -> list[str]:
        """Those that something sets."""
        tables = (encode({key: table}) for key, table in self.data.items() if key not in MAP)
        flags = {flag for table in tables for flag in _flags_in(table)}
        return sorted(flags, key=lambda flag: sort_key(self.words.language, flag))

    def breadcrumbs(self, at: Place) -> list[Page]:
        """The pages down to this place, as far as they exist."""
        tables = (*ENTRY_LAYOUTS, "forage") if self.kind == "campaign" else self.common
        if not at or at[0] in ("ready", "weights") or not isinstance(at[0], str) or at[0] not in tables:
            return [Page([], self.kind)]
        pages = [Page([at[0]], "table")]
        if len(at) > 1 and isinstance(at[1], str) and at[1] in self.table(at[0]):
            pages.append(Page(list(at[:2]), ENTRY_LAYOUTS.get(at[0], "forage")))
            for depth in range(2, len(at) - 1, 2):
                place = list(at[: depth + 2])
                if (key := str(at[depth])) not in _INNER_PAGES or self.get(place) is None:
                    break
                pages.append(Page(place, _INNER_PAGES[key]))
        return pages


def address(at: Place) -> dict[str, str]:
    """The view that shows this page."""
    return {"at": json.dumps(list(at), ensure_ascii=False)}


def addressed(written: str) -> Steps:
    try:
        at = json.loads(written)
    except (ValueError, RecursionError):
        return []
    return at if isinstance(at, list) and all(type(step) in (str, int) for step in at) else []


@lru_cache(maxsize=32)
def _flags_in(table: bytes) -> set[str]:
    """By its JSON, since an edit leaves most tables as they were."""
    lines = (line.split() for line in _effects(json.loads(table)))
    return {words[1] for words in lines if len(words) == 2 and fold(words[0]) in ("set", "learn")}


def _effects(value: Json, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from _effects(each, inner)
    elif isinstance(value, list):
        for each in value:
            yield from _effects(each, key)
    elif isinstance(value, str) and key in ("effects", "failure_effects", "rewards", "opening"):
        yield value
