"""What the table shows of pictures and handouts, and the GM's desk for both."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from dicehall.engine.gm import SPEECH_LIMIT
from dicehall.engine.pictures import is_picture
from dicehall.games.saga.rules.character.portraits import FACES
from dicehall.games.saga.rules.gm.command import NAME_LIMIT
from dicehall.games.saga.rules.model.almanac import Creature, Item, Text
from dicehall.games.saga.rules.model.campaign import Campaign, Person
from dicehall.games.saga.rules.model.pictures import MARGIN_LIMIT
from dicehall.games.saga.table.handouts import Leaf, leaf, leaves, recipients
from dicehall.games.saga.table.map.picture import MapPicture, map_picture
from dicehall.games.saga.table.names import Names

Command = dict[str, object]


class Subject(NamedTuple):
    """Something that the GM can give a picture."""

    command: Command
    name: str
    sheet: str
    art: str

    @property
    def own(self) -> bool:
        return is_picture(self.art)


class Prepared(NamedTuple):
    id: str
    leaf: Leaf
    holders: str


class Pictures:
    faces, title_limit, text_limit, margin_limit = FACES, NAME_LIMIT, SPEECH_LIMIT, MARGIN_LIMIT

    def __init__(self, names: Names) -> None:
        self._names, self._words, self._view = names, names.words, names.view
        self.seen, party = self._view.pictures, self._view.party
        self.is_gm = self._view.behind is not None
        self.has_desk = self.is_gm and self._view.outcome is None
        self.plays = bool(party and party.hands)

    @cached_property
    def map(self) -> MapPicture | None:
        return map_picture(self._view)

    @cached_property
    def handouts(self) -> list[Leaf]:
        return leaves(self._words, self.seen.handouts)

    @property
    def arrivals(self) -> list[str]:
        """What opens by itself when it is new. The GM has read it already."""
        new = (each for each in self.seen.handouts if not each.earlier)
        return [] if self.is_gm else [leaf(self._words, each.handout).id for each in new]

    @property
    def on_screen(self) -> Leaf | None:
        return leaf(self._words, self.seen.on_screen) if self.seen.on_screen else None

    # The GM's desk

    @property
    def campaign(self) -> Campaign:
        assert self._view.behind is not None
        return self._view.behind.campaign

    @cached_property
    def audiences(self) -> list[tuple[Command, str]]:
        people = [seat for seat in self._view.players if seat not in self._view.bots]
        each: list[tuple[Command, str]] = [({"to": [seat]}, self._names.player(seat)) for seat in people]
        return [({}, self._words("everyone")), *each, ({"screen": True}, self._words("television"))]

    def prepared(self) -> Iterator[Prepared]:
        for id, handout in self.campaign.handouts.items():
            given = [each for each in self.seen.handouts if each.handout == handout]
            seats = tuple(sorted({seat for each in given for seat in each.to or ()}))
            holders = recipients(self._names, seats, any(each.screen for each in given))
            everyone = any(each.to is None for each in given)
            yield Prepared(id, leaf(self._words, handout), self._words("everyone") if everyone else holders)

    def in_sight(self) -> Iterator[Subject]:
        """Where the party stands, and whom it has before it."""
        if (party := self._view.party) is None:
            return
        campaign, scene = self.campaign, party.scene
        if scene.site in campaign.sites:
            site = campaign.sites[scene.site]
            yield self._subject("site", scene.site, site.name, "sites", site.picture or site.art)
            for id, room in site.rooms.items():
                if scene.plan and room.at == scene.plan.at:
                    yield self._subject("room", scene.site, room.name, "things", room.picture or "key", id)
        for person in scene.people:
            yield self._subject("person", person.id, person.name, "faces", person.art)
        foes = party.fight.foes if party.fight else party.standoff.foes if party.standoff else ()
        met = [(foe.creature.name, foe.creature.art) for foe in foes if foe.creature and not foe.portrait]
        for id, creature in campaign.almanac.creatures.items() if met else ():
            if (creature.name, creature.art) in met:
                yield self._subject("creature", id, creature.name, "creatures", creature.art)

    def everything(self) -> Iterator[tuple[str, list[tuple[Command, str]]]]:
        """Under the kind of each."""
        campaign, text = self.campaign, self._names.text
        for kind, table in (*_illustrated(campaign).items(), ("site", campaign.sites)):
            named = self._words.alphabetical((id, text(each.name)) for id, each in table.items())
            yield kind, [({"kind": kind, "subject": id}, name) for id, name in named]
        yield (
            "room",
            [
                ({"kind": "room", "subject": id, "room": key}, f"{text(site.name)}: {text(room.name)}")
                for id, site in campaign.sites.items()
                for key, room in site.rooms.items()
            ],
        )

    def _subject(self, kind: str, id: str, name: Text, sheet: str, art: str, room: str = "") -> Subject:
        command: Command = {"type": "set_picture", "kind": kind, "subject": id, "room": room}
        return Subject(command, self._names.text(name), sheet, art)


def _illustrated(campaign: Campaign) -> dict[str, Mapping[str, Person | Creature | Item]]:
    return {"person": campaign.people, "creature": campaign.almanac.creatures, "item": campaign.almanac.items}


def cards(campaign: Campaign) -> list[tuple[Text, str]]:
    """The name and the picture of everything that has one of its own, to print and hold up."""
    tables, sites = _illustrated(campaign).values(), campaign.sites.values()
    drawn = [(each.name, each.art) for table in tables for each in table.values() if is_picture(each.art)]
    drawn += [(site.name, site.picture) for site in sites if site.picture]
    return drawn + [
        (room.name, room.picture) for site in sites for room in site.rooms.values() if room.picture
    ]
