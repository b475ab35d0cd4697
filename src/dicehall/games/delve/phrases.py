"""All the English in the built-in dungeons and the generator's stock."""

from collections.abc import Iterator
from typing import get_args

from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.generator.dungeon import LOCKS, lore
from dicehall.games.delve.generator.hints import HINTS
from dicehall.games.delve.generator.room_names import name_parts
from dicehall.games.delve.options import NAMES
from dicehall.games.delve.rules.model.content import Setting
from dicehall.i18n.phrasebook import phrases_of_content, phrases_of_lore


def phrases() -> Iterator[str]:
    yield from NAMES.values()
    yield from (*LOCKS, "rusted")  # Saved dungeons have rusted locks.
    yield from name_parts()
    yield from HINTS.values()
    for dungeon in map(built_in, BUILT_IN):
        yield from phrases_of_content(dungeon)
        locked = [dungeon.treasure, *dungeon.passages, *(room.chest for room in dungeon.rooms.values())]
        yield from (each.lock for each in locked if each and each.lock)
    yield from phrases_of_lore([lore(setting) for setting in get_args(Setting)])
