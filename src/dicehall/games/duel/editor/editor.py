"""The board's editor: its plan, how fair it is, its rooms, doors and walls, and its house rules."""

import secrets
from collections.abc import Mapping, Sequence
from typing import get_args

from markupsafe import Markup
from msgspec.structs import asdict

from dicehall.display.editor import Editor, EditorState, EditorView, Starter
from dicehall.files.document import Place
from dicehall.files.forms import fill_options
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import decode_operation
from dicehall.files.serializing import dump
from dicehall.games.duel.editor.adviser import BoardAdviser
from dicehall.games.duel.editor.operations import BOARD_OPERATIONS, BoardOperation
from dicehall.games.duel.editor.sketch import Sketch
from dicehall.games.duel.formats import fairness
from dicehall.games.duel.formats.built_in import BUILT_IN, CONTENT, built_in
from dicehall.games.duel.formats.form import FURNITURE, BoardForm
from dicehall.games.duel.generator.board import write
from dicehall.games.duel.options import GenerateForm
from dicehall.games.duel.rules.model.board import Board, Flooring
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.table.floor import floor
from dicehall.games.duel.table.setup import NUMBERS, SWITCHES

_TOOLS = {"rooms": "armchair", "doors": "door-open", "walls": "brick-wall"}
"""Each with its icon."""


class BoardEditor(Editor[Board, BoardOperation]):
    kind = "board"
    form = BoardForm
    adviser = BoardAdviser
    icon = "library-big"
    styles = ("floor.css", "editor.css")

    def starts(self) -> Sequence[Starter]:
        words = self.words
        return [
            *(
                Starter(id, words.text(built_in(id).title), words("workshop-a-copy"), "copy")
                for id in BUILT_IN
            ),
            Starter("generate", words("setup-generated"), words("setup-generated.about"), "sparkles"),
        ]

    def begin(self, start: str, fields: Mapping[str, str]) -> str:
        if start in BUILT_IN:
            return (CONTENT / f"{start}.yaml").read_text(encoding="utf-8")
        seed = fill_options(GenerateForm, {"seed": fields.get("seed") or None}).seed
        return dump(
            {"format": f"dicehall/{self.kind}/1", **write(secrets.randbelow(10**9) if seed is None else seed)}
        )

    def regions(self, draft: EditorState[Board], view: EditorView) -> dict[str, Markup]:
        sketch, rooms = Sketch.of(draft.data, draft.content), list(draft.entries(["rooms"]))
        context: dict[str, object] = {
            "draft": draft,
            "rooms": rooms,
            "chosen": view.get("room") if view.get("room") in rooms else None,
            "tool": view.get("tool") if view.get("tool") in _TOOLS else "rooms",
            "mirrored": not view.get("one-half"),
        }
        panel = self.render(
            "editor/room.html" if context["chosen"] else "editor/board.html",
            checks=_checks(sketch.board) if sketch and sketch.is_whole else (),
            numbers=NUMBERS,
            switches=SWITCHES,
            usual=asdict(HouseRules()),
            floorings=get_args(Flooring),
            furniture=[(name, "furniture", name) for name in FURNITURE],
            **context,
        )
        laid = sketch and floor(sketch.board, self.words)
        return {
            "tools": self.render("editor/tools.html", tools=_TOOLS, **context),
            "board": self.render("editor/plan.html", sketch=sketch, floor=laid, **context),
            "panel": panel,
        }

    def decode(self, sent: Mapping[str, Json]) -> BoardOperation:
        return decode_operation(sent, BoardOperation, BOARD_OPERATIONS)

    def operate(self, data: JsonMap, operation: BoardOperation) -> EditorView | None:
        return operation.do(data, self.words)

    def locate(self, draft: EditorState[Board], place: Place) -> EditorView | None:
        match place:
            case ("title" | "house_rules", *_):
                return {"room": ""}
            case ("rooms", str(id), "name" | "text" | "floor" | "furniture", *_):
                return {"room": id}
            case ("doors", *_):
                return {"tool": "doors", "room": ""}
            case ("rooms", str(id), "fields", str()) if draft.content or any(
                f.fixes for f in draft.faults_in(place)
            ):
                return {"tool": "doors", "room": id}
        return None


def _checks(board: Board) -> list[tuple[str, bool, dict[str, int]]]:
    """Each of M1's measures: its message, whether it is met, and its figures."""
    found = fairness.measure(board)

    def within(name: str, count: int, fair: Sequence[int]) -> tuple[str, bool, dict[str, int]]:
        return name, count in fair, {"count": count, "least": fair[0], "most": fair[-1]}

    return [
        ("halves", not found.unmatched, {}),
        within("fields", found.fields, fairness.FIELDS),
        within("doors", found.doors, fairness.DOORS),
        within("starts", found.start_steps, fairness.START_STEPS),
        ("exits", not found.near_exits, {"least": fairness.EXIT_STEPS}),
        ("ways", not found.lone_doors, {}),
    ]
