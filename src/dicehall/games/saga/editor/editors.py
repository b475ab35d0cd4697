"""The editors of a campaign and of an almanac. They share their forms, and only a campaign has a map."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from markupsafe import Markup

from dicehall.display.editor import Editor, EditorState, EditorView, Starter
from dicehall.display.presenter import Setup
from dicehall.engine.pictures import is_picture
from dicehall.files.csv_writing import Value
from dicehall.files.document import Place
from dicehall.files.forms import fill_options
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import Remove, Set, ValueOperation, as_map, decode_operation
from dicehall.files.serializing import dump
from dicehall.games.saga.editor import danger, defaults, land, operations, quests, terms
from dicehall.games.saga.editor.adviser import BookAdviser
from dicehall.games.saga.editor.document import EditorDocument, address, addressed, doors_of, ends_of, picture
from dicehall.games.saga.editor.forms import LAYOUTS
from dicehall.games.saga.editor.operations import BOOK_OPERATIONS, BookOperation, PartOperation
from dicehall.games.saga.editor.pictures import campaign_on, picture_of_land
from dicehall.games.saga.formats.almanac_form import AlmanacForm
from dicehall.games.saga.formats.built_in import CAMPAIGNS, almanac, campaign
from dicehall.games.saga.formats.campaign_form import CampaignForm
from dicehall.games.saga.formats.prose import emptied, has_filler
from dicehall.games.saga.formats.reader import CONTENT
from dicehall.games.saga.formats.validation.names import OWN_ART, PICTURES, TABLE_OF_KIND
from dicehall.games.saga.formats.writer import written_campaign
from dicehall.games.saga.generator.world import generate
from dicehall.games.saga.importers.columns import FORMS
from dicehall.games.saga.importers.export import as_rows
from dicehall.games.saga.options import READY, TOP_LEVEL, GenerateForm
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Almanac
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.model.hero import PARTY_LIMIT
from dicehall.games.saga.rules.model.pictures import MARGIN_LIMIT
from dicehall.games.saga.table.map.chart import CELL, stamp
from dicehall.games.saga.table.map.regions import chunk_regions, middle
from dicehall.games.saga.table.setup import SIZES

BookState = EditorState[Almanac | Campaign]

_ALMANAC = ("creatures", "items", "races", "professions", "spells", "crafts", "forage")
_FOR_TEMPLATES = {
    "ATTRIBUTES": ATTRIBUTES,
    "CELL": CELL,
    "MARGIN_LIMIT": MARGIN_LIMIT,
    "OWN_ART": OWN_ART,
    "PICTURES": PICTURES,
    "LAYOUTS": LAYOUTS,
    "TABLE_OF_KIND": TABLE_OF_KIND,
    "TERRAINS": TERRAINS,
    "address": address,
    "doors_of": doors_of,
    "ends_of": ends_of,
    "is_picture": is_picture,
    "picture_of": picture,
    "picture_of_land": picture_of_land,
    "danger": danger,
    "defaults": defaults,
    "PARTY_LIMIT": PARTY_LIMIT,
    "TOP_LEVEL": TOP_LEVEL,
    "land": land,
    "middle": middle,
    "quests": quests,
    "stamp": stamp,
    "terms": terms,
}


class _BookEditor(Editor[Almanac | Campaign, BookOperation]):
    tables: ClassVar[Sequence[str]]
    adviser = BookAdviser
    styles = ("chart.css", "map.css", "pictures.css", "editor.css")
    scripts: ClassVar[Sequence[str]] = ("editor_pictures.js",)
    sheets = tuple(FORMS)

    def regions(self, draft: BookState, view: EditorView) -> dict[str, Markup]:
        if has_filler(draft.data):
            draft = replace(draft, data=as_map(emptied(draft.data)))
        document = self._document(draft.data)
        breadcrumbs = document.breadcrumbs(addressed(view.get("at", "")))
        at = breadcrumbs[-1].at
        if document.is_inherited(at):  # Its form shows the common entry, which a change then copies.
            table = str(at[0])
            draft = replace(
                draft, data=draft.data | {table: document.own(table) | {str(at[1]): document.get(at[:2])}}
            )
        context = {
            "draft": draft,
            "document": document,
            "breadcrumbs": breadcrumbs,
            "at": at,
            "tables": self.tables,
            "view": view,
        }
        return self._board(draft, context | _FOR_TEMPLATES) | {
            "panel": self.render("editor/panel.html", **context, **_FOR_TEMPLATES)
        }

    def _board(self, draft: BookState, context: Mapping[str, object]) -> dict[str, Markup]:
        return {"board": self.render("editor/gallery.html", **context)}

    def decode(self, sent: Mapping[str, Json]) -> BookOperation:
        """A form's values come under `fields`, and are all strings."""
        flat = {**sent, **as_map(sent.get("fields"))}
        return decode_operation(flat, BookOperation, BOOK_OPERATIONS, strict=False)

    def operate(self, data: JsonMap, operation: BookOperation) -> EditorView | None:
        document = self._document(data)
        if isinstance(operation, PartOperation):
            operations.prepare(document, operation.at)
        at = operation.do(document)
        return None if at is None else address(at) | {"tool": ""}

    def prepare(self, data: JsonMap, operation: ValueOperation) -> None:
        value = operation.value if isinstance(operation, Set) else None
        operations.prepare(document := self._document(data), operation.at, value)
        if isinstance(operation, Set | Remove):
            quests.follow_change(document, operation.at, value)

    def sheet(self, draft: BookState, name: str) -> list[list[Value]]:
        assert draft.content is not None
        return as_rows(draft.content, name)

    def locate(self, draft: BookState, place: Place) -> EditorView | None:
        if not place or place[0] in ("format", "land", "danger"):
            return None
        return address(self._document(draft.data).breadcrumbs(place)[-1].at)

    def playtest_setup(self, usual: Setup, view: EditorView) -> Setup:
        """With ready characters, because it is the file that is being tried."""
        return usual._replace(options=usual.options | {"party": [READY] * len(usual.seats)})

    def _document(self, data: JsonMap) -> EditorDocument:
        return EditorDocument(data, self.kind, self.words)


