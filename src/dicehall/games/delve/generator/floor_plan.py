"""A random floor plan on a grid: a tree of rooms from the entrance, then loops."""

from collections.abc import Set
from random import Random

Door = tuple[int, int]

_STEPS = ((0, -1), (1, 0), (-1, 0), (0, 1))


class FloorPlan:
    """Rooms are numbers, and the entrance is 0. Only a loop is ever secret."""

    def __init__(self, random: Random, size: int) -> None:
        self.cells = [(0, 0)]
        self.passages: list[Door] = []
        while len(self.cells) < size:
            # Mostly from the newest rooms, for depth; sometimes from any, for side branches.
            count = len(self.cells)
            near = random.randrange(max(0, count - 3) if random.random() < 0.7 else 0, count)
            (x, y), (dx, dy) = self.cells[near], random.choice(_STEPS)
            if (cell := (x + dx, y + dy)) not in self.cells and cell[1] <= 0:
                self.cells.append(cell)
                self.passages.append((near, count))

        loops = [(near, far) for near in range(size) for far in sorted(self.beside(near)) if near < far]
        loops = [loop for loop in loops if loop not in self.passages]
        loops = random.sample(loops, min(len(loops), 1 + size // 5))
        self.passages += loops
        self.secret = set(loops[1::2])
        self.goal = self._walk(set())[-1]
        spare = [(near, far) for near in range(size) for far in sorted(self.beside(near)) if near < far]
        for loop in spare if not self.shortcuts(set()) else ():
            if loop not in self.passages and self._makes_a_choice(loop):
                break

    def shortcuts(self, barred: Set[Door]) -> list[int]:
        """The rooms on the shortest way to the goal that a longer way, by none of these doors, goes round."""
        way = self.way(set())
        return [room for room in way[1:-1] if len(self.way(barred | self._doors(room))) > len(way)]

    def way(self, barred: Set[Door]) -> list[int]:
        """From the entrance to the goal, or empty if there is none."""
        ways, rooms = {0: [0]}, [0]
        for room in rooms:
            for beyond in self.neighbours(room, barred):
                if beyond not in ways:
                    ways[beyond] = [*ways[room], beyond]
                    rooms.append(beyond)
        return ways.get(self.goal, [])

    def _makes_a_choice(self, loop: Door) -> bool:
        """Digs it if it gives a short way and a long one, and leaves the goal well inside."""
        self.passages.append(loop)
        if len(self.way(set())) > 3 and self.shortcuts(set()):
            return True
        self.passages.pop()
        return False

    def _doors(self, room: int) -> set[Door]:
        return {door for door in self.passages if room in door}

    def beside(self, room: int) -> set[int]:
        x, y = self.cells[room]
        return {self.cells.index(cell) for dx, dy in _STEPS if (cell := (x + dx, y + dy)) in self.cells}

    def neighbours(self, room: int, barred: Set[Door] = frozenset()) -> list[int]:
        doors = (door for door in self.passages if room in door and door not in barred)
        return [sum(door) - room for door in doors if door not in self.secret]

    def reach(self, barred: Set[Door]) -> set[int]:
        """The rooms that can be walked to with no secret passage, and none of these doors."""
        return set(self._walk(barred))

    def _walk(self, barred: Set[Door]) -> list[int]:
        rooms = [0]
        for room in rooms:
            rooms += [beyond for beyond in self.neighbours(room, barred) if beyond not in rooms]
        return rooms
