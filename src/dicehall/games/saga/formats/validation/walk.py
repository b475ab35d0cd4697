"""The cells that a party can get to on foot."""

from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.games.saga.rules.model.campaign import LETTERS, Cell, Change
from dicehall.games.saga.rules.model.chart import TERRAINS

_BARRED = {letter for letter, terrain in LETTERS.items() if terrain in ("peak", "lake", "river", "sea")}
_RIM = " "


class Walk:
    """It only grows: a cell that was ever open stays open, since a party may have crossed it in time."""

    def __init__(self, land: tuple[str, ...], start: Cell) -> None:
        # With a rim, and a cell as its index, the largest land floods in a few hundredths of a second.
        self._width = width = len(land[0]) + 2
        self._letters = list(_RIM * width + "".join(_RIM + row + _RIM for row in land) + _RIM * width)
        self._steps = (-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1)
        self._reached: set[int] = set()
        self._seen: set[int] = set()
        self._met: set[str] = set()
        self._spread(self._index(start))

    def __contains__(self, cell: Cell) -> bool:
        return self._index(cell) in self._reached

    def terrains(self) -> set[Terrain]:
        """Those underfoot, and those alongside."""
        return {TERRAINS[letter] for letter in self._met - {_RIM}}

    def change(self, change: Change) -> None:
        if change.letter not in _BARRED:
            for index in map(self._index, change.cells):
                self._letters[index] = change.letter
                if index in self._seen:
                    self._spread(index)

    def jump(self, cell: Cell) -> None:
        if cell not in self:
            self._spread(self._index(cell))

    def _index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._width + cell[0] + 1

    def _spread(self, start: int) -> None:
        self._seen.add(start)
        self._met.add(self._letters[start])
        queue = [start]
        for index in queue:
            for step in self._steps:
                if (near := index + step) not in self._seen:
                    self._seen.add(near)
                    self._met.add(letter := self._letters[near])
                    if letter != _RIM and letter not in _BARRED:
                        queue.append(near)
        self._reached.update(queue)
