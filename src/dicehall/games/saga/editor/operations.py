"""What the editor's controls ask for, beyond setting and removing a value."""

import re
from copy import deepcopy
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, ValidationError, convert

from dicehall.engine import Refused
from dicehall.engine.text import trimmed
from dicehall.files.forms import fold
from dicehall.files.operations import as_map, operate
from dicehall.games.saga.editor import defaults, land, terms
from dicehall.games.saga.editor.document import Folio, Steps, doors_of
from dicehall.games.saga.formats.validation.geography import LAND_LIMIT
from dicehall.games.saga.rules.model.campaign import Cell

Place = Annotated[list[str | int], Meta(min_length=1)]
Side = Annotated[int, Meta(ge=1, le=LAND_LIMIT)]


class Operation(Struct, tag_field="op", tag=str.lower):
    def do(self, folio: Folio) -> Steps | None:
        """Returns the page to turn to."""
        raise NotImplementedError


def _set(folio: Folio, at: Steps, value: Any) -> None:
    operate(folio.data, {"op": "set", "at": at, "value": value})


def _name(typed: str) -> str:
    if not (name := " ".join(trimmed(typed).split())):
        raise Refused("editing-no-name")
    return name


def _site(folio: Folio, id: str) -> str:
    if id not in folio.own("sites"):
        raise Refused("bad-operation")
    return id


class Paint(Operation):
    cells: list[Cell]
    brush: str

    def do(self, folio: Folio) -> None:
        if self.brush not in land.BRUSHES:
            raise Refused("bad-operation")
        land.paint(folio.data, self.cells, self.brush)


class Resize(Operation):
    width: Side
    height: Side

    def do(self, folio: Folio) -> None:
        land.resize(folio.data, (self.width, self.height))


class Found(Operation):
    """A site."""

    kind: Literal["town", "village", "place", "landmark"]
    cell: Cell

    def do(self, folio: Folio) -> Steps:
        return defaults.add_site(folio, self.kind, folio.words(f"editing-site-kind.{self.kind}"), self.cell)


class Enter(Operation):
    """A new entry of a table."""

    table: str
    name: str = ""
    site: str = ""
    room: str = ""
    giver: str = ""

    def do(self, folio: Folio) -> Steps:
        if self.table == "quests":
            return defaults.add_quest(folio, _name(self.name), self.giver, self.site)
        return defaults.add_entry(
            folio, self.table, _name(self.name), self.site and _site(folio, self.site), self.room
        )


class Dig(Operation):
    site: str
    cell: Cell

    def do(self, folio: Folio) -> Steps:
        return defaults.add_room(folio, _site(folio, self.site), self.cell)


class Join(Operation):
    site: str
    rooms: tuple[str, str]

    def do(self, folio: Folio) -> Steps:
        return defaults.add_door(folio, _site(folio, self.site), list(self.rooms))


class Add(Operation):
    """A part of an entry, alone or at the end of a list."""

    at: Place
    shape: str
    listed: bool = False

    def do(self, folio: Folio) -> Steps | None:
        part = defaults.fresh_part(folio, self.shape)
        operate(folio.data, {"op": "append" if self.listed else "set", "at": self.at, "value": part})
        return [*self.at, len(folio.items(self.at)) - 1] if self.shape == "topic" else None


class Copy(Operation):
    at: Place

    def do(self, folio: Folio) -> Steps:
        table = str(self.at[0])
        at: Steps = [table, defaults.unused(str(self.at[-1]), folio.table(table))]
        _set(folio, at, deepcopy(folio.get(self.at)))
        if (named := folio.wording([*at, "name"]))[1]:
            _set(folio, named[0], folio.words("editing-fresh.copy", name=named[1]))
        return at


class Discard(Operation):
    at: Place

    def do(self, folio: Folio) -> Steps:
        defaults.discard(folio, self.at)
        return self.at[: max(1, len(self.at) - 2)]


class Promote(Operation):
    """One place up its list."""

    at: Place

    def do(self, folio: Folio) -> None:
        items, index = list(folio.items(self.at[:-1])), self.at[-1]
        if not (isinstance(index, int) and 0 < index < len(items)):
            raise Refused("bad-operation")
        items.insert(index - 1, items.pop(index))
        _set(folio, self.at[:-1], items)


class Count(Operation):
    """Another id in a map of counts."""

    at: Place
    value: str

    def do(self, folio: Folio) -> None:
        # A beginner cannot teach (W20), and a person's crafts are for teaching.
        least = 2 if self.at[0] == "people" else 1
        _set(folio, [*self.at, self.value], folio.get([*self.at, self.value]) or least)


class Term(Operation):
    """One part of a condition, effect or trap or, with no `part`, a new one of that kind."""

    at: Place
    sort: Literal["need", "effect", "trap"]
    value: str | int | bool | None = None
    part: str = ""

    def do(self, folio: Folio) -> None:
        if self.part:
            _set(folio, self.at, terms.altered(folio, self.sort, folio.get(self.at), self.part, self.value))
        else:
            _set(folio, self.at, [*folio.items(self.at), terms.fresh(folio, self.sort, str(self.value))])


class Flag(Operation):
    at: Place
    value: str

    def do(self, folio: Folio) -> None:
        _set(folio, self.at, terms.flag(self.value))


class Names(Operation):
    at: Place
    value: str

    def do(self, folio: Folio) -> None:
        _set(folio, self.at, list(filter(None, map(trimmed, re.split("[,;\n]", self.value)))))


def prepare(folio: Folio, at: Steps, value: Any = None) -> None:
    """Before a change at this place. An entry of the common almanac first becomes the campaign's own."""
    if at[2:] and folio.is_borrowed(at):
        _set(folio, at[:2], deepcopy(folio.get(at[:2])))
    _spell_out(folio, at)
    if at[0] == "people" and at[2:] == ["site"]:
        _set(folio, [*at[:2], "room"], None)
    if at[0] == "sites" and at[2:] == ["kind"] and value == "place" and not folio.rooms(str(at[1])):
        defaults.add_room(folio, _site(folio, str(at[1])), (0, 0))


def _spell_out(folio: Folio, at: Steps) -> None:
    """A door may be just its two rooms, a lone pair may lack its list, and a key may be in capitals."""
    for depth, step in enumerate(at):
        place = at[: depth + 1]
        if step in ("ready", "cells") and folio.get(place):
            _set(folio, place, folio.pairs(place))
        elif step == "doors" and depth == 2 and (doors := doors_of(folio.get(at[:2]))):
            chosen = at[3:4]
            spelt = [
                {"rooms": d} if [n] == chosen and isinstance(d, list) else d for n, d in enumerate(doors)
            ]
            _set(folio, place, spelt)
        elif step in ("rolls", "bonuses") and depth == 2 and folio.entries(place):
            _set(folio, place, {fold(key): value for key, value in folio.entries(place).items()})


_ALL = (
    Paint | Resize | Found | Enter | Dig | Join | Add | Copy | Discard | Promote | Count | Term | Flag | Names
)


def perform(folio: Folio, asked: Any) -> Steps | None:
    try:
        operation: Operation = convert({**asked, **as_map(asked.get("fields"))}, _ALL, strict=False)
    except ValidationError:
        raise Refused("bad-operation") from None
    if isinstance(operation, Add | Promote | Count | Term | Flag | Names):
        prepare(folio, operation.at)
    return operation.do(folio)
