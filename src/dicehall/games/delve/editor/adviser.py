"""A dungeon's problems by the names on its map, and the buttons that mend them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import dist

from dicehall.display.editor import Adviser, Fix
from dicehall.engine import Refused
from dicehall.files.document import Place
from dicehall.files.json_types import Json
from dicehall.files.operations import as_map, listed, value_at
from dicehall.games.delve.editor.partial_dungeon import partial_dungeon
from dicehall.games.delve.rules.model.content import OUTSIDE, Dungeon

_CUT_OFF = ("treasure-cut-off", "room-cut-off", "no-way-out")
_ABOUT_ROOMS = (*_CUT_OFF, "passage-to-itself", "falls-to-itself", "spot-taken", "second-treasure")
_STEPS = [
    (east * far, south * far) for far in (1, 2, 3) for east, south in ((1, 0), (0, 1), (-1, 0), (0, -1))
]


class DungeonAdviser(Adviser):
    def names(self, problem: Refused, place: Place) -> Mapping[str, str]:
        if problem.key in ("idle-key", "keyless-lock"):  # As their fields show them.
            return {str(problem.details["word"]): str(problem.details["word"])}
        return self._rooms if problem.key in _ABOUT_ROOMS else {}

    def fixes(self, problem: Refused, place: Place) -> Sequence[Fix]:
        return list(self._fixes(self._dungeon, problem, place)) if self._dungeon else ()

    @cached_property
    def _dungeon(self) -> Dungeon | None:
        return partial_dungeon(self.data)

    @cached_property
    def _rooms(self) -> dict[str, str]:
        rooms = self._dungeon.rooms if self._dungeon else {}
        return {id: self.words.text(room.name) for id, room in rooms.items() if id != OUTSIDE}

    def _fixes(self, dungeon: Dungeon, problem: Refused, place: Place) -> Iterator[Fix]:
        word = str(problem.details.get("word"))
        match problem.key, place:
            case "no-treasure", _:
                farthest = self._reached(dungeon)[-1]
                yield self._fix("treasure", {"op": "hoard", "room": farthest}, room=farthest)
            case "second-treasure", ("rooms", str(id), *_) if id != word and self._has(id, "treasure"):
                yield self._fix("one-treasure", {"op": "remove", "at": ["rooms", id, "treasure"]}, room=id)
            case key, _ if key in _CUT_OFF and word in self._rooms:
                here = dungeon.rooms[word].at
                near = min(self._reached(dungeon), key=lambda id: dist(dungeon.rooms[id].at, here))
                yield self._fix("join", {"op": "join", "room": near, "value": word}, room=near)
            case "spot-taken", ("rooms", str(id), *_) if id != word and id in self._rooms:
                (x, y), taken = dungeon.rooms[id].at, {room.at for room in dungeon.rooms.values()}
                for step in [step for step in _STEPS if (x + step[0], y + step[1]) not in taken][:1]:
                    yield self._fix("move", {"op": "move", "room": id, "by": step}, room=id)
            case "falls-to-itself", _:
                yield self._fix("no-fall", {"op": "remove", "at": ["rooms", word, "obstacle", "falls_to"]})
            case (("passage-to-itself" | "unknown-room"), ("passages", int(number), *_)):
                if word in listed(as_map(passage := value_at(self.data, place[:2])).get("between", passage)):
                    yield self._fix("no-passage", {"op": "remove", "at": ["passages", number]})
            case "keyless-lock", _:
                key_there = {
                    "op": "append",
                    "at": ["rooms", dungeon.entrance, "finds"],
                    "value": {"key": word},
                }
                yield self._fix("key", key_there, room=dungeon.entrance)
                locks = [{"op": "remove", "at": at} for at in _places(self.data, "lock", word)]
                yield Fix(self.words("fix-dungeon.unlock"), locks)
            case "idle-key", _:
                keys = list(_places(self.data, "key", word))
                if guess := problem.details.get("guess"):
                    renamed = [{"op": "set", "at": at, "value": guess} for at in keys]
                    yield Fix(self.words("fix-change", value=guess), renamed)
                gone = [{"op": "remove", "at": at[:-1]} for at in reversed(keys)]
                yield Fix(self.words("fix-dungeon.no-key"), gone)

    def _fix(self, name: str, operation: Mapping[str, object], room: str = "") -> Fix:
        return Fix(self.words(f"fix-dungeon.{name}", room=self._rooms.get(room, room)), [operation])

    def _has(self, room: str, part: str) -> bool:
        return value_at(self.data, ["rooms", room, part]) is not None

    def _reached(self, dungeon: Dungeon) -> list[str]:
        """The rooms that passages lead to from the entrance, the nearest first."""
        rooms, known = [dungeon.entrance], {dungeon.entrance, OUTSIDE}
        for id in rooms:
            ahead = (dungeon.passages[number].beyond(id) for number in dungeon.rooms[id].passages)
            rooms += (fresh := [beyond for beyond in dict.fromkeys(ahead) if beyond not in known])
            known.update(fresh)
        return rooms


def _places(value: Json, key: str, name: str, at: Place = ()) -> Iterator[list[str | int]]:
    """Wherever the file has a lock or a key of this name."""
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, each in inside:
        if (
            str(step).casefold() == key
            and isinstance(each, str)
            and each.strip().casefold() == name.casefold()
        ):
            yield [*at, step]
        else:
            yield from _places(each, key, name, (*at, step))
