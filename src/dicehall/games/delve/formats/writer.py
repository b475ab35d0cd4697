"""From a dungeon back to the plain values of its file, as an author would have typed them."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, fields

from dicehall.games.delve.formats.squares import middle
from dicehall.games.delve.rules.model.content import OUTSIDE, Dungeon, Monster, Passage, RoomPlan, Thing
from dicehall.games.delve.rules.model.floor_plan import SQUARES_TO_A_ROOM, Block, Doorway, Point, Route

DUNGEON = "dicehall/dungeon/1"


def written(part: Any) -> Any:
    """What is at its default is left out."""
    match part:
        case Thing(kind, name):
            return {kind: name} if name else kind
        case Struct():
            given = asdict(part)
            return {
                f.name: written(given[f.name]) for f in fields(part) if given[f.name] not in (f.default, None)
            }
        case tuple():
            return [written(each) for each in part]
    return part


def written_monsters(plan: RoomPlan) -> list[dict[str, Any]]:
    def band(monster: Monster, lives: int, count: int) -> dict[str, Any]:
        return {**written(monster), **{key: n for key, n in (("lives", lives), ("count", count)) if n != 1}}

    return [band(monster, lives, count) for (monster, lives), count in plan.bands()]


def written_dungeon(dungeon: Dungeon, origin: Point | None = None) -> dict[str, Any]:
    """`origin` is where the file has the table's zero, counted in rooms."""
    return _Writer(dungeon, origin).document()


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in (None, [], {})}


class _Writer:
    def __init__(self, dungeon: Dungeon, origin: Point | None) -> None:
        self.dungeon = dungeon
        floors = (plan.footprint.blocks[0] for plan in dungeon.rooms.values() if plan.footprint)
        x, y, *_ = next(floors, (0, 0))
        self.shift = x % 1, y % 1  # The entrance's middle may lie between squares, which a file's cannot.
        if origin is None and (entrance := dungeon.rooms[dungeon.entrance].footprint):
            x, y = middle([(*self.square((x, y)), wide, high) for x, y, wide, high in entrance.blocks])
            origin = x / SQUARES_TO_A_ROOM[0], y / SQUARES_TO_A_ROOM[1]
        self.origin = origin or (0, 0)

    def document(self) -> dict[str, Any]:
        dungeon, byways = self.dungeon, self.dungeon.byways
        said = ("title", "text", "ending", "setting", "danger", "note", "entrance")
        return _given(
            {
                "format": DUNGEON,
                **{name: getattr(dungeon, name) for name in said},
                "made_for": written(dungeon.made_for),
                "way_in": self.route(dungeon.passages[0].route),
                "town": written(dungeon.rooms[OUTSIDE].parleys),
                "rooms": {id: self.room(id, plan) for id, plan in dungeon.rooms.items() if id != OUTSIDE},
                "passages": list(map(self.passage, dungeon.passages[1:])),
                "byways": byways
                and _given({"floor": self.blocks(byways.blocks), "doors": self.doors(byways.doors)}),
            }
        )

    def room(self, id: str, plan: RoomPlan) -> dict[str, Any]:
        values: dict[str, Any] = {"name": plan.name, "text": plan.text}
        if floor := plan.footprint:
            columns = [[x + self.shift[0] + 0.5, y + self.shift[1] + 0.5] for x, y in floor.columns]
            values |= {
                "floor": self.blocks(floor.blocks),
                "columns": columns,
                "water": self.blocks(floor.water),
            }
        else:
            values["at"] = [round(at + zero, 4) for at, zero in zip(plan.at, self.origin, strict=True)]
        parts = ("shape", "props", "trap", "obstacle", "finds", "cache", "chest", "note", "hint")
        values |= {name: written(getattr(plan, name)) for name in parts}
        values |= {
            "monsters": written_monsters(plan),
            "parley": written(plan.parleys[0]) if plan.parleys else None,
        }
        if (treasure := self.dungeon.treasure).room == id:
            values["treasure"] = _given({"kind": treasure.kind, "name": treasure.name, "lock": treasure.lock})
        return _given(values)

    def passage(self, way: Passage) -> list[str] | dict[str, Any]:
        more = _given({"lock": way.lock, "secret": way.secret, "note": way.note}) | self.route(way.route)
        return {"between": list(way.ends), **more} if more else list(way.ends)

    def route(self, route: Route | None) -> dict[str, Any]:
        if route is None:
            return {}
        corners = [list(self.square(corner)) for corner in route.corners]
        return _given({"route": corners, "doors": self.doors(route.doors), "nooks": self.blocks(route.nooks)})

    def square(self, point: Point) -> tuple[int, int]:
        return round(point[0] + self.shift[0]), round(point[1] + self.shift[1])

    def blocks(self, blocks: tuple[Block, ...]) -> list[list[int]]:
        return [[*self.square((x, y)), width, height] for x, y, width, height in blocks]

    def doors(self, doors: tuple[Doorway, ...]) -> list[dict[str, Any]]:
        return [{"at": list(self.square(door.at)), "kind": door.kind} for door in doors]
