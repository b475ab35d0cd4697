"""The dungeon's editor: what it starts from, and its map, forms and chance."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import get_args

from markupsafe import Markup

from dicehall.display.editor import Editor, EditorState, EditorView, Starter
from dicehall.display.oracle import percent
from dicehall.display.presenter import Setup
from dicehall.engine import Dice
from dicehall.files.document import Place
from dicehall.files.forms import fill_options
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import ValueOperation, decode_operation, remove_at, set_at, value_at
from dicehall.files.serializing import dump
from dicehall.games.delve import art
from dicehall.games.delve.builds import Build
from dicehall.games.delve.editor import handles
from dicehall.games.delve.editor.adviser import DungeonAdviser
from dicehall.games.delve.editor.board import Board
from dicehall.games.delve.editor.operations import DUNGEON_OPERATIONS, DungeonOperation
from dicehall.games.delve.editor.partial_dungeon import partial_dungeon, recall
from dicehall.games.delve.editor.stocking import stocking_of
from dicehall.games.delve.formats.built_in import BUILT_IN, CONTENT, built_in
from dicehall.games.delve.formats.form import DungeonForm
from dicehall.games.delve.game import ThreeLives
from dicehall.games.delve.generator.dungeon import write
from dicehall.games.delve.generator.restocking import edited_rooms, lairs_in, record
from dicehall.games.delve.generator.room_names import is_made_up
from dicehall.games.delve.odds.best_play import simulated
from dicehall.games.delve.options import LARGEST, READY_PARTY, SMALLEST, GenerateForm
from dicehall.games.delve.rules.model import content
from dicehall.games.delve.rules.model.hero import BIG_PARTY_LIMIT, PARTY_LIMIT
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.studies.builds import build_name, every_build
from dicehall.games.delve.table.presenter import DelvePresenter

_HEROES = tuple(f"hero{number}" for number in range(PARTY_LIMIT))
_NOBODY = "nobody"
_ROOMS_PLAYED, _GAMES = 1500, (10, 200)
"""A large dungeon gets fewer games, so that its chance too comes in a few seconds."""
_WORDS = {
    name: get_args(getattr(content, name)) for name in ("Setting", "Danger", "Shape", "TreasureKind", "Check")
}


class DungeonEditor(Editor[content.Dungeon, DungeonOperation]):
    kind = "dungeon"
    form = DungeonForm
    adviser = DungeonAdviser
    icon = "castle"
    styles = ("map.css", "editor.css")
    scripts = ("editor.js",)
    slow = True
    slow_view = _HEROES
    presenter: DelvePresenter

    def starts(self) -> Sequence[Starter]:
        words = self.words
        generator_fields = self.render("editor/wishes.html", sizes=(SMALLEST, LARGEST), **_WORDS)
        return [
            Starter("blank", words("editing-blank"), words("editing-blank.about"), "file-plus"),
            *(
                Starter(id, words.text(built_in(id).title), words("workshop-a-copy"), "copy")
                for id in BUILT_IN
            ),
            Starter(
                "generate",
                words("builder-generate"),
                words("editing-blank.generated"),
                "dices",
                generator_fields,
            ),
        ]

    def begin(self, start: str, fields: Mapping[str, str]) -> str:
        if start in BUILT_IN:
            return (CONTENT / f"{start}.yaml").read_text(encoding="utf-8")
        if start == "generate":
            options = fill_options(
                GenerateForm, {key: fields.get(key) or None for key in GenerateForm.model_fields}
            )
            seed = secrets.randbelow(10**9) if options.seed is None else options.seed
            party_size = options.party_size or PARTY_LIMIT
            data = write(options.size, options.setting, options.danger, party_size, seed)
            record(data, lairs_in(data), options.danger, min(party_size, PARTY_LIMIT))
            return dump(data)
        title, name = self.words("editing-blank.title"), self.words("editing-blank.room")
        rooms = {"room1": {"name": name, "at": [0, 0]}}
        return dump(
            {"format": f"dicehall/{self.kind}/1", "title": title, "entrance": "room1", "rooms": rooms}
        )

    def regions(self, draft: EditorState[content.Dungeon], view: EditorView) -> dict[str, Markup]:
        if (dungeon := draft.content or partial_dungeon(draft.data)) is None:
            return {"board": Markup(), "panel": self.render("editor/no_rooms.html", draft=draft)}
        board = Board(self.presenter, draft, dungeon)
        room = view.get("room") if view.get("room") in board.rooms else None
        way = next((each for each in board.ways if str(each.number) == view.get("passage")), None)
        context: dict[str, object] = {
            "draft": draft,
            "rooms": board.rooms,
            "ways": board.ways,
            "chosen": room,
            "way": way,
            "most_heroes": BIG_PARTY_LIMIT,
        }
        page = "room" if room else "passage" if way else "dungeon"
        if page == "dungeon" and (stocked := stocking_of(draft.data)):
            context |= {"stocked": stocked, "edited": len(list(edited_rooms(draft.data, stocked)))}
        builds = {written: build_name(self.words, build) for written, build in every_build().items()}
        return {
            "tools": self.render("editor/tools.html", builds=builds, party=self._party(view), nobody=_NOBODY),
            **board.regions(room, way),
            "panel": self.render(
                f"editor/{page}.html", art=art, WAYS=handles.WAYS, dungeon=dungeon, **context, **_WORDS
            ),
        }

    def slow_regions(
        self, draft: EditorState[content.Dungeon], view: EditorView, out_of_time: Callable[[], bool]
    ) -> dict[str, Markup]:
        if draft.content is None:
            return {"chance": self.render("editor/chance.html", estimate=None)}
        start = ThreeLives().new(Dice(seed=0), content=draft.content, party=self._builds(view))
        assert isinstance(start, Delve)
        games = min(max(_ROOMS_PLAYED // len(draft.content.rooms), _GAMES[0]), _GAMES[1])
        estimate = simulated(start, games, out_of_time)
        win, low, high = (percent(self.words, chance) for chance in estimate[:3])
        return {
            "chance": self.render(
                "editor/chance.html", estimate=estimate, win=win, low=low, high=high, wanted=games
            )
        }

    def decode(self, sent: Mapping[str, Json]) -> DungeonOperation:
        return decode_operation(sent, DungeonOperation, DUNGEON_OPERATIONS)

    def operate(self, data: JsonMap, operation: DungeonOperation) -> EditorView | None:
        return operation.do(data, self.words)

    def recall(self, data: JsonMap, dungeon: content.Dungeon | None, /) -> None:
        if dungeon is not None:
            recall(data, dungeon)

    def prepare(self, data: JsonMap, operation: ValueOperation) -> None:
        match at := operation.at:
            case ["passages", int(), str(), *_] if isinstance(ends := value_at(data, at[:2]), list):
                set_at(data, at[:2], {"between": ends})
            case ["rooms", str(), "name", str()] if is_made_up(value_at(data, at[:3])):
                remove_at(data, at[:3])  # Readers of other languages must not keep the old name.

    def locate(self, draft: EditorState[content.Dungeon], place: Place) -> EditorView | None:
        match place:
            case ("rooms", str(id), *_):
                return {"room": id, "passage": ""}
            case ("passages", int(number), "lock" | "secret" | "note", *_):
                return {"room": "", "passage": str(number)}
            case ("rooms" | "title" | "text" | "ending" | "entrance" | "town" | "danger" | "made_for", *_):
                return {"room": "", "passage": ""}
        return None

    def playtest_setup(self, usual: Setup, view: EditorView) -> Setup:
        return usual._replace(options=usual.options | {"party": self._builds(view)})

    def _party(self, view: EditorView) -> dict[str, str]:
        """Someone must go, so the first place is never empty."""
        usual = {key: _as_listed(hero["build"]) for key, hero in zip(_HEROES, READY_PARTY, strict=True)}
        return {
            key: view[key] if view.get(key) in (*every_build(), *[_NOBODY] * (key != _HEROES[0])) else build
            for key, build in usual.items()
        }

    def _builds(self, view: EditorView) -> list[str]:
        return [build for build in self._party(view).values() if build != _NOBODY]


def _as_listed(written: str) -> str:
    picks = sorted(Build.parse(written).picks)
    return next(name for name, build in every_build().items() if sorted(build.picks) == picks)
