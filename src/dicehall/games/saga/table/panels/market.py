"""What one character can buy from a trader, and sell."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from dicehall.games.saga.rules.character.coins import purse_of
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import SeenPerson
from dicehall.games.saga.table.goods import Ware, outfit
from dicehall.games.saga.table.panels.page import Cached, Entry, Page


class Line(NamedTuple):
    ware: Ware
    entry: Entry
    name: str
    in_use: bool = False

    @property
    def price(self) -> int:
        return self.ware.prices[1]

    def key(self, side: str) -> Hashable:
        """Buyers to whom it would make the same difference share its drawing."""
        return side, self.ware.thing, self.in_use, *self.ware.changes


class Shelves(NamedTuple):
    for_sale: list[Line]
    to_sell: list[Line]
    sheet: Sheet


class Stall(NamedTuple):
    hero: Hero
    face: str
    fingerprint: int
    funds: int
    shared: bool
    """Some of the funds are others' coins."""
    shelves: Cached[Shelves]


def stall(page: Page, visit: str, person: SeenPerson, hero: Hero) -> Stall:
    funds = purse_of(page.party.heroes, page.view.bots, hero).coins
    facts = person.sells, page.party.haggling, hero.name, outfit(hero)
    shelves = Cached((visit, hero.id), facts, partial(_shelves, page, person, hero))
    return Stall(
        hero, page.names.face(hero), page.goods.fingerprint(hero), funds, funds > hero.coins, shelves
    )


def _shelves(page: Page, person: SeenPerson, hero: Hero) -> Shelves:
    def line(ware: Ware, count: int, in_use: bool = False) -> Line:
        return Line(ware, page.entry(ware.thing, count), page.names.item(ware.thing.item), in_use)

    goods, worn = page.goods, hero.worn.values()
    return Shelves(
        [line(ware, ware.lot) for ware in goods.wares(hero, person.sells)],
        [line(ware, hero.owns(ware.thing), ware.thing in worn) for ware in goods.saleable(hero)],
        goods.sheet(hero),
    )
