"""The regions of the table, put together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from dicehall.display.gm_tools import Options
from dicehall.display.presenter import Beat, Presenter, Recap, Setup, Summary
from dicehall.engine import Event, Move, Question
from dicehall.games.delve.rules.events import Ended
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.state import Result
from dicehall.games.delve.rules.view import DelveView
from dicehall.games.delve.table import setup, story
from dicehall.games.delve.table.call import call, interruption
from dicehall.games.delve.table.cards import card
from dicehall.games.delve.table.choices import Choices
from dicehall.games.delve.table.gm.rulings import ruling
from dicehall.games.delve.table.gm.tools import Toolbox
from dicehall.games.delve.table.in_words import in_words
from dicehall.games.delve.table.labels import label
from dicehall.games.delve.table.map.atlas import Atlas, layers_of, redrawn, region_of
from dicehall.games.delve.table.map.chart import Chart
from dicehall.games.delve.table.map.pieces import hero_pieces
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.recap import recap
from dicehall.games.delve.table.room_numbers import key_rooms, room_numbers
from dicehall.games.delve.table.scene import scenes
from dicehall.games.delve.table.stakes import stake


class DelvePresenter(Presenter[DelveView]):
    scripted = True
    likely_next = ("#question button", ".matter [data-move]", ".way [data-move]")
    _atlas: Atlas | None = None

    @property
    def cover(self) -> str:
        return self._picture("dungeon")

    def summary(self, view: DelveView) -> Summary:
        names, living = Names(self.words, view), [hero for hero in view.heroes if hero.lives]
        if view.outcome is None:
            heroes = names.heroes(hero.id for hero in living)
            detail = self.words("summary", heroes=heroes, room=names.room(living[0].room))
        else:
            detail = self.words(f"ending-{view.outcome.reason}")
        return Summary(self.words.text(view.title), detail, self._picture(view.setting))

    def label(self, view: DelveView, move: Move) -> str:
        return label(Names(self.words, view), move)

    def beat(self, view: DelveView, event: Event) -> Beat:
        beat = story.beat(event, Names(self.words, view))
        return replace(beat, notable=True) if story.is_notable(event) else beat

    def recap(self, view: DelveView, events: Sequence[Event]) -> Recap:
        return recap(Names(self.words, view), events)

    def player_name(self, view: DelveView, seat: int) -> str:
        return Names(self.words, view).player(seat)

    def stake(self, view: DelveView, roll: Question) -> str:
        return stake(Names(self.words, view), roll)

    def book(self, view: DelveView) -> Markup:
        assert view.behind is not None
        numbers, keys = room_numbers(view.behind.dungeon), key_rooms(view.behind.dungeon)
        names = Names(self.words, view)
        return self.render("book.html", names=names, behind=view.behind, numbers=numbers, keys=keys)

    def in_words(self, view: DelveView) -> Iterable[tuple[str, Sequence[str]]]:
        return in_words(Names(self.words, view))

    def regions(self, view: DelveView, moves: Sequence[Move], table: str) -> dict[str, Markup]:
        names = Names(self.words, view)
        choices = Choices(names, moves)
        cards, asked = [card(choices, hero) for hero in view.party()], interruption(choices)
        shared, atlas = {"view": view, "names": names}, self.atlas(choices, table)
        return {
            "art": self.render("floors.html", setting=view.setting),
            "goal": self.render("goal.html", carrier=view.carrier(), **shared),
            "call": self.render("call.html", call=call(choices), yours=view.seat in view.waiting),
            "board": self.board(choices, atlas),
            "roster": self.render("roster.html", cards=cards),
            "scene": self.render(
                "scene.html",
                interruption=asked,
                scenes=scenes(Choices(names, [move for move in moves if move.free]) if asked else choices),
                **shared,
            ),
            "party": self.render("party.html", cards=cards, **shared),
            "ending": self._ending(names, table),
            **self._gm_regions(names, moves, table),
            **{region_of(sector): drawn.markup for sector, drawn in atlas.sectors.items()},
        }

    def atlas(self, choices: Choices, viewer: str) -> Atlas:
        """The map. `viewer` tells apart those who look at it, so that each redraws only what has changed."""
        self._atlas = redrawn(self._atlas, choices, self._macros(choices), (viewer, self.static))
        return self._atlas

    def board(self, choices: Choices, atlas: Atlas, template: str = "board.html", **more: Any) -> Markup:
        """A template that extends `board.html` can draw over it."""
        view, occupied = choices.view, choices.view.occupied()
        fights = [id for id in occupied if view.rooms[id].foes]
        charts = {id: atlas.rooms[id].chart for id in occupied}
        usual = {
            "focus": [atlas.places.centres[id] for id in fights or occupied or [view.heroes[0].room]],
            "scales": view.behind and "0.4 0.6",
            "bounds": atlas.box.bounds(),
            "layers": atlas.layers,
        }
        return self.render(
            template,
            view=view,
            names=choices.names,
            lights={id: atlas.places.centres[id] for id in occupied},
            heroes=hero_pieces(choices, charts),
            **usual | more,
        )

    def drawing(self, view: DelveView, drawn: Chart) -> Markup:
        """The map alone, with its patterns, and whole however large it is."""
        choices = Choices(Names(self.words, view), ())
        atlas = self.atlas(choices, "")
        layers = layers_of(atlas.rooms.values(), self._macros(choices), {})
        board = self.board(choices, atlas, layers=layers, bounds=drawn.bounds)
        return self.render("floors.html", setting=view.setting) + board

    def options(self, view: DelveView, source: str) -> Options | None:
        assert view.behind is not None
        return Toolbox(Names(self.words, view), view.behind, whole=True).long_list(source)

    def setup_form(self, previous: DelveView | None) -> Markup:
        return self.render("setup.html", **setup.form_context(previous))

    def read_setup(self, fields: Mapping[str, list[str]]) -> Setup:
        return setup.read_form(fields)

    def _gm_regions(self, names: Names, moves: Sequence[Move], table: str) -> dict[str, Markup]:
        view, behind = names.view, names.view.behind
        if behind is None:
            return {} if view.gm is None or view.seat is None else self.player_regions(view.seat)
        box = Toolbox(names, behind)
        return self.gm_regions(table, box.tools(), ruling(names, behind, moves), behind.rulings, box.players)

    def _macros(self, choices: Choices) -> Any:
        view, names = choices.view, choices.names
        context = {
            "static": self.static,
            "view": view,
            "names": names,
            "choices": choices,
            "outside": OUTSIDE,
        }
        return self._templates.get_template("map/rooms.html").make_module(context)

    def _picture(self, setting: str) -> str:
        return f"{self.static}/art/cover-{setting}.svg"

    def _ending(self, names: Names, table: str) -> Markup:
        view, result = names.view, names.view.outcome
        if not isinstance(result, Result):
            return Markup()
        return self.render(
            "ending.html",
            view=view,
            names=names,
            result=result,
            beat=story.beat(Ended(result.reason, result.got_out), names),
            picture=self._picture(view.setting),
            explored=sum(room.entered for id, room in view.rooms.items() if id != OUTSIDE),
            table=table,
        )
