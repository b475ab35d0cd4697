"""The regions of the table, put together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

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
from dicehall.games.delve.table.map.chart import Chart, chart
from dicehall.games.delve.table.map.pieces import hero_pieces, room_pieces
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.recap import recap
from dicehall.games.delve.table.room_numbers import key_rooms, room_numbers
from dicehall.games.delve.table.scene import scenes
from dicehall.games.delve.table.stakes import stake


class DelvePresenter(Presenter[DelveView]):
    scripted = True
    likely_next = ("#question button", ".matter [data-move]", ".way [data-move]")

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
        shared = {"view": view, "names": names}
        return {
            "art": self.render("floors.html", setting=view.setting),
            "goal": self.render("goal.html", carrier=view.carrier(), **shared),
            "call": self.render("call.html", call=call(choices), yours=view.seat in view.waiting),
            "board": self._board(choices, chart(view)),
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
        }

    def drawing(self, view: DelveView, drawn: Chart, template: str = "board.html", **more: Any) -> Markup:
        """The map alone, with its patterns. A template that extends `board.html` can draw over it."""
        board = self._board(Choices(Names(self.words, view), ()), drawn, template, **more)
        return self.render("floors.html", setting=view.setting) + board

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

    def _picture(self, setting: str) -> str:
        return f"{self.static}/art/cover-{setting}.svg"

    def _board(self, choices: Choices, drawn: Chart, template: str = "board.html", **more: Any) -> Markup:
        view, occupied = choices.view, choices.view.occupied()
        fights = [id for id in occupied if view.rooms[id].foes]
        focus = [drawn.centres[id] for id in fights or occupied or [view.heroes[0].room]]
        return self.render(
            template,
            view=view,
            names=choices.names,
            choices=choices,
            chart=drawn,
            pieces={id: room_pieces(choices, room) for id, room in view.rooms.items()},
            heroes=hero_pieces(choices, drawn),
            occupied=occupied,
            outside=OUTSIDE,
            **{"focus": focus, "scales": view.behind and "0.4 0.6", **more},
        )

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
