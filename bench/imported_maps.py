"""How well imported maps follow their source, and whether a danger means what it does in our own dungeons.

Give a folder of Watabou and donjon exports. Without one, it measures small maps of our own making. What a
source says is read here by plain search, apart from the importer's own reading.
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from dicehall.catalog import read_content
from dicehall.files.importing import Imported, Upload
from dicehall.games.delve.rules.model.content import OUTSIDE, Danger, Dungeon, RoomPlan
from dicehall.lab.executors import cores
from dicehall.lab.simulation import simulate
from dicehall.lab.trials import Trial
from dicehall.workshop.importing import import_file
from tests.games.delve.maps import one_page, warren

TARGET = 0.9
_VALUABLE = r"\b(gold|gems|potion|holy water|armor|\w*mail|sword|crown|necklace|tome|rod|helm|cape|rapier)\b"


def imported(data: bytes, danger: str, seed: int) -> Dungeon:
    _, result = import_file(Upload(data, "map", {"danger": danger, "seed": str(seed)}), "en")
    assert isinstance(result, Imported), result
    dungeon: Dungeon = read_content(result.text.encode())[1].content
    return dungeon


def _has_loot(room: RoomPlan) -> bool:
    return bool(room.cache or room.chest or any(find.kind != "key" for find in room.finds))


def agreements(source: dict[str, Any], rooms: list[RoomPlan]) -> Iterator[bool]:
    """For each room that the source speaks of. A One Page Dungeon places only treasure and keys."""
    if "cells" not in source:
        for room in rooms:
            if note := str(room.note or ""):
                keyed = any(find.kind == "key" for find in room.finds) or not re.search(r"\bkey\b", note)
                yield keyed and (_has_loot(room) or not re.search(_VALUABLE, note))
        return
    for theirs, room in zip(filter(None, source["rooms"]), rooms, strict=True):
        contents = theirs.get("contents", {})
        detail = contents.get("detail", {})
        named = all(str(monster.name) in contents.get("inhabited", "") for monster in room.monsters)
        rich = "hidden_treasure" in detail or "Potion" in str(detail.get("monster"))
        loot = _has_loot(room) == rich or (not rich and "Treasure" in str(detail.get("monster")))
        yield (
            named
            and loot
            and (bool(room.monsters), bool(room.trap)) == ("monster" in detail, "trap" in detail)
        )


def wins(options: dict[str, Any], seed: int, games: int) -> int:
    return simulate(Trial("delve", ["normal"], seed, options), games, cores() if games >= 200 else 1).wins[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--games", type=int, default=10, help="for each map, seed and danger")
    parser.add_argument("--seeds", type=int, default=2)
    asked = parser.parse_args()
    maps = {"one page": one_page(), "warren of 12": warren(4, 3), "warren of 30": warren(6, 5)}
    if asked.folder:
        maps = {path.stem: path.read_bytes() for path in sorted(asked.folder.rglob("*.json"))}
    dangers, each, total = get_args(Danger), asked.games * asked.seeds, Counter[str]()
    print(f"Wins are of `normal` with the ready party, out of {each}")
    print(f"{'':24}{'rooms':>6}{'names':>6}{'agree':>9}", *(f"{danger:>6}" for danger in dangers))
    for name, data in maps.items():
        rooms = [room for id, room in imported(data, "fair", 1).rooms.items() if id != OUTSIDE]
        agreed, names = list(agreements(json.loads(data), rooms)), len({str(room.name) for room in rooms})
        seeds = range(1, asked.seeds + 1)
        won = {
            d: sum(wins({"content": imported(data, d, s)}, s, asked.games) for s in seeds) for d in dangers
        }
        total.update(won, rooms=len(rooms), names=names, agreed=sum(agreed), told=len(agreed))
        figures = f"{len(rooms):6}{names:6}{f'{sum(agreed)}/{len(agreed)}':>9}"
        print(f"{name[:23]:24}{figures}", *(f"{won[danger]:6}" for danger in dangers), flush=True)
    games, share = each * len(maps), total["agreed"] / total["told"]
    figures = f"{total['rooms']:6}{total['names']:6}{share:9.1%}"
    print(f"{'all':24}{figures}", *(f"{total[danger] / max(games, 1):6.0%}" for danger in dangers))
    if games:
        ours = (wins({"generate": {"danger": danger}}, 1, games) / games for danger in dangers)
        print(f"{'generated, 9 rooms':45}", *(f"{rate:6.0%}" for rate in ours))
    if share < TARGET:
        sys.exit(f"Fewer than {TARGET:.0%} of the rooms agree with their source.")


if __name__ == "__main__":
    main()
