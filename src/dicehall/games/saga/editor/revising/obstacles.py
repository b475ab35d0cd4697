"""Which changes to a campaign come too late, because of what its players have done or are doing."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import to_builtins

from dicehall.files.merging.changes import Branch, Change
from dicehall.games.saga.editor.revising.trees import numbered
from dicehall.games.saga.rules.gm.additions import ALMANAC_TABLES
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here, people_here
from dicehall.games.saga.rules.story.marks import marked
from dicehall.games.saga.rules.travel.pace import FACTORS

_WORDING = ("name", "text", "note", "picture", "art", "variants", "victory")
_REMEMBERED = ("heroes", "resting", "vacancies", "parties", "marks", "lurking", "ground", "endings", "locks")
_NATURE = ("kind", "creature", "spell", "ammo", "two_handed", "carries", "effect", "target")


class Obstacles:
    """Each answer is an attribute of the message `revising-why`."""

    def __init__(self, saga: Saga, table: Branch, file_topics: set[str]) -> None:
        self.saga, self._finds, self._file_topics = saga, numbered(table, "finds"), file_topics
        self.parties = list(saga.parties.values())

    def to(self, change: Change) -> str | None:
        saga, (table, *inside) = self.saga, change.path
        if table == "weights":
            return "edition"
        if table in ("starts", "opening") and marked(saga, "opening"):
            return "begun"
        if table == "main_quest" and change.file in saga.endings:
            return "finished"
        if table in ("land", "danger"):
            return "smaller" if change.file is None else self._land(change) if table == "land" else None
        if not inside or table == "forage":
            return None
        id, *part = inside
        if not part and change.file is None and id in self._known:
            return "in-play"
        if part[-2:-1] in (["topics"], ["arrivals"]) and change.file is None:
            done = marked(saga, "topic", part[-1]) and part[-1] not in self._file_topics
            return "done" if done else None
        if table == "sites":
            return self._site(change, id, part)
        return self._entry(table, id, part[0] if part else "")

    def _land(self, change: Change) -> str | None:
        trodden = any(change.path[1] in (p.cell, p.haven, p.came_from) for p in self.parties)
        return "party-there" if trodden and TERRAINS[change.file] not in FACTORS else None

    def _entry(self, table: str, id: str, field: str) -> str | None:
        saga, fights = self.saga, [party.fight for party in self.parties if party.fight]
        foes = [foe for fight in fights for foe in fight.foes]
        fighting: dict[str, list[str | None]] = {
            "encounters": [fight.encounter for fight in fights],
            "creatures": [foe.creature for foe in foes],
            "people": [foe.person for foe in foes],
        }
        if id in fighting.get(table, ()) and field not in _WORDING:
            return "fight"
        if table in ALMANAC_TABLES and field in _NATURE and id in self._known:
            return "in-play"
        if table == "people" and marked(saga, "dead", id):
            return "dead"
        if table == "people" and field == "hireling":
            return "in-play" if any(each.person == id for p in self.parties for each in p.hirelings) else None
        if table == "quests" and id in saga.endings and field in ("variants", "rewards", "experience"):
            return "finished"
        return None

    def _site(self, change: Change, id: str, part: list[Any]) -> str | None:
        saga, site = self.saga, self.saga.content.sites.get(id)
        cells = {site and site.at, change.file if part == ["at"] else None}
        if not part and change.file is not None:
            cells.add(change.file["at"])
        there = [party for party in self.parties if party.cell in cells]
        room = part[1] if part[:1] == ["rooms"] else None
        spot, rest = (f"{id}/{room}", part[2:]) if room else (id, part)
        field = rest[0] if rest else ""
        if field == "finds" and marked(saga, "found", self._finds.get((spot, rest[1]), "")):
            return "found"
        if field == "chest" and change.table is not None and marked(saga, "opened", spot):
            return "opened"
        if field == "hazard" and change.table is not None and marked(saga, "hazard", spot):
            return "done"
        if field in ("encounter", "when") and any(
            p.fight and here(saga, p).spot.startswith(spot) for p in there
        ):
            return "fight"
        if room and (field == "at" or (not rest and change.file is None)):
            return "in-play" if any(spot in party.visited for party in self.parties) else self._indoors(id)
        if field == "doors" and change.table is not None and change.file is None:
            return self._indoors(id)
        if part == ["at"] and any(id in party.sites for party in self.parties):
            return "charted"
        if field in ("at", "kind", "entrance", "when") or not part:
            return "party-there" if any(party.fight or party.room for party in there) else None
        return None

    def _indoors(self, site: str) -> str | None:
        return "party-there" if any(party.room and party.place == site for party in self.parties) else None

    @cached_property
    def _known(self) -> set[str]:
        """Every id that the game remembers, and the people who are being talked to."""
        saga = self.saga
        remembered = to_builtins([saga.checks, *(getattr(saga, name) for name in _REMEMBERED)])
        ids = {word for text in _strings(remembered) for word in re.split("[:/#+]", text)}
        ids |= {saga.almanac.items[id].creature or "" for id in ids & saga.almanac.items.keys()}
        return ids | {id for party in self.parties if party.heard for id in people_here(saga, party)}


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _strings(each)
