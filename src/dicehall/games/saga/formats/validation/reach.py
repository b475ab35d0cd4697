"""All that a party could ever come by, from the opening on.

It is hopeful: every roll succeeds, coins and days are no object, `not` always holds, nothing is used up.
So what it does not reach can never happen, though what it reaches might still be barred in play.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from typing import get_args

from dicehall.games.saga.formats.validation.walk import Walk
from dicehall.games.saga.rules.model.almanac import Creature, Find, Terrain
from dicehall.games.saga.rules.model.campaign import (
    Campaign,
    Effect,
    Hazard,
    Lead,
    Need,
    Person,
    Room,
    Site,
    Topic,
)
from dicehall.games.saga.rules.story.goals import goals_of

Fact = tuple[str, str]
"""A kind of `Need` and what it names; or a `terrain`, an `encounter`, a `site`, or the `cell` of a site."""

_ALWAYS = ("coins", "day", "race", "profession")
_TEACHES_UP_TO = {1: 0, 2: 1, 3: 3}
"""W20."""


def needs_of(lead: Lead) -> tuple[Need, ...]:
    """Its goals as conditions too. Each but a thing is a flag that only `Reach` raises."""
    goals = (
        Need("has", what) if kind == "item" else Need("flag", f"{kind} {what}")
        for kind, what in goals_of(lead)
    )
    return (*lead.until, *goals)


class Reach:
    def __init__(self, campaign: Campaign, start: str) -> None:
        self.campaign, self.almanac = campaign, campaign.almanac
        self.walk = Walk(campaign.land, campaign.sites[start].at)
        self.flies = False
        self.facts: dict[Fact, float] = {}
        self._waiting: dict[Fact, list[tuple[tuple[Need, ...], Callable[[], object]]]] = defaultdict(list)
        self._ready: list[tuple[tuple[Need, ...], Callable[[], object]]] = []
        self._people: dict[str, list[tuple[str, Person]]] = defaultdict(list)
        for id, person in campaign.people.items():
            self._people[person.site].append((id, person))
        self._set_out()
        self._explore()
        while self._ready:
            while self._ready:
                needs, then = self._ready.pop()
                if lacking := self.unmet(needs):
                    self._waiting[lacking.kind, lacking.what].append((needs, then))
                else:
                    then()
            self._explore()

    def unmet(self, needs: Iterable[Need]) -> Need | None:
        """The first of these that never holds."""
        for need in needs:
            hopeful = need.negated or need.kind in _ALWAYS
            if not hopeful and self.facts.get((need.kind, need.what), 0) < need.amount:
                return need
        return None

    def _when(self, needs: tuple[Need, ...], then: Callable[[], object]) -> None:
        self._ready.append((needs, then))

    def _gain(self, kind: str, what: str, amount: float = 1) -> bool:
        """Whether it is new."""
        had = self.facts.get((kind, what), 0)
        self.facts[kind, what] = had + amount if kind == "has" else max(had, amount)
        self._ready += self._waiting.pop((kind, what), [])
        return not had

    def _set_out(self) -> None:
        for forms in (self.almanac.races, self.almanac.professions):
            for form in forms.values():
                for item in form.items:
                    self._get(item)
                for craft, rank in form.crafts.items():
                    self._gain("craft", craft, rank)
        self._happen(self.campaign.opening)
        for change in self.campaign.changes:
            self._when((Need("flag", change.flag),), partial(self.walk.change, change))

    def _explore(self) -> None:
        for id, site in self.campaign.sites.items():
            if (self.flies or site.at in self.walk) and self._gain("cell", id):
                self._when(site.when, partial(self._visit, id, site))
        for terrain in get_args(Terrain) if self.flies else self.walk.terrains():
            if self._gain("terrain", terrain):
                self._search(self.almanac.forage.get(terrain, ()), inf)
                for creature in self.almanac.creatures.values():
                    if terrain in creature.haunts:
                        self._skin(creature)

    def _visit(self, id: str, site: Site) -> None:
        self._gain("site", id)
        for goal in (f"site {id}", *(f"room {id}/{room}" for room in site.rooms)):
            self._gain("flag", goal)
        self._raise(site.arrivals)
        # Any lock can be forced or picked, and any secret found, so every room is open.
        spots: list[Site | Room] = [site, *site.rooms.values()]
        for spot in spots:
            self._raise(spot.topics)
            self._search(spot.finds, 1)
            if spot.encounter:
                self._meet(spot.encounter)
        for room in site.rooms.values():
            self._risk(room.hazard)
            self._happen(room.chest.effects if room.chest else ())
        for door in site.doors:
            self._risk(door.hazard)
        for name, person in self._people[id]:
            self._when(person.when, partial(self._talk, name, person))

    def _talk(self, id: str, person: Person) -> None:
        self._gain("flag", f"person {id}")
        self._raise(person.topics)
        for item in person.sells:
            self._get(item)
        for craft, rank in person.crafts.items():
            self._gain("craft", craft, _TEACHES_UP_TO.get(rank, 0))

    def _raise(self, topics: tuple[Topic, ...]) -> None:
        for topic in topics:
            self._when(topic.when, partial(self._ask, topic))

    def _ask(self, topic: Topic) -> None:
        self._happen(topic.effects)
        self._happen(topic.failure_effects if topic.trap else (), inf)

    def _risk(self, hazard: Hazard | None) -> None:
        self._happen(hazard.effects if hazard else (), inf)

    def _meet(self, id: str) -> None:
        self._when(self.campaign.encounters[id].when, partial(self._fight, id))

    def _fight(self, id: str) -> None:
        if self._gain("encounter", id):
            self._gain("flag", f"encounter {id}")
            encounter = self.campaign.encounters[id]
            self._raise(encounter.topics)
            self._when((), partial(self._happen, encounter.effects))
            for foe in encounter.foes:
                self._skin(self.almanac.creatures[foe])

    def _skin(self, creature: Creature) -> None:
        for id, craft in self.almanac.crafts.items():
            if creature.hide and craft.effect == "skinning":
                self._when((Need("craft", id),), partial(self._get, creature.hide))

    def _search(self, finds: tuple[Find, ...], times: float) -> None:
        for find in finds:
            if find.item:
                needs = (Need("craft", find.craft, find.rank),) if find.craft else ()
                self._when(needs, partial(self._get, find.item, times))

    def _get(self, id: str, count: float = inf) -> None:
        item = self.almanac.items[id]
        if self._gain("has", id, count * item.bundle) and item.bends_into:
            self._when((), partial(self._get, item.bends_into))
        if item.creature and self.almanac.creatures[item.creature].carries == "flying":
            self.flies = True

    def _happen(self, effects: tuple[Effect, ...], times: float = 1) -> None:
        for effect in effects:
            if effect.kind in ("set", "learn"):
                self._gain("flag", effect.what)
            elif effect.kind == "give":
                self._get(effect.what, effect.amount * times)
            elif effect.kind == "teleport":
                self.walk.jump(self.campaign.sites[effect.what.partition("/")[0]].at)
            elif effect.kind == "fight":
                self._when((), partial(self._fight, effect.what))
            elif effect.kind in ("offer", "force") and self._gain("quest", effect.what):
                for last in self.campaign.quests[effect.what].leads[-1:]:
                    self._when(needs_of(last), partial(self._finish, effect.what))

    def _finish(self, quest: str) -> None:
        self._gain("done", quest)
        self._happen(self.campaign.quests[quest].rewards)
