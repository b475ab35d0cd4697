"""A board's problems by the names on its plan, and the doors that mend them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from dicehall.display.editor import Adviser, Fix
from dicehall.engine import Refused
from dicehall.files.document import Place
from dicehall.files.forms import fold
from dicehall.files.operations import value_at
from dicehall.games.duel.editor.sketch import Sketch, fields_of
from dicehall.games.duel.rules.model.board import FAR

_BAD_DOORS = (
    "door-in-one-room",
    "repeated-door",
    "door-apart",
    "door-too-narrow",
    "unknown-field",
    "bad-door",
)


class BoardAdviser(Adviser):
    def names(self, problem: Refused, place: Place) -> Mapping[str, str]:
        if not problem.key.startswith("board-"):
            return {}
        quoted = (str(problem.details.get(key)) for key in ("word", "other"))
        return self._fields | {id: self._folded[fold(id)] for id in quoted if fold(id) in self._folded}

    def fixes(self, problem: Refused, place: Place) -> Sequence[Fix]:
        key = problem.key.removeprefix("board-")
        if key in _BAD_DOORS and place[:1] == ("doors",) and (door := self._door_of(problem)) is not None:
            return [Fix(self.words("fix-remove-door"), [{"op": "remove", "at": ["doors", door]}])]
        if key in ("cut-off", "lone-door"):
            return list(self._new_door(problem.details["word"], problem.details["other"]))
        return ()

    @cached_property
    def _fields(self) -> dict[str, str]:
        """As the table calls them."""
        return {
            id: self.words("field", room=self._room_name(room), number=number)
            for number, (id, room) in enumerate(fields_of(self.data), 1)
        }

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {fold(id): name for id, name in self._fields.items()}

    @cached_property
    def _sketch(self) -> Sketch | None:
        return Sketch.of(self.data)

    def _room_name(self, id: str) -> str:
        name = value_at(self.data, ["rooms", id, "name"])
        if isinstance(name, dict):
            name = name.get(self.words.language) or name.get("en") or next(iter(name.values()), None)
        return self.words.text(name if isinstance(name, str) else (id[:1].upper() + id[1:]).replace("_", " "))

    def _door_of(self, problem: Refused) -> int | None:
        """The last that has the ends which it quotes. Several may share its line."""
        quoted = [problem.details[key] for key in ("word", "other") if key in problem.details]
        doors = self.data.get("doors")
        found = [
            number
            for number, door in enumerate(doors if isinstance(doors, list) and quoted else ())
            if isinstance(door, list) and all(end in door for end in quoted)
        ]
        return found[-1] if found else None

    def _new_door(self, one_id: object, other_id: object) -> Iterator[Fix]:
        """Between the parts that these fields are in, leaving out any door between the two."""
        if (sketch := self._sketch) is None:
            return
        one, other, fields = sketch.number(one_id), sketch.number(other_id), list(sketch.board.fields)
        if one is None or other is None:
            return
        fields[one] = replace(fields[one], links=tuple(link for link in fields[one].links if link != other))
        steps = replace(sketch.board, fields=tuple(fields)).distances(one)
        for near, far in sketch.doorways:
            if (steps[near] == FAR) != (steps[far] == FAR) and far not in sketch.board.fields[near].links:
                ends = [sketch.ids[near], sketch.ids[far]]
                label = self.words("editing-door.add", one=self._fields[ends[0]], other=self._fields[ends[1]])
                yield Fix(label, [{"op": "door", "between": ends, "open": True, "mirrored": True}])
                return
