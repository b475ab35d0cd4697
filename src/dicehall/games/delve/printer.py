"""Three Lives on paper."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from dicehall.display.printer import Printer, Printout
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.rules.model.content import OUTSIDE, QUOTE, Dungeon, Party, Passage
from dicehall.games.delve.rules.model.fitting import threat
from dicehall.games.delve.rules.model.hero import BIG_PARTY_LIMIT
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS
from dicehall.games.delve.table.choices import Choices
from dicehall.games.delve.table.map.chart import chart
from dicehall.games.delve.table.map.laid_open import laid_open
from dicehall.games.delve.table.map.paper import tiling, without_secrets
from dicehall.games.delve.table.map.pieces import room_pieces
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.presenter import DelvePresenter
from dicehall.games.delve.table.room_numbers import key_rooms, room_numbers


def _shares(dungeon: Dungeon) -> dict[int, int]:
    """For a GM who fits it by hand: the percentage of its monsters that suits so many new heroes."""
    if (written := dungeon.made_for) is None:
        return {}
    return {n: round(100 * threat(Party(n)) / threat(written)) for n in range(1, BIG_PARTY_LIMIT + 1)}


class DelvePrinter(Printer):
    printouts = {
        "dungeon": Printout("map", ["dicehall/dungeon/1"]),
        "players_map": Printout("map", ["dicehall/dungeon/1"]),
        "heroes": Printout("contact-round", at_table=True),
        "blank_heroes": Printout("pencil-line"),
    }
    presenter: DelvePresenter

    def built_in(self, printout: str) -> Mapping[str, Any]:
        return {id: built_in(id) for id in BUILT_IN} if self.printouts[printout].formats else {}

    def optional_parts(self, printout: str, content: Any) -> Sequence[str]:
        if printout != "dungeon":
            return ()
        notes = (self.words.text(each.note) for each in (content, *content.rooms.values(), *content.passages))
        return ["quotes"] if any(f"\n{QUOTE}" in f"\n{note}" for note in notes) else []

    def leaves(self, printout: str, content: Any, view: Any) -> Markup:
        if self.printouts[printout].formats:
            return self._dungeon(content, for_gm=printout == "dungeon")
        view = view or laid_open(built_in(BUILT_IN[0]))
        heroes = [(hero.hero_class, hero) for hero in view.party()]
        sheets = heroes if printout == "heroes" else [(hero_class, None) for hero_class in LOOKS]
        return self.render("print/heroes.html", sheets=sheets, skills=SKILLS, names=Names(self.words, view))

    def _dungeon(self, dungeon: Dungeon, for_gm: bool) -> Markup:
        seen = laid_open(dungeon) if for_gm else without_secrets(laid_open(dungeon))
        drawn = chart(seen)
        sheets = tiling(drawn, with_key=for_gm)
        shared = {"tiling": sheets, "mm": round(1 / sheets.scale, 3), "for_gm": for_gm}
        numbers = room_numbers(dungeon)

        def ways_from(id: str) -> list[tuple[int, Passage]]:
            ways = (dungeon.passages[number] for number in dungeon.rooms[id].passages)
            return sorted(((numbers[way.beyond(id)], way) for way in ways), key=lambda each: each[0])

        names = Names(self.words, seen)
        pieces = {id: room_pieces(Choices(names, ()), room) for id, room in seen.rooms.items()}
        ink = self.render(
            "print/map.html", view=seen, names=names, chart=drawn, pieces=pieces, outside=OUTSIDE, **shared
        )
        doors = (replace(door, eastward=False) for door in drawn.doorways.values() if door.kind != "secret")
        return self.render(
            "print/dungeon.html",
            dungeon=dungeon,
            board=self.render("floors.html", setting=seen.setting) + ink,
            chart=drawn,
            doorways=dict(sorted({door.kind: door for door in doors}.items())),
            numbers=numbers,
            shares=_shares(dungeon),
            ways_from=ways_from,
            keys=key_rooms(dungeon),
            names=names,
            **shared,
        )