class AlmanacEditor(_BookEditor):
    kind = "almanac"
    form = AlmanacForm
    icon = "paw-print"
    tables = _ALMANAC

    def starts(self) -> Sequence[Starter]:
        return [Starter("common", self.words("editor-almanac.common"), self.words("workshop-a-copy"), "copy")]

    def begin(self, start: str, fields: Mapping[str, str]) -> str:
        return (CONTENT / "almanac.yaml").read_text(encoding="utf-8")


class CampaignEditor(_BookEditor):
    kind = "campaign"
    form = CampaignForm
    icon = "map"
    tables = ("sites", "people", "quests", "encounters", "handouts", *_ALMANAC)
    scripts = ("sight.js", "editor.js", "editor_pictures.js")
    slow = True
    slow_view = danger.VIEW
    uses_tables = True

    def starts(self) -> Sequence[Starter]:
        words, generator_fields = (
            self.words,
            self.render("editor/wishes.html", sizes=SIZES, top_level=TOP_LEVEL),
        )
        return [
            Starter("blank", words("editing-blank"), words("editing-blank.about"), "file-plus"),
            *(
                Starter(id, words.text(campaign(id).title), words("workshop-a-copy"), "copy")
                for id in CAMPAIGNS
            ),
            Starter(
                "generate",
                words("setup-generated"),
                words("setup-generated.about"),
                "sparkles",
                generator_fields,
            ),
        ]

    def begin(self, start: str, fields: Mapping[str, str]) -> str:
        if start in CAMPAIGNS:
            return (CONTENT / f"{start}.yaml").read_text(encoding="utf-8")
        if start == "blank":
            return dump(defaults.blank_campaign(self.words))
        options = fill_options(
            GenerateForm, {key: fields.get(key) or None for key in GenerateForm.model_fields}
        )
        seed = secrets.randbelow(10**9) if options.seed is None else options.seed
        return dump(written_campaign(generate(options.size, seed, almanac(), options.level or 0)))

    def slow_regions(
        self, draft: BookState, view: EditorView, out_of_time: Callable[[], bool]
    ) -> dict[str, Markup]:
        document = self._document(draft.data)
        at, layout = document.breadcrumbs(addressed(view.get("at", "")))[-1]
        if layout != "encounter":
            return {}
        weighed = None
        if isinstance(draft.content, Campaign):
            weighed = danger.danger_of(draft.content, str(at[1]), view, draft.tables, out_of_time)
        context = {"draft": draft, "document": document, "at": at, "weighed": weighed}
        return {
            f"danger-{draft.field_id(at)}": self.render("editor/danger.html", **context, **_FOR_TEMPLATES)
        }

    def begin_from_picture(self, picture: str, width: int, height: int, name: str) -> str:
        return dump(campaign_on(self.words, picture, width, height))

    def _board(self, draft: BookState, context: Mapping[str, object]) -> dict[str, Markup]:
        chunks = chunk_regions(land.chart_of(draft.data))
        board = self.render("editor/land.html", chunks=list(chunks), **context)
        return {"tools": self.render("editor/brushes.html", **context), "board": board, **chunks}
