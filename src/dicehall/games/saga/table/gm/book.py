"""A campaign's conditions and effects in words, for the GM's book."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from dicehall.games.saga.formats.validation.names import TABLE_OF_KIND
from dicehall.games.saga.rules.model.almanac import Find
from dicehall.games.saga.rules.model.campaign import (
    Campaign,
    Door,
    Effect,
    Lead,
    Lock,
    Need,
    Person,
    Room,
    Site,
    Topic,
    Trap,
)
from dicehall.games.saga.rules.story.goals import Goal, goals_of, sites_of_encounter
from dicehall.games.saga.table.names import Names

_DEEDS_TOLD = 4
_GOAL_TABLES = {"encounter": "encounters", "item": "items", "person": "people"}


class Book:
    def __init__(self, names: Names, campaign: Campaign) -> None:
        self.names, self.words, self.text, self.campaign = names, names.words, names.text, campaign

    @cached_property
    def _deeds(self) -> defaultdict[str, list[str]]:
        """What sets each flag, since a flag's own name means nothing to a reader."""
        deeds: defaultdict[str, list[str]] = defaultdict(list)
        for deed, effects in self._all_deeds():
            for flag in (effect.what for effect in effects if effect.kind in ("set", "learn")):
                if deed not in deeds[flag]:
                    deeds[flag].append(deed)
        return deeds

    def name(self, table: str, id: str) -> str:
        campaign = self.campaign
        entry = getattr(campaign if hasattr(campaign, table) else campaign.almanac, table).get(id)
        if entry is None:  # The GM has removed it.
            return id
        if table == "encounters":
            creatures = campaign.almanac.creatures
            return self.names.several((creatures[foe].name, count) for foe, count in entry.foes.items())
        return self.text(entry.title if table in ("quests", "handouts") else entry.name)

    def people(self, site: str, room: str | None) -> list[Person]:
        return [each for each in self.campaign.people.values() if (each.site, each.room) == (site, room)]

    def doors(self, site: Site, room: str) -> list[tuple[Door, Room]]:
        """Each with the room beyond it. A door is listed once, under the first of its rooms."""
        return [(door, site.rooms[door.rooms[1]]) for door in site.doors if door.rooms[0] == room]

    def find(self, find: Find) -> str:
        found = [
            self.name(table, id) for table, id in (("items", find.item), ("handouts", find.handout)) if id
        ]
        found += [self.words("coins", count=find.coins)] if find.coins else []
        return self.words("book-find", number=find.number, what=self.words.listed(found))

    def terms(self, terms: Iterable[Need | Effect]) -> list[str]:
        return list(dict.fromkeys(map(self._term, terms)))

    def goals(self, lead: Lead) -> list[str]:
        return [self.goal(goal) for goal in goals_of(lead)]

    def goal(self, goal: Goal) -> str:
        kind, what = goal
        name = self.name(_GOAL_TABLES[kind], what) if kind in _GOAL_TABLES else self._spot(*what.split("/"))
        if kind == "encounter" and (sites := sites_of_encounter(self.campaign, what)):
            name = f"{self._spot(sites[0])}, {name}"
        return self.words(f"goal.{kind}", what=name)

    def wares(self, ids: Iterable[str]) -> str:
        return self.words.listed(self.name("items", id) for id in ids)

    def trap(self, trap: Trap) -> str:
        return self.words(
            "book-trap",
            attribute=self.words(f"attribute-{trap.attribute}"),
            number=trap.number,
            success=self.text(trap.success),
            failure=self.text(trap.failure),
        )

    def lock(self, lock: Lock) -> str:
        numbers = {"strength": lock.strength, "resistance": lock.resistance}
        if lock.key is None:
            return self.words("book-lock", **numbers)
        return self.words("book-lock.keyed", key=self.name("items", lock.key), **numbers)

    def _term(self, term: Need | Effect) -> str:
        kind, what = term.kind, ""
        if kind == "flag":
            what = self.words.listed(self._deeds[term.what][:_DEEDS_TOLD], "or") or term.what
        elif kind == "teleport":
            what = self._spot(*term.what.split("/"))
        elif kind in TABLE_OF_KIND:
            what = self.name(TABLE_OF_KIND[kind], term.what)
        if kind in ("has", "give", "take"):
            what = self.names.counted(what, term.amount)
        key = (
            f"book-effect-{kind}" if isinstance(term, Effect) else f"book-need-{kind}{'.not' * term.negated}"
        )
        rank = self.words(f"rank-{term.amount}") if kind == "craft" else ""
        return self.words(key, what=what, count=term.amount, rank=rank)

    def _spot(self, site: str, room: str = "") -> str:
        rooms = self.campaign.sites[site].rooms if site in self.campaign.sites else {}
        return self.name("sites", site) + (f", {self.text(rooms[room].name)}" if room in rooms else "")

    def _all_deeds(self) -> Iterator[tuple[str, Iterable[Effect]]]:
        campaign, words = self.campaign, self.words
        yield words("book-deed.opening"), campaign.opening
        for quest in campaign.quests.values():
            yield words("book-deed.quest", title=self.text(quest.title)), quest.rewards
        for id, encounter in campaign.encounters.items():
            foes = self.name("encounters", id)
            yield words("book-deed.victory", foes=foes), encounter.effects
            yield from self._topics(encounter.topics, foes)
        for person in campaign.people.values():
            yield from self._topics(person.topics, self.text(person.name))
        for site in campaign.sites.values():
            yield from self._at_site(site, self.text(site.name))

    def _at_site(self, site: Site, where: str) -> Iterator[tuple[str, Iterable[Effect]]]:
        yield from self._topics(site.arrivals + site.topics, where)
        for room in site.rooms.values():
            yield from self._topics(room.topics, where)
            if chest := room.chest:
                yield self.words("book-deed.chest", name=self.text(chest.name), where=where), chest.effects
        spots: list[Room | Door] = [*site.rooms.values(), *site.doors]
        for hazard in filter(None, (spot.hazard for spot in spots)):
            yield self.words("book-deed.failed", label=self.text(hazard.name), where=where), hazard.effects

    def _topics(self, topics: Iterable[Topic], where: str) -> Iterator[tuple[str, Iterable[Effect]]]:
        for topic in topics:
            label = self.text(topic.label)
            yield self.words("book-deed", label=label, where=where), topic.effects
            if topic.failure_effects:
                yield self.words("book-deed.failed", label=label, where=where), topic.failure_effects
