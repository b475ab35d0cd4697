"""A running dungeon beside its file."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Any

from msgspec.structs import replace

from dicehall.display.labels import explain_on_screen
from dicehall.display.revising import Comparison, Objection, SourceFile, field_label, summary
from dicehall.engine.admission import Admission
from dicehall.files.document import read_document
from dicehall.files.forms import fill
from dicehall.files.merging.changes import Branch, Change, Path, Side, applied
from dicehall.files.merging.matching import file_ids, table_ids
from dicehall.files.merging.patching import patched_text
from dicehall.files.serializing import dump
from dicehall.games.delve.editor.revising.fitting import fitted_as, unfitted
from dicehall.games.delve.editor.revising.trees import CROWDED, dungeon_of, laid_out_as, renamed, tree_of
from dicehall.games.delve.formats.floor_builder import FloorBuilder
from dicehall.games.delve.formats.form import DungeonForm, RoomNames
from dicehall.games.delve.formats.reader import read_dungeon
from dicehall.games.delve.formats.writer import written, written_dungeon, written_monsters
from dicehall.games.delve.rules.gm.additions import Filed, as_filed, difference, original
from dicehall.games.delve.rules.gm.revising import NoteSaved, TakeUpdate
from dicehall.games.delve.rules.model.content import OUTSIDE, Dungeon, RoomPlan
from dicehall.games.delve.rules.model.floor_plan import Point
from dicehall.games.delve.rules.state import Delve
from dicehall.i18n.messages import Words

_WORDING = ("name", "text", "note", "hint", "shape", "props")
_DRAWINGS = ("footprint", "route", "byways")


class DungeonComparison(Comparison):
    def __init__(self, delve: Delve, file: SourceFile | None, words: Words) -> None:
        self._delve, self._source, self._words = delve, file, words
        base = as_filed(delve.content, delve.rewrites)
        self._ids: dict[str, str] = {}
        self._origin: Point | None = None
        self._unfitted = base
        self.base, self.table = tree_of(base), tree_of(delve.content)
        self.file = self.base if file is None else tree_of(self._as_the_table_would_say(file, base))
        self._numbers = {key: number for number, key in enumerate(self.table["passages"])}
        self._known = {passage for room in delve.rooms.values() for passage in room.exits} | {*delve.found}

    def _as_the_table_would_say(self, file: SourceFile, base: Dungeon) -> Dungeon:
        delve, dungeon = self._delve, file.content
        known = replace(base, rooms=delve.content.rooms | base.rooms)
        aliases = delve.rewrites.filed.aliases if delve.rewrites and delve.rewrites.filed else {}
        self._ids = table_ids(aliases, known.rooms, dungeon.rooms, (lambda r: r.name, lambda r: r.text))
        form, _ = fill(DungeonForm, read_document(file.text.encode()), RoomNames(list(dungeon.rooms)))
        assert form is not None
        placed = {self._ids[id] for id, room in form.rooms.items() if FloorBuilder.spot(room)}
        dungeon, (east, south) = laid_out_as(renamed(dungeon, self._ids), placed, known)
        x, y = FloorBuilder.spot(form.rooms[form.entrance]) or (0, 0)
        self._origin, self._unfitted = (x - east, y - south), dungeon
        return fitted_as(dungeon, base, delve.content)

    @staticmethod
    def source(delve: Delve) -> str:
        return delve.rewrites.filed.source if delve.rewrites and delve.rewrites.filed else ""

    # In words.

    def entry(self, path: Path) -> Path:
        return path[:2] if path[0] in ("rooms", "passages") else path[:1]

    def title(self, entry: Path) -> str:
        kind = field_label(self._words, entry[0])
        if entry[0] == "passages":
            return f"{kind}: {' – '.join(map(self._name, entry[1][:2]))}"
        return f"{kind}: {self._name(entry[1])}" if entry[1:] else kind

    def _name(self, id: str) -> str:
        plan = next(
            (tree["rooms"][id] for tree in (self.table, self.file, self.base) if id in tree["rooms"]), None
        )
        return self._words("outside") if id == OUTSIDE else self._words.text(plan["name"]) if plan else id

    def part(self, change: Change) -> str:
        return "".join(
            field_label(self._words, field) for field in change.path[len(self.entry(change.path)) :]
        )

    def shown(self, change: Change, value: Any) -> str:
        field = change.path[-1]
        if not value:
            return ""
        if isinstance(value, Branch):
            return summary(self._words, value.get("text"))
        if field in _DRAWINGS:
            return "✓"
        if field == "monsters":
            monsters, lives = zip(*value, strict=True)
            return summary(
                self._words, written_monsters(RoomPlan("", (0, 0), (), monsters=monsters, lives=lives))
            )
        return self._name(value) if field in ("room", "entrance") else summary(self._words, written(value))

    # What can be done.

    def obstacle(self, change: Change, to: Side) -> str | None:
        why = self._too_late(change) if to == "table" else None
        return why and self._words(f"revising-why.{why}")

    def _too_late(self, change: Change) -> str | None:
        seen, (kind, *rest) = self._delve.rooms, change.path
        if kind == "entrance" or (kind == "passages" and OUTSIDE in rest[0] and not rest[1:]):
            return "begun"
        if kind == "setting" and any(room.wanderers for room in seen.values()):
            return "seen"
        if kind == "treasure" and rest != ["name"]:
            rooms = {self.table["treasure"]["room"], self.file["treasure"]["room"]}
            return "seen" if rooms & seen.keys() else None
        if kind == "passages" and self._numbers.get(rest[0]) in self._known and rest[1:] != ["note"]:
            return "seen"
        if kind == "rooms" and (room := seen.get(rest[0])):
            field = rest[1] if rest[1:] else ""
            if (
                field == "parleys"
                and len(room.parleys) == len(change.table)
                and (room.id == OUTSIDE or not room.entered)
            ):
                return None
            return None if field in _WORDING else "seen"
        return None

    def is_doubtful(self, change: Change) -> bool:
        """Monsters that were sent into a seen room, or called off, take the place of those that it had."""
        in_play = change.path[2:] in (("monsters",), ("parleys",)) and change.path[1] in self._delve.rooms
        return in_play and change.table[: len(change.base)] != change.base

    def objections(self, made: Sequence[Change], to: Side) -> list[Objection]:
        dungeon = dungeon_of(
            applied(self.table, made, "file") if to == "table" else applied(self.file, made, "table")
        )
        if found := list(self._loose_ends(dungeon)):
            return found
        if to == "table":
            return list(self._out_of_joint(dungeon, made))
        names = {id: self._name(ours) for ours, id in self._file_ids(dungeon).items()}
        problems = read_dungeon(read_document(self.text(made).encode())).problems
        return [Objection((), explain_on_screen(self._words, problem, names)) for problem in problems]

    def _loose_ends(self, dungeon: Dungeon) -> Iterator[Objection]:
        mentions: list[tuple[Path, str]] = [(("treasure",), dungeon.treasure.room)]
        mentions += [(("passages", key), end) for key in tree_of(dungeon)["passages"] for end in key[:2]]
        for id, plan in dungeon.rooms.items():
            if plan.obstacle and plan.obstacle.falls_to:
                mentions.append((("rooms", id), plan.obstacle.falls_to))
        for entry, id in mentions:
            if id not in dungeon.rooms:
                yield Objection(
                    [("rooms", id), entry], self._words("revising-lacks-room", room=self._name(id))
                )

    def _out_of_joint(self, dungeon: Dungeon, made: Sequence[Change]) -> Iterator[Objection]:
        """The file is sound, but with a part of it held back the dungeon may not be."""
        rooms = dungeon.rooms
        for id in (
            c.path[1] for c in made if c.path[0] == "rooms" and c.path[2:] in ((), ("at",)) and c.file
        ):
            for other in (
                other for other in rooms if other != id and dist(rooms[id].at, rooms[other].at) < CROWDED
            ):
                theirs = self.file["rooms"].get(other)
                if not (rooms[id].footprint or (theirs and theirs["at"] == rooms[other].at)):
                    yield Objection([("rooms", id)], self._words("revising-overlaps", room=self._name(other)))
        was, now = _joined(self._delve.content), _joined(dungeon)
        needed = {dungeon.treasure.room, *(hero.room for hero in self._delve.living() if hero.room in was)}
        for id in sorted(needed - now) if made else ():
            yield Objection((), self._words("revising-cut-off", room=self._name(id)))

    # Doing it.

    def _file_ids(self, saved: Dungeon) -> dict[str, str]:
        names = {id: self._words.text(plan.name) for id, plan in saved.rooms.items()}
        return file_ids(self._ids, names, lambda id: id != OUTSIDE and id.startswith("@"))

    def text(self, made: Sequence[Change]) -> str:
        ids = self._file_ids(saved := dungeon_of(applied(self.file, made, "table")))
        if self._source is None:
            return dump(written_dungeon(renamed(saved, ids)))
        filed = dungeon_of(self.file)
        before, after = (
            written_dungeon(renamed(unfitted(each, filed, self._unfitted), ids), self._origin)
            for each in (filed, saved)
        )
        return patched_text(self._source.text, self._source.data, before, after)

    def command(self, made: Sequence[Change], agreed: Sequence[Change], to: Side, source: str) -> Admission:
        live, ids = self._delve.content, self._ids
        base = dungeon_of(
            applied(applied(self.base, agreed, "file"), made, "file" if to == "table" else "table")
        )
        if to == "file":
            ids = {
                id: ours for ours, id in self._file_ids(dungeon_of(applied(self.file, made, "table"))).items()
            }
        filed = Filed(
            source, {id: ours for id, ours in ids.items() if id != ours}, difference(original(live), base)
        )
        if to == "file":
            return NoteSaved(replace(difference(base, live), filed=filed))
        tree = applied(self.table, made, "file")
        numbers = {key: number for number, key in enumerate(tree["passages"].present())}
        rewrites = replace(difference(base, dungeon_of(tree)), filed=filed)
        return TakeUpdate(rewrites, tuple(map(numbers.get, self._numbers)))


def _joined(dungeon: Dungeon) -> set[str]:
    """The rooms that passages and falls lead to from the village."""
    rooms, ahead = {OUTSIDE}, [OUTSIDE]
    while ahead:
        plan = dungeon.rooms[id := ahead.pop()]
        beyond = {dungeon.passages[number].beyond(id) for number in plan.passages}
        fresh = (
            beyond | {plan.obstacle.falls_to if plan.obstacle and plan.obstacle.falls_to else id}
        ) - rooms
        rooms |= fresh
        ahead += fresh
    return rooms
