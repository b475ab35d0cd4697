"""A campaign while it is being written, and where there is still room in it."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.country import Country
from dicehall.games.saga.generator.levels.bestiary import bestiary
from dicehall.games.saga.generator.levels.outfits import with_gear
from dicehall.games.saga.generator.lore import PERSON, Dealer, Entry, lore
from dicehall.games.saga.rules.model.almanac import Almanac, Item, Text
from dicehall.games.saga.rules.model.campaign import (
    Change,
    Encounter,
    Need,
    Person,
    Quest,
    Site,
    Topic,
    Variant,
)


def flag(name: str) -> Need:
    return Need("flag", name)


def no_flag(name: str) -> Need:
    return Need("flag", name, negated=True)


class CampaignBuilder:
    def __init__(self, country: Country, almanac: Almanac, chance: Chance, level: int = 0) -> None:
        self.country, self.land, self.chance, self.level = country, country.land, chance, level
        self.bestiary = bestiary(almanac.creatures, level)
        """The creatures that live in the wilds. The others are met only in a story that is about them."""
        others = {id: replace(c, haunts=()) for id, c in almanac.creatures.items() if id not in self.bestiary}
        self.almanac = replace(with_gear(almanac, level), creatures=self.bestiary | others)
        self.dealer = Dealer(chance)
        self.sites: dict[str, Site] = {}
        self.people: dict[str, Person] = {}
        self.encounters: dict[str, Encounter] = {}
        self.quests: dict[str, Quest] = {}
        self.tokens: dict[str, Item] = {}
        self.changes: list[Change] = []
        self.cells: dict[str, int] = {}
        self.settlements: list[str] = []
        """In the country's order."""
        self.crowded: set[int] = set()
        self._outskirts: dict[str, dict[int, int]] = {}
        self._ids = 0

    def new_id(self, kind: str) -> str:
        """Ids reach a player's page, so they say nothing of what lies behind them."""
        self._ids += 1
        return f"{kind}_{self._ids}"

    def danger(self, site: str) -> int:
        return self.country.wildness[self.cells[site]]

    def add_site(self, cell: int, **fields: Any) -> str:
        site = self.new_id("site")
        self.sites[site], self.cells[site] = Site(at=self.land.at(cell), **fields), cell
        self.crowded.update(self.land.around(cell))
        self.crowded.update(self.land.steps(cell, self.land.unfenced, 2 + self.land.size // 64))
        return site

    def add_person(self, site: str, who: Entry, greeting: Text, **fields: Any) -> str:
        person, names = self.new_id("person"), lore("names")
        name = fields.pop("name", None) or self.dealer.name(PERSON, names["given"], names["family"])
        self.people[person] = Person(name, who["role"], who["art"], site, greeting, **fields)
        return person

    def add_encounter(self, encounter: Encounter) -> str:
        self.encounters[name := self.new_id("encounter")] = encounter
        return name

    def add_token(self, thing: Entry) -> str:
        token = self.new_id("token")
        self.tokens[token] = Item(thing["name"], thing["art"], "token", text=thing["text"])
        return token

    def topic(self, label: Text, reply: Text, **fields: Any) -> Topic:
        return Topic(self.new_id("topic"), label, reply, **fields)

    def add_topic(self, holder: str, topic: Topic) -> None:
        """To a person, to the innermost room of a place, or to any other site."""
        if person := self.people.get(holder):
            self.people[holder] = replace(person, topics=(*person.topics, topic))
        elif (site := self.sites[holder]).rooms:
            heart, room = list(site.rooms.items())[-1]
            site.rooms[heart] = replace(room, topics=(*room.topics, topic))
        else:
            self.sites[holder] = replace(site, topics=(*site.topics, topic))

    def remember(self, holder: str, need: Need, text: Text, art: str | None = None) -> None:
        variant = Variant((need,), text, art)
        if person := self.people.get(holder):
            self.people[holder] = replace(person, variants=(*person.variants, variant))
        else:
            self.sites[holder] = replace(self.sites[holder], variants=(*self.sites[holder].variants, variant))

    def nearest(self, site: str, others: Collection[str]) -> list[str]:
        here = self.cells[site]
        rest = (other for other in others if other != site)
        return sorted(rest, key=lambda other: self.land.distance(here, self.cells[other]))

    def outskirts(self, settlement: str) -> dict[int, int]:
        """The cells within an easy walk, and the steps to each."""
        if settlement not in self._outskirts:
            most = 13 + self.land.size // 10
            self._outskirts[settlement] = self.land.steps(self.cells[settlement], self.land.passable, most)
        return self._outskirts[settlement]

    def is_free(self, cell: int) -> bool:
        return cell not in self.crowded and cell not in self.land.roads

    def spot(
        self, settlement: str, grounds: Collection[str], danger: int | None = None, away: int = 0
    ) -> int:
        """A free cell that can be walked to from there, as near as may be to that ground and danger.

        It keeps `away` cells from the settlement if it can.
        """
        land, steps = self.land, self.outskirts(settlement)
        wanted = danger or self.danger(settlement)

        def misfit(cell: int) -> float:
            suits = land.terrain[cell] in grounds or any(
                land.terrain[near] in grounds and not land.passable(near) for near in land.sides(cell)
            )
            off = abs(self.country.wildness[cell] - wanted)
            close = max(0, away - land.distance(cell, self.cells[settlement]))
            return off * 9 + close + (not suits) * 2 + steps.get(cell, 99) / 30 + self.chance.fraction()

        return min(self._room(settlement), key=misfit)

    def _room(self, settlement: str) -> list[int]:
        if near := [cell for cell in self.outskirts(settlement) if self.is_free(cell)]:
            return near[:: 1 + len(near) // 200]
        # A small land can fill up, and then sites must stand farther off or closer together.
        everywhere = self.land.steps(self.cells[settlement], self.land.passable)
        taken = self.land.roads | set(self.cells.values())
        free = [cell for cell in everywhere if self.is_free(cell)]
        return (free or [cell for cell in everywhere if cell not in taken])[:40]
