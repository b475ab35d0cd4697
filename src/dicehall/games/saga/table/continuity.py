"""Taking the party on to another campaign, and a character to another table."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from dicehall.display.continuity import Continuity, Introduction
from dicehall.engine import Refused
from dicehall.games.saga.formats.character_file import Character, write_character
from dicehall.games.saga.formats.paper_sheet import ROWS, SCORES, known_to_players, read_sheet
from dicehall.games.saga.options import Options
from dicehall.games.saga.rules.character.backstory import BACKSTORY_LIMIT
from dicehall.games.saga.rules.character.luggage import Luggage
from dicehall.games.saga.rules.character.onward import BringCharacter, travellers
from dicehall.games.saga.rules.character.ownership import owned_by
from dicehall.games.saga.rules.model.almanac import Almanac, Item
from dicehall.games.saga.rules.model.hero import NAME_LIMIT, Hero
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.table import setup

_OF_ONE_TABLE = ("content", "generate", "party")


class SagaContinuity(Continuity[Saga]):
    def form(self, saga: Saga) -> Markup:
        come = travellers(saga)
        return self.presenter.render(
            "onward.html",
            text=self.words.text,
            form=setup.form(self.words)._replace(land="generated", level=come.level),
            heroes=[self._headline(hero, saga.almanac) for hero in come.heroes],
        )

    def options(
        self, saga: Saga, earlier: Mapping[str, Any], fields: Mapping[str, list[str]]
    ) -> dict[str, Any]:
        """The house rules stay as they were."""
        if saga.outcome is None and any(party.fight for party in saga.parties.values()):
            raise Refused("onward-in-a-fight")
        kept = {
            key: earlier[key] for key in Options.model_fields if key in earlier and key not in _OF_ONE_TABLE
        }
        return kept | setup.read_land(fields) | {"travellers": travellers(saga)}

    def character_file(self, saga: Saga, seat: int, number: int) -> str:
        return write_character(owned_by(saga, seat)[number], saga.almanac)

    def sheet_form(self, saga: Saga) -> Markup:
        almanac, words = known_to_players(saga.almanac), self.words
        lists = {
            table: words.alphabetical((id, words.text(e.name)) for id, e in getattr(almanac, table).items())
            for table in ("races", "professions", "items", "spells", "crafts")
        }
        limits = {"name": NAME_LIMIT, "backstory": BACKSTORY_LIMIT, "rows": ROWS}
        return self.presenter.render("paper_sheet.html", lists=lists, scores=SCORES, limits=limits)

    def typed_file(self, saga: Saga, fields: Mapping[str, list[str]]) -> str:
        return write_character(*read_sheet(fields, known_to_players(saga.almanac), self.words))

    def introduce(self, saga: Saga, content: object) -> Introduction:
        if not isinstance(content, Character):
            raise Refused("not-a-character")
        hero, almanac, words, text = content.hero, content.almanac, self.words, self.words.text
        (luggage := Luggage(almanac, saga.almanac)).carry(hero)
        new = luggage.additions
        things = (*((thing, 1) for thing in hero.worn.values()), *hero.bag)
        owned = [
            words("counted", name=text(almanac.items[t.item].name), count=n)
            if n > 1
            else text(almanac.items[t.item].name)
            for t, n in things
        ]
        skills = [text(almanac.spells[id].name) for id in hero.spells]
        skills += [f"{text(almanac.crafts[id].name)} ({words(f'rank-{n}')})" for id, n in hero.crafts.items()]
        strange = [
            *(self._item(item) for item in new.items.values()),
            *(
                words("arrival-spell", name=text(s.name), strength=s.strength, cost=s.cost)
                for s in new.spells.values()
            ),
            *(text(race.name) for race in new.races.values()),
            *(text(profession.name) for profession in new.professions.values()),
            *(text(craft.name) for craft in new.crafts.values()),
        ]
        details = [
            self._numbers(hero.attributes),
            words("arrival-points", points=sum(hero.points)) if hero.points else "",
            words.listed([words("coins", count=hero.coins), *owned]),
            words.listed(skills),
            words("arrival-new", things=words.listed(strange)) if strange else "",
            hero.backstory,
        ]
        return Introduction(self._headline(hero, almanac), [line for line in details if line])

    def admission(self, saga: Saga, seat: int, content: object) -> BringCharacter:
        assert isinstance(content, Character)
        luggage = Luggage(content.almanac, saga.almanac)
        return BringCharacter(replace(luggage.carry(content.hero), seat=seat), luggage.additions)

    def _headline(self, hero: Hero, almanac: Almanac) -> str:
        words, kind = self.words, self.words.text(almanac.races[hero.race].name)
        if hero.profession:
            kind = words("kind", race=kind, profession=words.text(almanac.professions[hero.profession].name))
        return words("journal-hero", name=hero.name, kind=kind, level=hero.level)

    def _numbers(self, numbers: Mapping[Any, int], sign: str = "") -> str:
        return ", ".join(f"{self.words(f'attribute-{name}')} {n:{sign}}" for name, n in numbers.items())

    def _item(self, item: Item) -> str:
        """Its numbers are the file's own, so whoever decides must see them."""
        strength = self.words("arrival-strength", strength=item.strength) if item.strength else ""
        figures = [strength, self._numbers(item.bonuses, "+"), self.words("coins", count=item.price)]
        return f"{self.words.text(item.name)} ({', '.join(filter(None, figures))})"
