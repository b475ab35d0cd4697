"""Wayfarers on paper."""

from collections.abc import Mapping

from markupsafe import Markup
from msgspec.structs import replace

from dicehall.display.printer import Printer, Printout
from dicehall.engine import Dice
from dicehall.games.saga.formats.built_in import CAMPAIGNS, campaign
from dicehall.games.saga.formats.writer import CAMPAIGN
from dicehall.games.saga.game import Wayfarers
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES
from dicehall.games.saga.rules.model.campaign import LETTERS, Campaign
from dicehall.games.saga.rules.model.hero import PARTY_LIMIT
from dicehall.games.saga.rules.playable import PlayableSaga
from dicehall.games.saga.rules.view import SagaView
from dicehall.games.saga.table.goods import Goods
from dicehall.games.saga.table.handouts import leaf, leaves
from dicehall.games.saga.table.map.chart import CELL, stamp
from dicehall.games.saga.table.map.picture import map_picture, whole_map
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.paper import paper_sheet, tiles
from dicehall.games.saga.table.pictures import cards


class SagaPrinter(Printer):
    printouts = {
        "characters": Printout("contact-round", [CAMPAIGN], at_table=True),
        "blank_character": Printout("pencil-line"),
        "map": Printout("grid-3x3", [CAMPAIGN], at_table=True),
        "handouts": Printout("image", [CAMPAIGN], at_table=True),
    }

    def built_in(self, printout: str) -> Mapping[str, Campaign]:
        return {id: campaign(id) for id in CAMPAIGNS} if self.printouts[printout].formats else {}

    def leaves(self, printout: str, content: Campaign | None, view: SagaView | None) -> Markup:
        if printout == "handouts":
            return self._handouts(view.behind.campaign if view and view.behind else content, view)
        at_table, view = view is not None, view or _ready_party(content)
        if printout == "map":
            legend = [(terrain, stamp(terrain)) for terrain in LETTERS.values()]
            return self.render(
                "print/map.html", title=view.title, tiles=tiles(view.size), legend=legend, CELL=CELL
            )
        blank = printout == "blank_character" or view.party is None
        names = Names(self.words, _ready_party(None) if view.party is None else view)
        heroes = names.party.heroes[:1] if blank else names.party.heroes
        if not at_table:  # Nobody has named these yet, so they get the reader's names.
            heroes = tuple(replace(hero, name=self.words.text(hero.name)) for hero in heroes)
        goods = Goods(names)
        return self.render(
            "print/characters.html",
            sheets=[paper_sheet(goods, hero) for hero in heroes],
            blank=blank,
            attributes=ATTRIBUTES,
        )

    def _handouts(self, campaign: Campaign | None, view: SagaView | None) -> Markup:
        """All of them for a campaign's author or GM, and for anyone else what they have been shown."""
        if campaign is not None:
            handouts = [leaf(self.words, each) for each in campaign.handouts.values()]
            return self.render(
                "print/handouts.html", handouts=handouts, drawn=whole_map(campaign), cards=cards(campaign)
            )
        assert view is not None
        handouts = leaves(self.words, view.pictures.handouts)
        return self.render("print/handouts.html", handouts=handouts, drawn=map_picture(view), cards=[])


def _ready_party(content: Campaign | None) -> SagaView:
    saga, dice = Wayfarers().new(Dice(seed=0), content=content, party=["ready"] * PARTY_LIMIT), Dice(seed=0)
    assert isinstance(saga, PlayableSaga)
    while saga.view(0).party is None:  # It is asked where to start.
        saga.play(0, saga.moves(0)[0], dice)
    return saga.view(0)
