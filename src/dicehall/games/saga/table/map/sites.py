"""The sites on a party's map, by chunk."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import chunk_number
from dicehall.games.saga.rules.view import SeenSite


class SiteMark(NamedTuple):
    id: str
    name: Text
    art: str
    kind: str
    at: Cell
    visited: bool
    wanted: bool
    """A quest leads there."""
    unknown: bool
    """On the GM's map, the party has yet to hear of it."""


def marks_by_chunk(
    sites: Iterable[SeenSite], wanted: Collection[str | None], known: Iterable[str] | None
) -> dict[int, list[SiteMark]]:
    chunks, heard = defaultdict[int, list[SiteMark]](list), None if known is None else set(known)
    for site in sites:
        id, unknown = site.id, heard is not None and site.id not in heard
        mark = SiteMark(id, site.name, site.art, site.kind, site.at, site.visited, id in wanted, unknown)
        chunks[chunk_number(*site.at)].append(mark)
    return chunks
