"""Who sits at a table, and what they say there."""

import secrets
from collections.abc import Callable, Collection

from msgspec.structs import replace
from sqlalchemy import Connection

from dicehall.engine import Refused
from dicehall.tables.storage.keyring import create_key, revoke
from dicehall.tables.storage.records import Access, ChatMessage, Occupant, TableMeta
from dicehall.tables.storage.text import NAME_LIMIT, clean_line
from dicehall.tables.table import SeatRequest, Table, locked
from dicehall.tables.votes import count_votes, without_votes_of

REQUESTS_KEPT = 6

AccessCheck = Callable[[], None]
"""Refuses a request whose key was revoked while it waited its turn, or it could cut itself another."""


def one_line(text: str, limit: int) -> str:
    if not (line := clean_line(text)):
        raise Refused("nothing-written")
    if len(line) > limit:
        raise Refused("line-too-long", limit=limit)
    return line


def _own_name(table: Table, seat: int, written: str) -> str:
    name, others = one_line(written, NAME_LIMIT), enumerate(table.meta.occupants)
    if any(
        n != seat and not occupant.free and occupant.name.casefold() == name.casefold()
        for n, occupant in others
    ):
        raise Refused("name-taken", name=name)
    return name


def _occupant(table: Table, seat: int) -> Occupant:
    if seat not in table.people:
        raise Refused("no-such-seat")
    return table.meta.occupants[seat]


def _with(meta: TableMeta, seat: int, occupant: Occupant) -> TableMeta:
    return replace(meta, occupants=(*meta.occupants[:seat], occupant, *meta.occupants[seat + 1 :]))


@locked
async def sit(table: Table, seat: int, name: str | None, guest: str) -> None:
    """With no name, the seat keeps the one that it has.

    At a table with no host yet, the GM becomes it or, if there is none, the first to sit.
    """
    if not (was := _occupant(table, seat)).free:
        raise Refused("seat-taken")
    occupant = Occupant(was.name if name is None else _own_name(table, seat, name))
    meta = _with(table.meta, seat, occupant)
    hosts = meta.host is None and table.position.state.gm in (None, seat)
    await table.commit(
        replace(meta, host=seat) if hosts else meta,
        ChatMessage("sat", seat, occupant.name),
        also=lambda db: create_key(db, Access(table.setup.id, seat), guest=guest),
    )


@locked
async def rename(table: Table, seat: int, name: str) -> None:
    occupant, new = _occupant(table, seat), _own_name(table, seat, name)
    messages = [ChatMessage("renamed", seat, occupant.name, new)] if occupant.name not in ("", new) else []
    await table.commit(_with(table.meta, seat, replace(occupant, name=new)), *messages)


@locked
async def announce_leaving(table: Table, held: Collection[int]) -> None:
    if set(table.people) - set(held):
        messages = (ChatMessage("left", seat, table.meta.occupants[seat].name) for seat in held)
        await table.commit(table.meta, *messages)


@locked
async def own_dice(table: Table, seat: int, wanted: bool) -> None:
    """A roll that has been asked for stays asked for."""
    await table.commit(_with(table.meta, seat, replace(_occupant(table, seat), own_dice=wanted)))


@locked
async def say(table: Table, seat: int, text: str, limit: int) -> None:
    line = one_line(text, limit)
    await table.commit(table.meta, ChatMessage("said", seat, _occupant(table, seat).name, line))


@locked
async def new_link(table: Table, check_access: AccessCheck, seat: int | None, invites: bool) -> str:
    check_access()
    held = Access(table.setup.id, seat)
    return await table.commit(table.meta, also=lambda db: create_key(db, held, invites)) or ""


@locked
async def reissue(
    table: Table, check_access: AccessCheck, seat: int, guest: str | None = None, name: str | None = None
) -> str:
    """Revoke all of a seat's links for a new one, which `guest` then holds. It is announced."""

    def rekey(db: Connection) -> str:
        revoke(db, table.setup.id, seat)
        return create_key(db, Access(table.setup.id, seat), guest=guest)

    check_access()
    was = _occupant(table, seat)
    occupant = replace(was, free=False) if name is None else Occupant(_own_name(table, seat, name))
    message = ChatMessage("reissued" if name is None else "let_in", seat, was.name, occupant.name)
    meta = without_votes_of(_with(table.meta, seat, occupant), seat)
    return await table.commit(meta, message, also=rekey, revoked_seat=seat) or ""


def request_seat(table: Table, seat: int, name: str, guest: str) -> None:
    """A browser forgets its seats when the hall's address changes, so its person must be let in again."""
    _occupant(table, seat)
    others = tuple(each for each in table.seat_requests if each.guest != guest)
    request = SeatRequest(secrets.token_hex(6), guest, seat, _own_name(table, seat, name))
    table.set_seat_requests((*others, request)[-REQUESTS_KEPT:])


async def answer_seat_request(table: Table, check_access: AccessCheck, id: str, let_in: bool) -> None:
    if (request := next((each for each in table.seat_requests if each.id == id), None)) is None:
        raise Refused("nothing-asked")
    if let_in:
        await reissue(table, check_access, request.seat, request.guest, request.name)
    table.set_seat_requests(each for each in table.seat_requests if each.id != id)


@locked
async def stand_in(table: Table, seat: int, wanted: bool) -> None:
    """Someone must stay, or the bots would finish the game with nobody there."""
    occupant, occupants = _occupant(table, seat), table.meta.occupants
    if seat == table.position.state.gm:
        raise Refused("gm-has-no-stand-in")
    if wanted and all(n == seat or occupants[n].stand_in or occupants[n].free for n in table.people):
        raise Refused("last-person")
    if occupant.stand_in != wanted:
        meta = _with(table.meta, seat, replace(occupant, stand_in=wanted))
        if wanted:  # Its bot would play on, and the question be about another move.
            meta = replace(meta, votes=tuple(vote for vote in meta.votes if vote.by != seat))
        await count_votes(
            table, meta, ChatMessage("stood_in" if wanted else "came_back", seat, occupant.name)
        )
