"""What the editor's controls ask for, beyond setting and removing a value."""

import re
from copy import deepcopy
from typing import Annotated, Literal

from msgspec import Meta, field

from dicehall.engine import Refused
from dicehall.engine.text import trimmed
from dicehall.files.forms import fold
from dicehall.files.json_types import Json
from dicehall.files.operations import At, Operation, append_at, as_map, set_at
from dicehall.games.saga.editor import defaults, land, quests, terms
from dicehall.games.saga.editor.document import EditorDocument, Steps, doors_of, unused
from dicehall.games.saga.formats.validation.geography import LAND_LIMIT
from dicehall.games.saga.rules.model.almanac import Weights
from dicehall.games.saga.rules.model.campaign import Cell

Side = Annotated[int, Meta(ge=1, le=LAND_LIMIT)]


class BookOperation(Operation):
    def do(self, document: EditorDocument) -> Steps | None:
        """Returns the page to turn to."""
        raise NotImplementedError


def _name(typed: str) -> str:
    if not (name := " ".join(trimmed(typed).split())):
        raise Refused("editing-no-name")
    return name


def _site(document: EditorDocument, id: str) -> str:
    if id not in document.own("sites"):
        raise Refused("bad-operation")
    return id


def _step(at: Steps) -> Steps:
    if len(at) != 4 or at[::2] != ["quests", "leads"]:
        raise Refused("bad-operation")
    return at


class PartOperation(BookOperation):
    """A change inside an entry, which `prepare` must come before."""

    at: At


class Paint(BookOperation):
    cells: list[Cell]
    brush: str

    def do(self, document: EditorDocument) -> None:
        if self.brush not in land.BRUSHES:
            raise Refused("bad-operation")
        land.paint(document.data, self.cells, self.brush)


class Resize(BookOperation):
    width: Side
    height: Side

    def do(self, document: EditorDocument) -> None:
        land.resize(document.data, (self.width, self.height))


class Found(BookOperation):
    """A site."""

    kind: Literal["town", "village", "place", "landmark"]
    cell: Cell

    def do(self, document: EditorDocument) -> Steps:
        return defaults.add_site(
            document, self.kind, document.words(f"editing-site-kind.{self.kind}"), self.cell
        )


class Enter(BookOperation):
    """A new entry of a table."""

    table: str
    name: str = ""
    site: str = ""
    room: str = ""
    giver: str = ""

    def do(self, document: EditorDocument) -> Steps:
        if self.table == "quests":
            return defaults.add_quest(document, _name(self.name), self.giver, self.site)
        return defaults.add_entry(
            document, self.table, _name(self.name), self.site and _site(document, self.site), self.room
        )


class Dig(BookOperation):
    site: str
    cell: Cell

    def do(self, document: EditorDocument) -> Steps:
        return defaults.add_room(document, _site(document, self.site), self.cell)


class Join(BookOperation):
    site: str
    rooms: tuple[str, str]

    def do(self, document: EditorDocument) -> Steps:
        return defaults.add_door(document, _site(document, self.site), list(self.rooms))


class Add(PartOperation):
    """A part of an entry, alone or at the end of a list."""

    layout: str = field(name="shape")
    listed: bool = False

    def do(self, document: EditorDocument) -> Steps | None:
        part = defaults.default_part(document, self.layout)
        (append_at if self.listed else set_at)(document.data, self.at, part)
        return [*self.at, len(document.items(self.at)) - 1] if self.layout == "topic" else None


class Copy(BookOperation):
    at: At

    def do(self, document: EditorDocument) -> Steps:
        table = str(self.at[0])
        at: Steps = [table, unused(str(self.at[-1]), document.table(table))]
        set_at(document.data, at, deepcopy(document.get(self.at)))
        if (named := document.wording([*at, "name"]))[1]:
            set_at(document.data, named[0], document.words("editing-fresh.copy", name=named[1]))
        return at


class Discard(BookOperation):
    at: At

    def do(self, document: EditorDocument) -> Steps:
        defaults.discard(document, self.at)
        return self.at[: max(1, len(self.at) - 2)]


