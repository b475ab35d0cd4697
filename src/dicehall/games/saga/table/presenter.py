"""The regions of the table, put together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from markupsafe import Markup

from dicehall.display.pictures import Cutout
from dicehall.display.presenter import Beat, FieldValue, Presenter, Recap, Setup, Summary
from dicehall.engine import Event, Move, Question
from dicehall.engine.dice_notation import SheetRoll
from dicehall.games.saga.rules.view import SagaView, SeenParty
from dicehall.games.saga.table import setup, story
from dicehall.games.saga.table.gm import cards, rulings
from dicehall.games.saga.table.gm import story as gm_story  # noqa: F401 (it registers its lines)
from dicehall.games.saga.table.gm.book import Book
from dicehall.games.saga.table.gm.start import start_map
from dicehall.games.saga.table.gm.tools import Toolbox
from dicehall.games.saga.table.in_words import in_words
from dicehall.games.saga.table.journal import journal as write_journal
from dicehall.games.saga.table.labels import label
from dicehall.games.saga.table.map.chart import CELL
from dicehall.games.saga.table.map.picture import map_picture
from dicehall.games.saga.table.map.regions import chunk_regions, middle
from dicehall.games.saga.table.map.sites import marks_by_chunk
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.panels.arena import arena
from dicehall.games.saga.table.panels.board import board
from dicehall.games.saga.table.panels.call import call
from dicehall.games.saga.table.panels.clock import clock
from dicehall.games.saga.table.panels.ending import ending
from dicehall.games.saga.table.panels.journal import journal
from dicehall.games.saga.table.panels.making import making
from dicehall.games.saga.table.panels.memo import Memo
from dicehall.games.saga.table.panels.page import Page
from dicehall.games.saga.table.panels.party import company
from dicehall.games.saga.table.panels.people import people
from dicehall.games.saga.table.panels.quests import tracker
from dicehall.games.saga.table.panels.recap import recap
from dicehall.games.saga.table.panels.reward import reward
from dicehall.games.saga.table.panels.scene import scene
from dicehall.games.saga.table.panels.sheets import sheet_roll, sheets
from dicehall.games.saga.table.pictures import Pictures
from dicehall.games.saga.table.stakes import stake

_Panels = Mapping[str, Callable[[Page], object]]
"""Each region's name, which is its template's too, and what builds its view model. `None` leaves it empty."""
_ALWAYS: _Panels = {"goal": clock, "board": board, "call": call, "making": making, "ending": ending}
_WITH_A_PARTY: _Panels = {
    "arena": arena,
    "leads": tracker,
    "scene": scene,
    "party": company,
    "journal": journal,
    "reward": reward,
}
_ALMANAC = ("races", "professions", "crafts", "items", "spells", "mounts")
"""The parts of a view that change only when a GM edits them."""


class SagaPresenter(Presenter[SagaView]):
    scripted = True
    likely_next = (
        ".reward .primary",
        ".making .card",
        ".desk .deed",
        ".foe[data-move]",
        ".course-call button",
        ".scene [data-move]",
    )

    @property
    def cover(self) -> str:
        return f"{self.static}/art/cover.svg"

    def summary(self, view: SagaView) -> Summary:
        names = Names(self.words, view)
        if view.outcome is not None:
            detail = self.words(f"ending-{view.outcome.reason}")
        elif (party := view.party) is None:
            detail = self.words("summary-unmade")
        else:
            heroes = self.words.listed(names.hero(hero.id) for hero in party.heroes)
            detail = self.words("summary", heroes=heroes, moment=names.moment(party.clock))
        return Summary(self.words.text(view.title), detail, self.cover)

    def label(self, view: SagaView, move: Move) -> str:
        names = Names(self.words, view)
        return label(names, move) if view.behind is None else rulings.answer(names, view.behind, move)

    def player_name(self, view: SagaView, seat: int) -> str:
        return Names(self.words, view).first_player(seat)

    def character_name(self, name: str) -> str:
        return name

    def local_options(self) -> dict[str, object]:
        return {"language": self.words.language}

    def name_without_characters(self, view: SagaView, seat: int) -> str:
        return Names(self.words, view).seat(seat)

    def stake(self, view: SagaView, roll: Question) -> str:
        return stake(Names(self.words, view), roll)

    def book(self, view: SagaView) -> Markup:
        assert view.behind is not None
        names, campaign = Names(self.words, view), view.behind.campaign
        return self.render(
            "book.html",
            names=names,
            text=self.words.text,
            behind=view.behind,
            campaign=campaign,
            almanac=campaign.almanac,
            book=Book(names, campaign),
        )

    def card(self, view: SagaView, subject: str) -> Markup | None:
        card = view.behind and cards.card(Names(self.words, view), view.behind, subject)
        return self.render("gm_card.html", card=card) if card else None

    def beat(self, view: SagaView, event: Event) -> Beat:
        return story.beat(Names(self.words, view), event)

    def recap(self, view: SagaView, events: Sequence[Event]) -> Recap:
        return recap(self.words, events)

    def sheet_roll(self, view: SagaView, subject: str) -> SheetRoll | None:
        return sheet_roll(Page(Names(self.words, view), ()), subject) if view.party else None

    def journal(self, view: SagaView, history: Iterable[Event]) -> str:
        return write_journal(Names(self.words, view), history, partial(self.line, view))

    def in_words(self, view: SagaView) -> Iterable[tuple[str, Sequence[str]]]:
        return in_words(Names(self.words, view))

    def cutouts(self, view: SagaView) -> Iterable[Cutout]:
        return drawn.parts if (drawn := map_picture(view)) else ()

    def regions(self, view: SagaView, moves: Sequence[Move], table: str) -> dict[str, Markup]:
        names, party, remembered = Names(self.words, view), view.party, self._remembered
        page, pictures, regions = Page(names, moves), Pictures(names), {"art": self._paper}
        remembered.assume(
            table={"address": table, "seat": view.seat, "weights": view.weights},
            names=dict(enumerate(view.names)),
            **{kind: getattr(view, kind) for kind in _ALMANAC},
        )
        shared = {"remembered": remembered, "text": names.text, "table": table, "cover": self.cover}
        shared |= {"pictures": pictures, "heavy_sheets": ("creatures", "faces", "scenes")}

        def draw(region: str, template: str, *facts: object, **model: object) -> None:
            render = partial(self.render, f"{template}.html", **model, **shared)
            regions[region] = remembered(("region", region), model, *facts, caller=render)

        draw("handouts", "pictures/handouts", view.pictures, pictures.plays, pictures.is_gm)
        regions["picturing"] = self.render("pictures/picturing.html", **shared) if view.behind else Markup()
        for name, build in {**_ALWAYS, **_WITH_A_PARTY}.items():
            if (model := build(page) if party or name in _ALWAYS else None) is None:
                regions[name] = Markup()
            else:
                draw(name, name, view.pictures, name == "board" and pictures.map, **{name: model})
        if party:
            for place, visit in enumerate(people(page)):
                draw(f"person-{place}", "person", visit=visit)
            for sheet in sheets(page):
                draw(f"sheet-{sheet.name}", "sheet", cached=sheet)
            regions |= remembered("chart", party.chart, caller=partial(chunk_regions, party.chart))
            regions |= self._site_regions(view, party)
        return regions | self._gm_regions(names, moves, table)

    def _site_regions(self, view: SagaView, party: SeenParty) -> dict[str, Markup]:
        wanted, known = {quest.site for quest in party.quests}, view.behind.known if view.behind else None

        def draw() -> dict[str, Markup]:
            regions, render = (
                {},
                partial(self.render, "board/sites.html", text=self.words.text, middle=middle),
            )
            for number, marks in marks_by_chunk(party.sites.values(), wanted, known).items():
                name, caller = f"sites-{number}", partial(render, number=number, marks=marks)
                regions[name] = self._remembered(("region", name), marks, caller=caller)
            return regions

        return self._remembered("sites", party.sites, wanted, known, caller=draw)

    def _gm_regions(self, names: Names, moves: Sequence[Move], table: str) -> dict[str, Markup]:
        view, behind = names.view, names.view.behind
        if behind is None:
            if view.gm is None or view.seat is None:
                return {}
            ruling = self.render("asked.html", asked=rulings.asked(names, moves))
            return self.player_regions(view.seat) | {"ruling": ruling}
        box = Toolbox(names, behind)
        focus = {"type": "focus", "party": behind.following, "painted": behind.painted}
        switches = [
            (focus | {"party": each.party}, names.heroes(each.heroes), each.party == behind.following)
            for each in behind.parties
            if behind.parties[1:] and each.heroes
        ]
        if view.draw_it_yourself and view.party is not None:
            switches.append(
                (focus | {"painted": not behind.painted}, self.words("show-painted"), behind.painted)
            )
        asked = rulings.question(names, behind, moves)
        regions = self.gm_regions(table, box.tools(), asked, behind.rulings, box.players, switches)
        if start := start_map(behind.campaign, moves):
            regions["board"] = self.render("board/start.html", start=start, text=names.text)
            regions |= chunk_regions(start.chart)
        return regions

    @cached_property
    def _remembered(self) -> Memo:
        return Memo()

    @cached_property
    def _paper(self) -> Markup:
        return self.render("paper.html", CELL=CELL)

    def setup_form(self, previous: SagaView | None) -> Markup:
        return self.render("setup.html", text=self.words.text, form=setup.form(self.words))

    def setup_values(self, content: Any, fields: Mapping[str, list[str]]) -> Mapping[str, FieldValue]:
        return {"build": setup.ready_builds(self.words, content)}

    def read_setup(self, fields: Mapping[str, list[str]]) -> Setup:
        return setup.read_form(fields)
