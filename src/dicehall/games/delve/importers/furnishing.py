"""Who and what is in each room of an imported map. Restocking then sets the numbers for its danger."""

from collections import Counter
from random import Random
from typing import Any

from dicehall.games.delve.generator.dungeon import Stocker
from dicehall.games.delve.generator.restocking import Lair
from dicehall.games.delve.generator.room_names import RoomNamer, props
from dicehall.games.delve.importers.contents import Contents, Foe, Prize, mentions
from dicehall.games.delve.importers.layout import Layout
from dicehall.games.delve.rules.model.content import CHECKS, Setting

_MOST = {"combat": 1, "agility": 2, "perception": 2, "charisma": 3, "elixir": 2}
"""Charms and picks add up, so a large map's would leave no danger. Any more become potions."""
_HALL = 30
"""Squares."""
_SNARES = "net|snare|web|cage|manacles?|paraly\\w+|hypnosis|sleep|entangl\\w+|earthmaw"


class Furnisher(Stocker):
    def __init__(self, layout: Layout, seed: int, setting: Setting, party: int) -> None:
        self.layout, self.source, random = layout, layout.source, Random(seed)
        self.found = [chamber.contents for chamber in self.source.chambers]
        self.tells_all = any(found.foes for found in self.found)
        """A source that places monsters also means its empty rooms to be empty."""
        self.namer, self.described, self.given = RoomNamer(random), set[str](), Counter[str]()
        self.lairs: dict[str, Lair] = {}
        super().__init__(random, len(self.found), layout.entrance, layout.goal, setting, "fair", party)

    def _looks(self, number: int) -> dict[str, Any]:
        """One of our own rooms, once, where it fits and the source is silent."""
        found, kind = self.found[number], self._kind(number)
        if not (found.scenery or self.tells_all or number == self.goal):
            indoors = self.setting in ("dungeon", "castle")
            fitting = [
                room
                for room in self.lore["entrances" if number == self.entrance else "rooms"]
                if room["name"] not in self.described
                and (not indoors or room.get("shape") == kind or ("shape" not in room and kind != "cave"))
            ]
            if fitting:
                self.described.add((room := self.random.choice(fitting))["name"])
                return dict(room)
        name = self.namer.name(kind, found.scenery)
        return {"name": name, "text": found.sight, "props": props(found.scenery)}

    def _kind(self, number: int) -> str:
        chamber = self.source.chambers[number]
        if self.setting in ("forest", "swamp"):
            return self.setting
        if self.source.natural or chamber.shape == "cave":
            return "cave"
        return chamber.shape or ("hall" if len(chamber.squares) >= _HALL else "room")

    def _guard_treasure(self, quest: dict[str, Any]) -> None:
        told, room = self.source.quest, self.rooms[self.goal]
        if self.source.story or self.tells_all:
            kind, name = told.prize or self.found[self.goal].prize or Prize("hoard")
            room["treasure"] = {"kind": kind, "name": name}
            self._lair(room)
            room.pop("parley", None)
        else:  # With no story of its own it is given one of ours.
            looks = dict(room) if self.found[self.goal].scenery else {}
            super()._guard_treasure(quest)
            room |= looks
        if guardian := told.guardian or told.vermin:
            self._house(self.goal, [guardian], 1)

    def _fill_rooms(self) -> None:
        for number, found in enumerate(self.found):
            self._lay_out_loot(self.rooms[number], found)
        if self.tells_all:
            self._pay_in_potions()
        else:
            self._fill_by_chance()
        for number, found in enumerate(self.found):
            room = self.rooms[number]
            if found.foes:
                self._house(number, found.foes, found.might)
            elif "monsters" in room and self.ids[number] not in self.lairs:
                heads = [monster.get("count", 1) for monster in room["monsters"]]
                self.lairs[self.ids[number]] = Lair(self.random.choice((1, 1.5, 2)), heads)
            if found.trap:
                snares = mentions(found.trap, _SNARES) and "monsters" in room
                room["trap"] = {"name": found.trap, "effect": "snare" if snares else "wound", "difficulty": 4}
            if found.dweller:
                gift = "heal" if found.heals else self._prize()
                room["parley"] = self._offer(
                    {"name": found.dweller, "art": "spirit" if found.heals else None}, gift
                )

    def _fill_by_chance(self) -> None:
        """As one of our own. A room with a note keeps to its note, though monsters may have moved in."""
        noted = {
            n: dict(room, finds=list(room["finds"]))
            for n, room in enumerate(self.rooms)
            if self.found[n].scenery
        }
        super()._fill_rooms()
        for number, room in noted.items():
            if (monsters := self.rooms[number].get("monsters")) and not self.found[number].dweller:
                room["monsters"] = monsters
            self.rooms[number] = room
        if vermin := self.source.quest.vermin:
            lairs = [n for n, room in enumerate(self.rooms) if "monsters" in room and n != self.goal]
            for number in self.random.sample(lairs, len(lairs) - len(lairs) // 3):
                self.rooms[number].pop("parley", None)
                self._house(number, [vermin._replace(heads=self.random.randint(2, 4))], 1.5)

    def _pay_in_potions(self) -> None:
        """Coins buy nothing here, so some monsters carry a potion instead."""
        purses = [n for n, found in enumerate(self.found) if found.has_coins and not found.loot]
        for number in self._share(purses, max(0, len(self.rooms) * self.mix.potions - self.given["potion"])):
            self.rooms[number]["finds"].append("potion")

    def _house(self, number: int, foes: list[Foe], might: float) -> None:
        self.rooms[number]["monsters"] = [{"name": foe.name, "art": foe.art, "strength": 4} for foe in foes]
        self.lairs[self.ids[number]] = Lair(might, [foe.heads for foe in foes])

    def _lay_out_loot(self, room: dict[str, Any], found: Contents) -> None:
        for keeping, goods, locked in found.loot:
            finds = [self._find(each) for each in goods[:2]]
            if keeping == "finds":
                room["finds"] += finds
            elif keeping in room:
                room[keeping]["finds"] += finds
            elif keeping == "cache":
                room["cache"] = {"difficulty": 4, "finds": finds}
            else:
                room["chest"] = {
                    "lock": self.random.choice(self.keys) if locked and self.keys else None,
                    "finds": finds,
                }
        for finds in (room["finds"], *(room[key]["finds"] for key in ("cache", "chest") if key in room)):
            del finds[10:]

    def _prize(self) -> object:
        return self._find(self.random.choice(["potion", "potion", "elixir", *CHECKS]))

    def _find(self, goods: str) -> object:
        if self.given[goods] >= _MOST.get(goods, 0):
            goods = "potion"
        self.given[goods] += 1
        return {"charm": goods} if goods in CHECKS else goods
