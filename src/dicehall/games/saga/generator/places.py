"""Closed places that any party can get to the heart of.

A pick can break and a lock can jam, so the one lock on the way in has a key lying before it. Other locks, and
secret doors, guard only side rooms and short cuts.
"""

from typing import Any, NamedTuple

from dicehall.games.saga.generator import stock
from dicehall.games.saga.generator.campaign_builder import CampaignBuilder, flag
from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.lore import WILD, lore
from dicehall.games.saga.rules.model.campaign import Cell, Chest, Door, Effect, Encounter, Need, Room


class Place(NamedTuple):
    site: str
    heart: str
    """The innermost room, which is also the last."""
    cleared: str
    """The flag that is set when its guard is beaten."""


def add_place(
    builder: CampaignBuilder, near: str, theme: str, danger: int | None = None, guard: Encounter | None = None
) -> Place:
    words = lore("places")["themes"][theme]
    cell = builder.spot(near, words["grounds"], danger, away=7 if theme == "lair" else 3)
    layout = _Layout(builder, theme, min(builder.country.wildness[cell], danger or 5))
    cleared = builder.new_id("flag")
    layout.guard_heart(cleared, guard)
    layout.hang_doors()
    layout.furnish()
    site = builder.add_site(
        cell,
        name=builder.dealer.name(WILD, lore("names")["wild"], words["nouns"]),
        text=builder.dealer.deal(words["texts"]),
        art=words["art"],
        kind="place",
        rooms={name: Room(**room) for name, room in zip(layout.ids, layout.rooms, strict=True)},
        doors=tuple(layout.doors),
    )
    builder.remember(site, flag(cleared), words["cleared"])
    return Place(site, layout.ids[-1], cleared)


def _floor_plan(count: int, chance: Chance) -> tuple[list[Cell], list[int]]:
    """Rooms by their depth, and the room that each is entered from."""
    parents: dict[Cell, Cell] = {(0, 0): (0, 0)}
    depths = {(0, 0): 0}
    while len(parents) < count:
        cells = list(parents)
        x, y = cells[-1] if len(cells) < 4 or chance.one_in(2) else chance.pick(cells)
        dx, dy = chance.pick(((1, 0), (-1, 0), (0, 1), (0, -1)))
        cell = x + dx, y + dy
        if cell not in parents and abs(cell[0]) <= 2 and -3 <= cell[1] <= 0:
            parents[cell], depths[cell] = (x, y), depths[x, y] + 1
    cells = sorted(parents, key=depths.__getitem__)
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return [(x - left, y - top) for x, y in cells], [cells.index(parents[cell]) for cell in cells]


class _Layout:
    def __init__(self, builder: CampaignBuilder, theme: str, danger: int) -> None:
        self.builder, self.chance, self.danger = builder, builder.chance, danger
        self.common, self.theme = lore("places"), lore("places")["themes"][theme]
        count = self.chance.between(4 + danger, min(12, 6 + danger * 3 // 2))
        self.cells, self.parents = _floor_plan(count, self.chance)
        self.ids = [builder.new_id("room") for _ in range(count)]
        self.heart = count - 1
        self.inner = list(range(1, self.heart))
        own = self.chance.shuffled(self.theme["rooms"].items())[: count - 3]
        others = self.chance.shuffled(self.common["rooms"].items())[: count - 2 - len(own)]
        looks = [
            self.chance.pick(list(self.theme["entrances"].items())),
            *self.chance.shuffled(own + others),
            self.chance.pick(list(self.theme["hearts"].items())),
        ]
        self.rooms: list[dict[str, Any]] = [
            {"name": name, "text": text, "at": at} for (name, text), at in zip(looks, self.cells, strict=True)
        ]
        self.doors: list[Door] = []

    def guard_heart(self, cleared: str, guard: Encounter | None) -> None:
        builder = self.builder
        guard = guard or Encounter(
            builder.dealer.deal(self.common["guards"]),
            stock.foes(builder, self.danger, self.theme["dwellers"], guard=True),
            victory=builder.dealer.deal(self.common["victories"]),
        )
        effects = (*guard.effects, Effect("set", cleared))
        self.rooms[self.heart] |= {
            "encounter": builder.add_encounter(
                Encounter(guard.text, guard.foes, (), (), guard.victory, effects)
            ),
            "chest": self._chest(*stock.prize(builder, self.danger)),
        }

    def hang_doors(self) -> None:
        builder, chance = self.builder, self.chance
        for room, parent in list(enumerate(self.parents))[1:]:
            pair = self.ids[parent], self.ids[room]
            if room == self.heart:
                self.doors.append(Door(pair, stock.lock(builder, self.danger, self._leave_key())))
            elif room not in self.parents and not self.rooms[room].get("topics") and chance.one_in(2):
                self.rooms[room]["chest"] = self._chest(*stock.prize(builder, self.danger, ("goods",)))
                hidden = Door(pair, secret=10 + self.danger + chance.between(0, 2))
                self.doors.append(
                    hidden if chance.one_in(2) else Door(pair, stock.lock(builder, self.danger))
                )
            else:
                risky = chance.one_in(8)
                hazard = stock.hazard(builder, self.common["crossings"], self.danger) if risky else None
                self.doors.append(Door(pair, hazard=hazard))
        for room in self.inner:
            for other in range(room):
                (x, y), (ox, oy) = self.cells[room], self.cells[other]
                if abs(x - ox) + abs(y - oy) == 1 and self.parents[room] != other and chance.one_in(2):
                    self.doors.append(Door((self.ids[other], self.ids[room]), secret=11 + self.danger))

    def _leave_key(self) -> str:
        """Only dead ends with a chest are shut off, so any other room will do."""
        builder, words = self.builder, self.builder.dealer.deal(self.common["keys"])
        key = builder.add_token(words)
        rooms = [room for room in self.inner if "chest" not in self.rooms[room]]
        away = [room for room in rooms if room != self.parents[self.heart]]
        take = builder.topic(words["label"], words["reply"], effects=(Effect("give", key),))
        self.rooms[self.chance.pick(away or rooms)]["topics"] = (take,)
        # A token cannot be dropped, and nobody wants to meet the dragon with nine old keys.
        spent = self.common["spent_key"]
        leave = builder.topic(**spent, when=(Need("has", key),), effects=(Effect("take", key),))
        self.rooms[self.heart]["topics"] = (leave,)
        return key

    def furnish(self) -> None:
        builder, chance = self.builder, self.chance
        rooms = chance.shuffled(self.inner)
        fights = 1 + (len(rooms) >= 5) + (len(rooms) >= 9)
        for room in rooms[:fights]:
            foes = stock.foes(builder, self.danger, self.theme["dwellers"])
            encounter = Encounter(builder.dealer.deal(self.common["meetings"]), foes)
            self.rooms[room]["encounter"] = builder.add_encounter(encounter)
        for room in rooms[fights : fights + 1 + (len(rooms) >= 7)]:
            self.rooms[room]["hazard"] = stock.hazard(builder, self.theme["hazards"], self.danger)
        for room in chance.some(range(len(self.rooms)), len(self.rooms) // 2):
            self.rooms[room]["finds"] = (stock.find(builder, self.danger),)

    def _chest(self, *effects: Effect) -> Chest:
        name = self.builder.dealer.deal(self.theme["chests"])
        return Chest(
            name, stock.lock(self.builder, self.danger), (stock.purse(self.builder, self.danger), *effects)
        )
