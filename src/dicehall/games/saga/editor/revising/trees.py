"""A campaign taken apart for comparing, and put together again."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from dicehall.files.merging.changes import Branch
from dicehall.files.merging.matching import Likeness, match
from dicehall.games.saga.rules.gm.additions import ALMANAC_TABLES, RESHAPED, STORY_TABLES, entries
from dicehall.games.saga.rules.model.almanac import Craft, Creature, Item, Profession, Race, Spell
from dicehall.games.saga.rules.model.campaign import Campaign, Cell, Encounter, Person, Quest, Room, Site
from dicehall.games.saga.rules.model.pictures import Handout

LAYERS = ("land", "danger")
LISTS = ("topics", "arrivals", "finds", "doors")
_WHOLE = ("title", "text", "starts", "opening", "main_quest", "level", "map")
_TYPES: dict[str, Any] = {
    **dict(zip(ALMANAC_TABLES, (Creature, Item, Spell, Craft, Race, Profession), strict=True)),
    **dict(zip(STORY_TABLES, (Site, Person, Encounter, Quest, Handout), strict=True)),
    "rooms": Room,
}
_FIND: list[Likeness] = [
    lambda find: find,
    lambda find: (find.item, find.coins, find.handout),
    lambda find: find.item or find.handout,
    lambda find: not (find.item or find.handout),
]


def spots(campaign: Campaign) -> Iterator[tuple[str, Site | Room]]:
    for id, site in campaign.sites.items():
        yield id, site
        yield from ((f"{id}/{name}", room) for name, room in site.rooms.items())


def trees(base: Campaign, table: Campaign, file: Campaign) -> list[Branch]:
    """A find has the same key in all three, wherever it stands in its list."""
    versions = base, table, file
    cells = {layer: _differing([getattr(each, layer) for each in versions]) for layer in LAYERS}
    cells["land"] += [cell for each in table.changes if each.flag == RESHAPED for cell in each.cells]
    known: dict[str, dict[int, Any]] = {}
    made = []
    for campaign in versions:
        keys: dict[str, list[int]] = {}
        for spot, entry in spots(campaign):
            pool = known.setdefault(spot, {})
            pairs = match(pool, dict(enumerate(entry.finds)), _FIND) if entry.finds else {}
            for number, find in enumerate(entry.finds):
                pool.setdefault(pairs.setdefault(number, len(pool)), find)
            keys[spot] = [pairs[number] for number in range(len(entry.finds))]
        made.append(_tree(campaign, keys, cells))
    return made


def _differing(lands: Sequence[tuple[str, ...]]) -> list[Cell]:
    cells: list[Cell] = []
    for y in range(max(map(len, lands))):
        if len(rows := {land[y] if y < len(land) else "" for land in lands}) > 1:
            cells += ((x, y) for x in range(max(map(len, rows))) if len({row[x : x + 1] for row in rows}) > 1)
    return cells


def _tree(campaign: Campaign, finds: Mapping[str, list[int]], cells: Mapping[str, list[Cell]]) -> Branch:
    def branch(spot: str, entry: Any) -> Branch:
        parts = Branch(asdict(entry).items())
        for name in ("topics", "arrivals") & parts.keys():
            parts[name] = Branch((topic.id, topic) for topic in parts[name])
        if isinstance(entry, Site | Room):
            parts["finds"] = Branch(zip(finds[spot], entry.finds, strict=True))
        if isinstance(entry, Site):
            parts["entrance"] = next(iter(entry.rooms), None)
            parts["rooms"] = Branch((id, branch(f"{spot}/{id}", room)) for id, room in entry.rooms.items())
            parts["doors"] = Branch((tuple(sorted(door.rooms)), door) for door in entry.doors)
        return parts

    tree = Branch((name, getattr(campaign, name)) for name in _WHOLE)
    for layer in LAYERS:
        rows = getattr(campaign, layer)
        tree[layer] = Branch(
            ((x, y), rows[y][x]) for x, y in cells[layer] if y < len(rows) and x < len(rows[y])
        )
    tree["changes"] = tuple(each for each in campaign.changes if each.flag != RESHAPED)
    for table in (*STORY_TABLES, *ALMANAC_TABLES):
        tree[table] = Branch((id, branch(id, entry)) for id, entry in entries(campaign, table).items())
    tree["forage"], tree["weights"] = Branch(campaign.almanac.forage.items()), campaign.almanac.weights
    return tree


def campaign_of(tree: Branch, like: Campaign) -> Campaign:
    """`like` has all the cells that the tree leaves out."""
    tables = {
        table: {id: entry_of(table, parts) for id, parts in tree[table].present().items()}
        for table in (*ALMANAC_TABLES, *STORY_TABLES)
    }
    almanac = {table: tables.pop(table) for table in ALMANAC_TABLES}
    return replace(
        like,
        **{name: tree[name] for name in (*_WHOLE, "changes")},
        **{layer: _redrawn(getattr(like, layer), tree[layer].present()) for layer in LAYERS},
        **tables,
        almanac=replace(like.almanac, **almanac, forage=tree["forage"].present()),
    )


def entry_of(table: str, parts: Branch) -> Any:
    fields: dict[Any, Any] = dict(parts)
    fields |= {name: tuple(fields[name].present().values()) for name in LISTS if name in fields}
    if table == "sites":
        entrance, rooms = fields.pop("entrance"), fields["rooms"].present()
        fields["rooms"] = {
            id: entry_of("rooms", rooms[id]) for id in sorted(rooms, key=lambda id: id != entrance)
        }
    return _TYPES[table](**fields)


def _redrawn(rows: tuple[str, ...], cells: Mapping[Cell, str]) -> tuple[str, ...]:
    """A land may grow to the east and the south."""
    drawn: dict[int, dict[int, str]] = {}
    for (x, y), letter in cells.items():
        if y not in drawn:
            drawn[y] = dict(enumerate(rows[y] if y < len(rows) else ""))
        drawn[y][x] = letter
    changed = {y: "".join(row[x] for x in sorted(row)) for y, row in drawn.items()}
    return tuple(row for _, row in sorted((dict(enumerate(rows)) | changed).items()))


def numbered(tree: Branch, part: str) -> dict[tuple[str, Hashable], str]:
    """What the world's memory calls each find or door: `spot#number`."""
    keys: dict[tuple[str, Hashable], str] = {}
    for id, site in tree["sites"].present().items():
        rooms = site["rooms"].present() if part == "finds" else {}
        for spot, entry in ((id, site), *((f"{id}/{name}", room) for name, room in rooms.items())):
            keys |= {(spot, key): f"{spot}#{n}" for n, key in enumerate(entry[part].present())}
    return keys
