"""What opens when the GM clicks a thing: its forms, filled in as it stands, and links to what belongs to it.

A subject is `foe-N`, `hero-N`, `person-ID`, `spot-SITE`, `spot-SITE/ROOM`, `door-SITE/N`, `room-X_Y` on the
plan in view, `here`, or one of the lists `sites`, `people` and `heroes`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from dicehall.display.gm_tools import Card, Links, Options
from dicehall.games.saga.formats.notation import write_term
from dicehall.games.saga.rules.gm.command import NEVER
from dicehall.games.saga.rules.gm.room_commands import USUAL_LOCK, free_sides, walled_off
from dicehall.games.saga.rules.model.campaign import Chest, Person, Room, Site
from dicehall.games.saga.rules.story.here import SETTLEMENTS, open_spot
from dicehall.games.saga.rules.view import Behind, Fighter
from dicehall.games.saga.table.gm.book import Book
from dicehall.games.saga.table.gm.tools import Toolbox
from dicehall.games.saga.table.names import Names

_USUAL_FIGHTER = "bandit"


def card(names: Names, behind: Behind, subject: str) -> Card | None:
    kind, _, id = subject.partition("-")
    box, party, sites = _Subject(names, behind), names.view.party, behind.campaign.sites
    if kind == "foe" and party and party.fight:
        foe = next((foe for foe in party.fight.foes if foe.who.key == subject and foe.life), None)
        return _Foe(names, behind, foe).card() if foe else card(names, behind, "here")
    if kind in ("here", "foe") and party:  # Those who have not come to blows are still the place's.
        spot = card(names, behind, f"spot-{box.party_spot}") or Card(names.cell(party.cell))
        about = Links(names.words("card-about"), box.links_here())
        return spot._replace(links=[about, *(spot.links or [box.links_to_people(box.party_spot or "")])])
    if kind == "room" and (site := sites.get(box.current_site or "")):
        rooms = (key for key, room in site.rooms.items() if "{}_{}".format(*room.at) == id)
        return card(names, behind, f"spot-{box.current_site}/{next(rooms, '?')}")
    site_id, _, part = id.partition("/")
    if kind == "spot" and site_id in sites and (not part or part in sites[site_id].rooms):
        return _Spot(names, behind, site_id, part).card()
    if kind == "door" and site_id in sites and part in map(str, range(len(sites[site_id].doors))):
        return _Door(names, behind, site_id, int(part)).card()
    if kind == "person" and id in behind.campaign.people:
        return _Person(names, behind, id).card()
    if kind == "hero" and id in map(str, behind.heroes):
        return _Sheet(names, behind, int(id)).card()
    return box.listing(subject)


class _Subject(Toolbox):
    @property
    def party_spot(self) -> str | None:
        if (party := self._party) is None:
            return None
        room = self._behind.room
        return f"{party.scene.site}/{room}" if room else party.scene.site or open_spot(party.cell)

    def listing(self, subject: str) -> Card | None:
        if subject == "sites":
            links = [(f"spot-{id}", name) for id, name in self.sites]
        elif subject == "people":
            people = self._campaign.people.items()
            links = self.words.alphabetical(
                (f"person-{id}", self._person_link(id, each)) for id, each in people
            )
        elif subject == "heroes":
            links = [(f"hero-{id}", name) for id, name in self.heroes]
        else:
            return None
        return Card(self.words(f"tool-open_{subject}"), links=[Links("", links)])

    def links_here(self) -> list[tuple[str, str]]:
        party = self._names.party
        foes = [foe.who for foe in party.fight.foes if foe.life] if party.fight else []
        heroes = [(f"hero-{hero.id}", self._names.hero(hero.id)) for hero in party.heroes]
        return [*((who.key, self._names.who(who)) for who in foes), *heroes]

    def links_to_people(self, spot: str) -> Links:
        people = ((id, each) for id, each in self._campaign.people.items() if _spot_of(each) == spot)
        links = [(f"person-{id}", self._person_link(id, each)) for id, each in people]
        return Links(self.words("card-people"), links)

    def _person_link(self, id: str, person: Person) -> str:
        words = self._names.text(person.name), self._names.text(person.role), self._fate(id)
        return " · ".join(filter(None, words))

    def _fate(self, id: str) -> str:
        if f"dead:{id}" in self._behind.marks:
            return self.words("card-fate.dead")
        return self.words("card-fate.removed") if NEVER[0] in self._campaign.people[id].when else ""

    def _spot_name(self, spot: str) -> str:
        id, _, room = spot.partition("/")
        if (site := self._campaign.sites.get(id)) is None:
            return spot.replace(",", ", ")
        name = self._names.text(site.name)
        return f"{name} · {self._names.text(site.rooms[room].name)}" if room else name

    def _texts(self, entry: object, *fields: str) -> dict[str, object]:
        return {field: self._names.text(getattr(entry, field)) for field in fields}


def _spot_of(person: Person) -> str:
    return person.site if person.room is None else f"{person.site}/{person.room}"


class _Foe(_Subject):
    def __init__(self, names: Names, behind: Behind, foe: Fighter) -> None:
        super().__init__(names, behind)
        self._foe, self.foe = foe, foe.who.id

    @property
    def has_company(self) -> bool:
        fight = self._names.party.fight
        return fight is not None and sum(foe.life > 0 for foe in fight.foes) > 1

    def card(self) -> Card:
        foe = self._foe
        assert foe.creature is not None
        attack = max(blow.attack for blow in foe.creature.blows) + foe.edge
        now = {"life": foe.life, "attack": max(0, attack), "defence": foe.defence, "attacks": foe.attacks}
        return Card(self._names.who(foe.who), tools=self.tools_on("foe", {"change_foe": now}))


class _Person(_Subject):
    def __init__(self, names: Names, behind: Behind, id: str) -> None:
        super().__init__(names, behind)
        self.person, self._person = id, behind.campaign.people[id]
        self.variant = behind.wordings.get(f"person-{id}", -1)
        self.is_gone = bool(self._fate(id))
        self.is_about = not self.is_gone
        self.is_met = self.is_about and _spot_of(self._person) == self.party_spot
        self.fights_like = self._person.hireling or _USUAL_FIGHTER

    @cached_property
    def spots(self) -> Options:
        sites = self._campaign.sites
        rooms = (f"{id}/{room}".rstrip("/") for id, _ in self.sites for room in ("", *sites[str(id)].rooms))
        return [(spot, self._spot_name(spot)) for spot in dict.fromkeys([self.party_spot, *rooms]) if spot]

    def card(self) -> Card:
        person, text, spot = self._person, self._names.text, _spot_of(self._person)
        now = self._texts(person, "name", "role", "note") | {
            "greeting": text(person.greeting if self.variant < 0 else person.variants[self.variant].text),
            "art": person.art,
            "sells": dict.fromkeys(person.sells, 1),
        }
        home = [(f"spot-{spot}", self._spot_name(spot))] * (person.site in self._campaign.sites)
        return Card(
            text(person.name),
            " · ".join(filter(None, (text(person.role), self._fate(self.person)))),
            text(person.note),
            self.tools_on("person", {"edit_person": now}),
            [Links(self.words("field-site"), home)],
        )


class _Spot(_Subject):
    def __init__(self, names: Names, behind: Behind, site: str, room: str) -> None:
        super().__init__(names, behind)
        self._id, self._site, self._room = site, behind.campaign.sites[site], room
        self._entry: Site | Room = self._site.rooms[room] if room else self._site
        self.spot, self.is_room, self.is_site = f"{site}/{room}" if room else site, bool(room), not room
        self.variant = behind.wordings.get(f"spot-{self.spot}", -1)
        self.lacks_entrance = not self._site.rooms and self._site.kind not in SETTLEMENTS
        self._book = Book(names, behind.campaign)

    @property
    def has_chest(self) -> bool:
        return self._chest is not None

    @property
    def _chest(self) -> Chest | None:
        shut = f"opened:{self.spot}" not in self._behind.marks
        return self._entry.chest if isinstance(self._entry, Room) and shut else None

    @cached_property
    def finds(self) -> Options:
        finds = enumerate(self._entry.finds)
        return [
            (n, self._book.find(f)) for n, f in finds if f"found:{self.spot}#{n}" not in self._behind.marks
        ]

    @property
    def free_sides(self) -> Options:
        sides = free_sides(self._site, self._room) if self._room else {}
        return [(side, self.words(f"bearing-{side}")) for side in sides]

    @property
    def walled_off(self) -> Options:
        ids = walled_off(self._site, self._room) if self._room else ()
        return [(id, self._names.text(self._site.rooms[id].name)) for id in ids]

    def card(self) -> Card:
        entry, text, chest = self._entry, self._names.text, self._chest or Chest("", USUAL_LOCK, ())
        told = text(entry.text if self.variant < 0 else entry.variants[self.variant].text)
        words = self._texts(entry, "name", "note") | {"text": told}
        boxed = {"name": text(chest.name), "effects": ", ".join(map(write_term, chest.effects))}
        now: dict[str, Mapping[str, object]] = {
            "edit_place": words | {"art": self._site.art},
            "edit_room": words,
            "edit_chest": boxed | {"strength": chest.lock.strength, "resistance": chest.lock.resistance},
        }
        facts = [told, *(name for _, name in self.finds)]
        if entry.encounter and f"beaten:{self.spot}:{entry.encounter}" not in self._behind.marks:
            met = self._campaign.encounters[entry.encounter]
            now["post_foes"] = {"foes": met.foes, "text": text(met.text)}
            facts.insert(1, self.words("card-foes", foes=self._book.name("encounters", entry.encounter)))
        if isinstance(entry, Room) and entry.hazard:
            facts.append(f"{text(entry.hazard.name)}. {self._book.trap(entry.hazard.trap)}")
        if self.has_chest:
            facts.append(f"{text(chest.name)}. {self._book.lock(chest.lock)}")
        links = [self.links_to_people(self.spot), *self._ways()]
        about = "\n".join(filter(None, facts))
        return Card(self._spot_name(self.spot), about, text(entry.note), self.tools_on("spot", now), links)

    def _ways(self) -> Iterable[Links]:
        site, text = self._site, self._names.text
        doors = [
            (f"door-{self._id}/{n}", text(site.rooms[beyond].name))
            for n, door in enumerate(site.doors)
            if self._room in door.rooms
            for beyond in door.rooms
            if beyond != self._room
        ]
        rooms = [(f"spot-{self._id}/{id}", text(r.name)) for id, r in site.rooms.items() if id != self._room]
        yield Links(self.words("card-doors"), doors)
        yield Links(self.words("card-rooms"), [(f"spot-{self._id}", text(site.name))] * self.is_room + rooms)


class _Door(_Subject):
    def __init__(self, names: Names, behind: Behind, site: str, door: int) -> None:
        super().__init__(names, behind)
        self.spot, self.door = site, door

    def card(self) -> Card:
        site = self._campaign.sites[self.spot]
        door = site.doors[self.door]
        lock = door.lock or USUAL_LOCK
        now = {
            "locked": door.lock is not None and f"opened:{self.spot}#{self.door}" not in self._behind.marks,
            "strength": lock.strength,
            "resistance": lock.resistance,
            "secret": door.secret or 0,
        }
        rooms = [(f"spot-{self.spot}/{id}", self._names.text(site.rooms[id].name)) for id in door.rooms]
        title = self.words("card-door", one=rooms[0][1], other=rooms[1][1])
        links = [Links(self.words("card-rooms"), rooms)]
        return Card(title, tools=self.tools_on("door", {"edit_door": now}), links=links)


class _Sheet(_Subject):
    def __init__(self, names: Names, behind: Behind, id: int) -> None:
        super().__init__(names, behind)
        self.hero = id

    @property
    def sheet_numbers(self) -> Options:
        return [(id, name) for id, name in self.numbers if id not in self._almanac.crafts]

    @property
    def crafts(self) -> Options:
        return self._alphabetical({id: craft.name for id, craft in self._almanac.crafts.items()})

    @property
    def spells(self) -> Options:
        return self._alphabetical({id: spell.name for id, spell in self._almanac.spells.items()})

    def card(self) -> Card:
        hero = self._behind.heroes[self.hero]
        things: Counter[str] = Counter()
        for thing in hero.things():
            things[thing.item] += hero.owns(thing)
        numbers = {"life_now": hero.life, "mags_now": hero.mags, "coins": hero.coins}
        numbers |= {"experience": hero.experience, "awake": self._behind.awake[hero.id]}
        now: Mapping[str, object] = {
            "numbers": {**hero.attributes, **numbers},
            "crafts": hero.crafts,
            "spells": dict.fromkeys(hero.spells, 1),
            "things": things,
        }
        tools = self.tools_on("hero", {"edit_sheet": now})
        return Card(self._names.hero(hero.id), self._names.kind(hero), tools=tools)
