"""The regions of the table, put together."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, cast

from markupsafe import Markup

from dicehall.display.presenter import Beat, FieldValue, Presenter, Setup, Summary
from dicehall.display.render_cache import RenderCache, joined
from dicehall.engine import Event, Move, Question
from dicehall.games.duel.options import house_rules
from dicehall.games.duel.rules.events import Ended, Reason
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.pieces import BEAST, MAGES, MASTERS
from dicehall.games.duel.rules.model.runes import spells
from dicehall.games.duel.rules.setup.arranging import SHARES
from dicehall.games.duel.rules.setup.dealing import HandOut, Redeal
from dicehall.games.duel.rules.view import DuelView
from dicehall.games.duel.table import setup
from dicehall.games.duel.table.desk import call, desk
from dicehall.games.duel.table.desk_drawing import desk_parts
from dicehall.games.duel.table.drawing import Drawing, macros_for
from dicehall.games.duel.table.floor import floor
from dicehall.games.duel.table.house_notes import house_notes
from dicehall.games.duel.table.in_words import in_words
from dicehall.games.duel.table.labels import chance, label
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.sides import sides
from dicehall.games.duel.table.stakes import stake
from dicehall.games.duel.table.story import Story


class DuelPresenter(Presenter[DuelView]):
    scripted = True
    likely_next = ("#arrange", ".question [data-move]", ".tabs .selected", "#closers .primary")

    @property
    def cover(self) -> str:
        return f"{self.static}/art/cover.svg"

    def seat_name(self, seat: int) -> str:
        return self.words(f"side-{seat}")

    def summary(self, view: DuelView) -> Summary:
        if view.outcome is not None:
            detail = self._ending_beat(view).heading
        else:
            ours, theirs = (view.pieces[id].life if id in view.pieces else 0 for id in MASTERS)
            detail = self.words("summary", round=view.round, blue=ours, crimson=theirs)
        return Summary(self.words.text(view.board.title), detail, self.cover)

    def label(self, view: DuelView, move: Move) -> str:
        return label(Names(self.words, view), move)

    def beat(self, view: DuelView, event: Event) -> Beat:
        return Story(Names(self.words, view), self._macros.counter).beat(event)

    def stake(self, view: DuelView, roll: Question) -> str:
        return stake(Names(self.words, view), roll)

    def in_words(self, view: DuelView) -> Iterable[tuple[str, Sequence[str]]]:
        return in_words(Names(self.words, view))

    def regions(self, view: DuelView, moves: Sequence[Move], table: str) -> dict[str, Markup]:
        names, macros = Names(self.words, view), self._macros
        shared: dict[str, Any] = {"view": view, "names": names, "macros": macros, "mages": MAGES}
        yours = view.seat in view.waiting
        return {
            "art": self._art(view),
            "goal": self._goal(names),
            "phases": macros.phases(view.active, view.choice and view.choice.phase, view.outcome is not None),
            "call": macros.call_line(call(names), yours),
            "board": self._drawing.board(names),
            "sides": sides(macros, names),
            "desk": self._desk(names, moves),
            "handout": self._handout(view, moves, shared),
            "ending": self._ending(view, table, shared),
        }

    def setup_form(self, previous: DuelView | None) -> Markup:
        return self.render("setup.html", **setup.form_context(previous))

    def setup_values(
        self, content: Board | None, fields: Mapping[str, list[str]]
    ) -> Mapping[str, FieldValue]:
        return setup.form_values(house_rules({"content": content, "setup": setup.named_setup(fields)}))

    def read_setup(self, fields: Mapping[str, list[str]]) -> Setup:
        return setup.read_form(fields)

    @cached_property
    def _macros(self) -> RenderCache:
        return macros_for(self._templates, self.words, self.home, self.static)

    @cached_property
    def _drawing(self) -> Drawing:
        return Drawing(self._macros, self.words)

    def _art(self, view: DuelView) -> Markup:
        """It is large and never changes, so it is drawn once for each board."""
        memo, key = view.board.memo, ("art", self.words.language, self.home)
        if key not in memo:
            memo[key] = self.render("library.html", floor=floor(view.board, self.words))
        return cast(Markup, memo[key])

    def _goal(self, names: Names) -> Markup:
        view = names.view
        return self._macros.goal(
            round=view.round,
            over=view.outcome is not None,
            awake=BEAST in view.pieces,
            wakes=view.house.beast_due(found=view.lair is not None) or 0,
            prey=names.either(view.prey),
            allied=view.allied,
            seated=view.seat is not None,
            auto_pass=view.auto_pass,
            house=house_notes(self.words, view.house),
        )

    def _desk(self, names: Names, moves: Sequence[Move]) -> Markup:
        laid = desk(names, moves)
        return joined(desk_parts(self._macros, self.render, names, laid, self._drawing.sheets(laid.sheets)))

    def _handout(self, view: DuelView, moves: Sequence[Move], shared: dict[str, Any]) -> Markup:
        suggestion = next((move for move in moves if isinstance(move, HandOut)), None)
        if suggestion is None:
            return Markup()
        return self.render(
            "handout.html",
            shares=SHARES,
            chance=chance,
            suggestion=[suggestion.master, suggestion.first, suggestion.second],
            redeal=next((move for move in moves if isinstance(move, Redeal)), None),
            spells=[spell for spell in spells(view.hand, view.house.transfer_rune) if not spell.overlay],
            **shared,
        )

    def _ending_beat(self, view: DuelView) -> Beat:
        assert view.outcome is not None
        reason = cast(Reason, view.outcome.reason)
        return self.beat(view, Ended(view.outcome.winners, reason, view.resigning_side))

    def _ending(self, view: DuelView, table: str, shared: dict[str, Any]) -> Markup:
        if view.outcome is None:
            return Markup()
        return self.render(
            "ending.html", beat=self._ending_beat(view), picture=self.cover, table=table, **shared
        )
