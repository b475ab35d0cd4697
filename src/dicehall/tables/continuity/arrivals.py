"""Characters who have been brought in files, and wait for the GM's or the host's word."""

from collections.abc import Callable, Collection
from functools import lru_cache

from msgspec.structs import replace

from dicehall.catalog import manifest, read_content
from dicehall.engine import Move, Refused
from dicehall.files.problems import Faulty
from dicehall.tables.position import Position
from dicehall.tables.storage.records import Arrival, ChatMessage
from dicehall.tables.table import Table, locked

ARRIVAL_KB = 64


def decides(table: Table, held: Collection[int], hosting: bool) -> bool:
    """Who plays at a table, and where they go next, is the GM's to say or, with none, the host's."""
    gm = table.position.state.gm
    return hosting if gm is None else gm in held


@lru_cache(maxsize=64)
def content_of(arrival: Arrival, game: str) -> object:
    """The file is kept as it came, so that a later release reads it as it would any other."""
    report = read_content(arrival.text.encode(), manifest(game), characters=True)[1]
    if report.problems:
        raise Faulty(report.problems)
    return report.content


@locked
async def announce(table: Table, arrival: Arrival) -> None:
    """It takes the place of any that the same seat brought before."""
    others = (each for each in table.meta.arrivals if each.seat != arrival.seat)
    await table.commit(replace(table.meta, arrivals=(*others, arrival)))


def find(table: Table, id: str) -> Arrival:
    """By its id, so that consent is never given to a file that has taken its place."""
    if (arrival := next((each for each in table.meta.arrivals if each.id == id), None)) is None:
        raise Refused("nothing-asked")
    return arrival


@locked
async def withdraw(table: Table, id: str, refused: bool = False) -> Arrival:
    arrival, meta = find(table, id), table.meta
    told = [ChatMessage("turned_away", arrival.seat, meta.occupants[arrival.seat].name)] if refused else []
    await table.commit(
        replace(meta, arrivals=tuple(each for each in meta.arrivals if each != arrival)), *told
    )
    return arrival


async def admit(table: Table, id: str, admission: Callable[[Position], Move]) -> None:
    """It is withdrawn first, so that two answers cannot make twins. If the game refuses, it waits again."""
    arrival = await withdraw(table, id)
    try:
        await table.play(arrival.seat, admission)
    except Refused:
        await announce(table, arrival)
        raise
