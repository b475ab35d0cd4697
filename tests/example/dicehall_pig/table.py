from collections.abc import Mapping, Sequence

from markupsafe import Markup

from dicehall.display.presenter import Beat, Presenter, Setup, Summary, Throw
from dicehall.engine import Event, Move

from .rules import Banked, PigView, Rolled


class PigPresenter(Presenter):
    @property
    def cover(self) -> str:
        return f"{self.root}/static/die.svg"

    def summary(self, view: PigView) -> Summary:
        return Summary(self.words("game"), self.words("pig-goal", goal=view.goal), self.cover)

    def label(self, view: PigView, move: Move) -> str:
        return self.words(f"pig-{move.tag}", pot=view.pot)

    def beat(self, view: PigView, event: Event) -> Beat:
        if isinstance(event, Rolled):
            text = self.words("pig-rolled", name=self.seat_name(event.seat), face=event.face)
            return Beat(text, "P1", throw=Throw(event.face, good=event.face > 1))
        assert isinstance(event, Banked)
        return Beat(self.words("pig-banked", name=self.seat_name(event.seat), points=event.points), "P2")

    def regions(self, view: PigView, moves: Sequence[Move], table: str) -> dict[str, Markup]:
        return {"board": self.render("board.html", game=self, view=view, moves=moves)}

    def setup_form(self, previous: PigView | None) -> Markup:
        return self.render("setup.html")

    def read_setup(self, fields: Mapping[str, list[str]]) -> Setup:
        if "friend" in fields:
            return Setup(["human", "human"], {}, invited=(1,))
        return Setup(["human", "bot:random"], {})
