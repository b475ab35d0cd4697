"""All the English in the almanac, the written campaigns and the generator's stock."""

from collections.abc import Iterator
from typing import Any

from dicehall.games.saga.formats.almanac_form import EDITION
from dicehall.games.saga.formats.built_in import CAMPAIGNS, campaign
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.generator.levels.legends import legends
from dicehall.games.saga.generator.lore import PERSON, SETTLEMENT, WILD, lore
from dicehall.i18n.phrasebook import phrases_of_content, phrases_of_lore

_PARTS_OF_NAMES = {
    "given": PERSON.first,
    "family": PERSON.last,
    "settled": SETTLEMENT.first,
    "endings": SETTLEMENT.last,
    "wild": WILD.first,
    "nouns": WILD.last,
}


def phrases() -> Iterator[str]:
    written = [*map(common_almanac, range(1, EDITION + 1)), legends(), *map(campaign, CAMPAIGNS)]
    yield from phrases_of_content(written, also=("names", "success", "failure"))
    for name in ("names", "folk", "landmarks", "places", "quests", "dragons"):
        yield from _of_lore(lore(name))


def _of_lore(entry: Any) -> Iterator[str]:
    if isinstance(entry, list):
        for part in entry:
            yield from _of_lore(part)
    elif not isinstance(entry, dict):
        yield from phrases_of_lore(entry)
    else:
        for key, value in entry.items():
            if key in _PARTS_OF_NAMES:
                yield from map(_PARTS_OF_NAMES[key].format, value)
            elif key == "bearings":
                yield from (bearing for row in value for bearing in row)
            elif key == "outcomes":
                yield from value.split("/")
            else:
                yield from _of_lore([key, value])