class Promote(PartOperation):
    """One place up its list."""

    def do(self, document: EditorDocument) -> None:
        items, index = list(document.items(self.at[:-1])), self.at[-1]
        if not (isinstance(index, int) and 0 < index < len(items)):
            raise Refused("bad-operation")
        items.insert(index - 1, items.pop(index))
        set_at(document.data, self.at[:-1], items)


class Count(PartOperation):
    """Another id in a map of counts."""

    value: str

    def do(self, document: EditorDocument) -> None:
        # A beginner cannot teach (W20), and a person's crafts are for teaching.
        least = 2 if self.at[0] == "people" else 1
        set_at(document.data, [*self.at, self.value], document.get([*self.at, self.value]) or least)


class Term(PartOperation):
    """One part of a condition, effect or trap or, with no `part`, a new one of that kind."""

    sort: Literal["need", "effect", "trap"]
    value: str | int | bool | None = None
    part: str = ""

    def do(self, document: EditorDocument) -> None:
        if self.part:
            set_at(
                document.data,
                self.at,
                terms.altered(document, self.sort, document.get(self.at), self.part, self.value),
            )
        else:
            set_at(
                document.data,
                self.at,
                [*document.items(self.at), terms.default_term(document, self.sort, str(self.value))],
            )


class Aim(PartOperation):
    """A step's goal or, with no `kind`, the kind of its goal."""

    value: str = ""
    kind: str = ""

    def do(self, document: EditorDocument) -> None:
        quests.aim(document, _step(self.at), self.kind or self.value, self.value if self.kind else "")


class Fetch(PartOperation):
    """A step's ending, from this site to the step's own."""

    site: str

    def do(self, document: EditorDocument) -> None:
        quests.move_ending(document, _step(self.at), self.site, document.plain([*self.at, "site"]))


class Flag(PartOperation):
    value: str

    def do(self, document: EditorDocument) -> None:
        set_at(document.data, self.at, terms.flag(self.value))


class Names(PartOperation):
    value: str

    def do(self, document: EditorDocument) -> None:
        set_at(document.data, self.at, list(filter(None, map(trimmed, re.split("[,;\n]", self.value)))))


def prepare(document: EditorDocument, at: Steps, value: Json = None) -> None:
    """Before a change at this place. An entry of the common almanac first becomes the campaign's own."""
    if at[2:] and document.is_inherited(at):
        set_at(document.data, at[:2], deepcopy(document.get(at[:2])))
    _spell_out(document, at)
    if at[0] == "people" and at[2:] == ["site"]:
        set_at(document.data, [*at[:2], "room"], None)
    if at[0] == "sites" and at[2:] == ["kind"] and value == "place" and not document.rooms(str(at[1])):
        defaults.add_room(document, _site(document, str(at[1])), (0, 0))


def _spell_out(document: EditorDocument, at: Steps) -> None:
    """A door may be just its two rooms, a lone pair may lack its list, and a key may be in capitals."""
    for depth, step in enumerate(at):
        place = at[: depth + 1]
        if step in ("ready", "cells") and document.get(place):
            set_at(document.data, place, document.pairs(place))
        elif step == "doors" and depth == 2 and (doors := doors_of(document.get(at[:2]))):
            chosen = at[3:4]
            spelt = [
                {"rooms": d} if [n] == chosen and isinstance(d, list) else d for n, d in enumerate(doors)
            ]
            set_at(document.data, place, spelt)
        elif step == "lone_edges" and not document.get(place):
            weights = as_map(document.common.get("weights")) if document.kind == "campaign" else {}
            set_at(document.data, place, deepcopy(weights.get(step, list(Weights().lone_edges))))
        elif step in ("rolls", "bonuses") and depth == 2 and document.entries(place):
            set_at(document.data, place, {fold(key): value for key, value in document.entries(place).items()})


BOOK_OPERATIONS = (
    Paint
    | Resize
    | Found
    | Enter
    | Dig
    | Join
    | Add
    | Copy
    | Discard
    | Promote
    | Count
    | Term
    | Flag
    | Names
    | Aim
    | Fetch
)
