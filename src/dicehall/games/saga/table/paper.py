"""What the printouts show: character sheets, and a blank map in tiles."""

from typing import NamedTuple

from dicehall.games.saga.rules.character.sheet import Sheet, Sum
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.table.goods import Goods
from dicehall.games.saga.table.map.chart import CELL


class Term(NamedTuple):
    sign: str
    name: str
    number: int


class PaperSheet(NamedTuple):
    hero: Hero
    face: str
    kind: str
    sheet: Sheet
    now: dict[str, int]
    sums: list[tuple[str, int, list[Term]]]
    """Each with its name and total."""
    worn: list[tuple[str, str]]
    """A name and its facts, as in the three lists that follow."""
    bag: list[tuple[str, str]]
    crafts: list[tuple[str, str]]
    spells: list[tuple[str, str]]


def paper_sheet(goods: Goods, hero: Hero) -> PaperSheet:
    names, view, sheet = goods.names, goods.view, goods.sheet(hero)
    sums = {"attack": sheet.attack, "defence": sheet.defence, "defences": sheet.mobility, "load": sheet.load}
    return PaperSheet(
        hero,
        names.face(hero),
        names.kind(hero),
        sheet,
        now={"life": hero.life, "mags": hero.mags},
        sums=[(name, each.total, _terms(each)) for name, each in sums.items()],
        worn=[(names.thing(thing), goods.facts(thing)) for thing in hero.worn.values()],
        bag=[(names.thing(thing, count), goods.facts(thing)) for thing, count in hero.bag],
        crafts=[
            (names.text(view.crafts[id].name), names.words(f"rank-{rank}"))
            for id, rank in hero.crafts.items()
        ],
        spells=[(names.text(view.spells[id].name), goods.spell_facts(view.spells[id])) for id in hero.spells],
    )


def _terms(sum: Sum) -> list[Term]:
    """The sign goes by the name, since a blank sheet shows it too."""
    leading, *rest = sum.terms
    return [
        Term("", *leading),
        *(Term("−" if name in ("body", "load") else "+", name, abs(n)) for name, n in rest),
    ]


_TILE = 24, 32
"""Cells on a sheet, each large enough to draw a tree in."""


class Tile(NamedTuple):
    bounds: str
    columns: list[tuple[int, int]]
    """Each one's number and where that is written, and likewise the rows."""
    rows: list[tuple[int, int]]
    lines: list[tuple[str, bool]]
    """Each one's path, and whether it is a fifth."""


def tiles(size: Cell) -> list[Tile]:
    (width, height), (across, down) = size, _TILE
    return [
        _tile(range(x, min(width, x + across)), range(y, min(height, y + down)))
        for y in range(0, height, down)
        for x in range(0, width, across)
    ]


def _tile(columns: range, rows: range) -> Tile:
    across, down = len(columns), len(rows)
    lines = [(f"M{x * CELL} 0V{down * CELL}", (columns.start + x) % 5 == 0) for x in range(across + 1)]
    lines += [(f"M0 {y * CELL}H{across * CELL}", (rows.start + y) % 5 == 0) for y in range(down + 1)]
    return Tile(
        f"{-CELL} {-CELL} {(_TILE[0] + 1) * CELL + 2} {(_TILE[1] + 1) * CELL + 2}",
        [(x, place * CELL + CELL // 2) for place, x in enumerate(columns)],
        [(y, place * CELL - 16) for place, y in enumerate(rows, 1)],
        lines,
    )
