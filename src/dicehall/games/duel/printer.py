"""The duel on paper."""

from collections.abc import Mapping
from math import ceil
from typing import Any

from markupsafe import Markup

from dicehall.display.printer import Printer, Printout
from dicehall.games.duel.formats.built_in import BUILT_IN, built_in
from dicehall.games.duel.options import house_rules
from dicehall.games.duel.rules.model import runes
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.pieces import BREEDS, MAGES, MASTERS, starting
from dicehall.games.duel.table.floor import floor
from dicehall.games.duel.table.house_notes import house_notes
from dicehall.games.duel.table.names import FIND_CLAUSES, Terms, family

_TILE = 186, 240
"""Millimetres, which fit both sizes of paper."""
_UNITS_A_MILLIMETRE = 3
"""A usual field then holds three pieces."""
_POWER_ROW = 20


class DuelPrinter(Printer):
    printouts = {
        name: Printout(icon, ["dicehall/board/1"])
        for name, icon in (("board", "grid-2x2"), ("tokens", "scissors"), ("spells", "wand-sparkles"))
    }

    def built_in(self, printout: str) -> Mapping[str, Any]:
        return {id: built_in(id) for id in BUILT_IN}

    def leaves(self, printout: str, content: Any, view: Any) -> Markup:
        if printout == "board":
            return self._board(content)
        house = house_rules({"content": content})
        mages = [
            (f"mage-{id}", side, *starting("master" if id in MASTERS else "apprentice", house))
            for side, ids in enumerate(MAGES)
            for id in ids
        ]
        monsters = [
            (kind, 2, *starting(kind, house))
            for kind in BREEDS
            if kind not in ("master", "apprentice")
            for _ in range(runes.RUNE_TOKENS.count(kind) or 1)
        ]
        return self.render(
            f"print/{printout}.html",
            house=house,
            house_notes=house_notes(self.words, house),
            power_track=_power_track(house),
            pieces=mages + monsters,
            runes=runes,
            finds=FINDS,
            clauses=FIND_CLAUSES,
            family=family,
            terms=Terms(self.words),
        )

    def _board(self, board: Board) -> Markup:
        laid = floor(board, self.words)
        left, top, width, height = laid.bounds
        wide, tall = (side * _UNITS_A_MILLIMETRE for side in _TILE)
        across, down = ceil(width / wide), ceil(height / tall)
        left, top = left - (across * wide - width) / 2, top - (down * tall - height) / 2
        tiles = [
            (x + 1, y + 1, (left + x * wide, top + y * tall, wide, tall))
            for y in range(down)
            for x in range(across)
        ]
        return self.render(
            "print/board.html", board=board, floor=laid, tiles=tiles, size=_TILE, across=across, down=down
        )


def _power_track(house: HouseRules) -> range:
    """Whole rows, with room above the starting power for what a side may gain."""
    gained = _POWER_ROW if house.income else _POWER_ROW // 2
    return range(ceil((house.starting_power + gained) / _POWER_ROW) * _POWER_ROW + 1)
