"""The cells that a party can get to on foot."""

from dicehall.games.saga.rules.model.almanac import Terrain
from dicehall.games.saga.rules.model.campaign import LETTERS, Cell, Change
from dicehall.games.saga.rules.model.chart import TERRAINS

_BARRED = {letter for letter, terrain in LETTERS.items() if terrain in ("peak", "lake", "river", "sea")}
_RIM = " "
_OPEN = bytes(chr(code) not in {_RIM, *_BARRED} for code in range(256))


class Walk:
    """It only grows: a cell that was ever open stays open, since a party may have crossed it in time."""

    def __init__(self, land: tuple[str, ...], start: Cell) -> None:
        # With a rim, a cell as its index and a stretch of a row at a time, the largest land floods at once.
        self._width = width = len(land[0]) + 2
        rimmed = _RIM * width + "".join(_RIM + row + _RIM for row in land) + _RIM * width
        self._letters = bytearray(rimmed, "ascii")
        self._ahead = self._letters.translate(_OPEN)
        """1 for each cell that is open, and not yet reached."""
        self._reached, self._seen = bytearray(len(rimmed)), bytearray(len(rimmed))
        self._met = _RIM.encode()
        self._spread(self._index(start))

    def __contains__(self, cell: Cell) -> bool:
        return self._reached[self._index(cell)] == 1

    def terrains(self) -> set[Terrain]:
        """Those underfoot, and those alongside."""
        return {TERRAINS[letter] for letter in self._met[1:].decode()}

    def change(self, change: Change) -> None:
        if change.letter not in _BARRED:
            for index in map(self._index, change.cells):
                self._letters[index] = ord(change.letter)
                self._ahead[index] = not self._reached[index]
                if self._seen[index]:
                    self._spread(index)

    def jump(self, cell: Cell) -> None:
        if cell not in self:
            self._spread(self._index(cell))

    def _index(self, cell: Cell) -> int:
        return (cell[1] + 1) * self._width + cell[0] + 1

    def _spread(self, start: int) -> None:
        ahead, queue = self._ahead, [start]
        ahead[start] = 1
        for index in queue:
            if not ahead[index]:
                continue
            left, right = ahead.rfind(0, 0, index) + 1, ahead.find(0, index)
            ahead[left:right], self._reached[left:right] = bytes(right - left), b"\1" * (right - left)
            for row in (-self._width, 0, self._width):
                near, end = left + row - 1, right + row + 1
                self._seen[near:end] = b"\1" * (end - near)
                if new := self._letters[near:end].translate(None, self._met):
                    self._met += bytes(set(new))
                while (near := ahead.find(1, near, end)) >= 0:
                    queue.append(near)
                    near = ahead.find(0, near)
