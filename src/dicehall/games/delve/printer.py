"""Three Lives on paper."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from dicehall.display.printer import Printer, Printout
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.rules.model.content import Dungeon
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS
from dicehall.games.delve.table.map.chart import chart
from dicehall.games.delve.table.map.laid_open import laid_open
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.presenter import DelvePresenter


class DelvePrinter(Printer):
    printouts = {
        "dungeon": Printout("map", ["dicehall/dungeon/1"]),
        "heroes": Printout("contact-round", at_table=True),
        "blank_heroes": Printout("pencil-line"),
    }
    presenter: DelvePresenter

    def built_in(self, printout: str) -> Mapping[str, Any]:
        return {id: built_in(id) for id in BUILT_IN} if printout == "dungeon" else {}

    def leaves(self, printout: str, content: Any, view: Any) -> Markup:
        if printout == "dungeon":
            return self._dungeon(content)
        view = view or laid_open(built_in(BUILT_IN[0]))
        heroes = [(hero.hero_class, hero) for hero in view.party()]
        sheets = heroes if printout == "heroes" else [(hero_class, None) for hero_class in LOOKS]
        return self.render("print/heroes.html", sheets=sheets, skills=SKILLS, names=Names(self.words, view))

    def _dungeon(self, dungeon: Dungeon) -> Markup:
        """Rooms are numbered as they are reached, and the village is 0."""
        order, seen = dict.fromkeys([next(iter(dungeon.rooms))]), laid_open(dungeon)
        for id in (queue := list(order)):
            fresh = [
                way
                for n in dungeon.rooms[id].passages
                if (way := dungeon.passages[n].beyond(id)) not in order
            ]
            queue += fresh
            order |= dict.fromkeys(fresh)
        numbers = {id: number for number, id in enumerate(order | dict.fromkeys(dungeon.rooms))}
        drawn = chart(seen)
        grown = max(1, max(drawn.bounds[2:]) / 1500)
        board = self.presenter.drawing(seen, drawn, "print/map.html", numbers=numbers, grown=round(grown, 2))
        return self.render(
            "print/dungeon.html", dungeon=dungeon, board=board, numbers=numbers, names=Names(self.words, seen)
        )
