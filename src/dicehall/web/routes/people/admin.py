"""The operator's pages of people, tables and files. A table is shown only as a spectator would see it."""

import asyncio
import logging
import time
from datetime import timedelta
from typing import Annotated, NamedTuple

from babel.dates import format_timedelta
from fastapi import APIRouter, Depends, Form, Query
from starlette.responses import Response

from dicehall.catalog import manifest, manifests
from dicehall.engine import Refused, Seat
from dicehall.tables import seats
from dicehall.tables.storage.people import Person
from dicehall.web.deps import Visit, Visitor
from dicehall.web.library_access import MyLibrary
from dicehall.web.people.links import link_page

ROWS_SHOWN = 30

Skip = Annotated[int, Query(ge=0, le=10**9)]
_log = logging.getLogger(__name__)


class SeatRow(NamedTuple):
    number: int
    label: str
    name: str
    holders: list[str]


class TableRow(NamedTuple):
    id: str
    title: str
    played: str
    seats: list[SeatRow]


async def _operator_only(visit: Visit) -> None:
    if not visit.person.operator:
        raise Refused("not-operator")


async def _person(visit: Visitor, id: str) -> Person:
    if (person := await asyncio.to_thread(visit.hall.store.people.get, id)) is None:
        raise Refused("no-such-person")
    return person


async def _someone_else(id: str, visit: Visit) -> Person:
    if (person := await _person(visit, id)).operator:
        raise Refused("not-the-operator-too")
    return person


async def _recipient(to: Annotated[str, Form()], visit: Visit) -> Person:
    return await _person(visit, to)


SomeoneElse = Annotated[Person, Depends(_someone_else)]
Recipient = Annotated[Person, Depends(_recipient)]

router = APIRouter(prefix="/admin", dependencies=[Depends(_operator_only)])


@router.get("")
async def people_page(visit: Visit, access: MyLibrary, skip: Skip = 0) -> Response:
    everyone = await _everyone(visit)

    def holdings(person: Person) -> tuple[Person, int, int]:
        return person, visit.hall.store.keys.count_tables(person.id), access.library.count(person.ids)

    rows = await asyncio.to_thread(lambda: list(map(holdings, everyone[skip : skip + ROWS_SHOWN])))
    return _page(visit, "people", everyone, skip, len(everyone), rows=rows)


@router.post("/people/{id}/link")
async def new_link(person: SomeoneElse, visit: Visit) -> Response:
    key = await visit.hall.run_on_writer(visit.hall.store.people.replace_links, person.id, visit.guest)
    visit.disconnect(person)
    return link_page(visit, person, key)


@router.post("/people/{id}/remove")
async def remove(person: SomeoneElse, visit: Visit) -> Response:
    await visit.hall.run_on_writer(visit.hall.store.keys.remove_person, person.id)
    visit.disconnect(person)
    for job in visit.connection.app.state.lab_jobs.of(person.id):
        job.cancel()
    return visit.redirect(f"{visit.root}/admin")


@router.get("/tables")
async def tables_page(visit: Visit, skip: Skip = 0) -> Response:
    latest = await asyncio.to_thread(visit.hall.store.latest, skip + ROWS_SHOWN + 1)
    rows = await asyncio.to_thread(lambda: [_table_row(visit, *each) for each in latest[skip:][:ROWS_SHOWN]])
    return _page(visit, "tables", await _everyone(visit), skip, len(latest), rows=rows)


@router.post("/tables/{id}/seats/{seat}")
async def hand_over_seat(id: str, seat: int, person: Recipient, visit: Visit) -> Response:
    """As when a host replaces a seat's link, the table is told."""
    key = await seats.reissue(await visit.hall.table(id), lambda: None, seat)
    await visit.hall.run_on_writer(visit.hall.store.keys.give, person.id, key)
    return visit.redirect(f"{visit.root}/admin/tables")


@router.post("/tables/{id}/delete")
async def delete_table(id: str, visit: Visit) -> Response:
    if not await visit.hall.has(id):
        raise Refused("no-such-table")
    await visit.hall.delete(id)
    return visit.redirect(f"{visit.root}/admin/tables")


@router.get("/files")
async def files_page(visit: Visit, access: MyLibrary, skip: Skip = 0) -> Response:
    everyone, records = await _everyone(visit), await asyncio.to_thread(access.library.everything)
    owners = {id: person.id for person in everyone for id in person.ids}
    records = [record for record in records if record.summary.game in manifests()]
    rows = [(access.entry(record), owners.get(record.owner)) for record in records[skip:][:ROWS_SHOWN]]
    return _page(visit, "files", everyone, skip, len(records), rows=rows)


@router.post("/files/{id}/owner")
async def hand_over_file(id: str, person: Recipient, visit: Visit, access: MyLibrary) -> Response:
    await visit.hall.run_on_writer(visit.hall.store.people.admit, person.id)
    await asyncio.to_thread(access.library.hand_over, id, person.id)
    return visit.redirect(f"{visit.root}/admin/files")


@router.post("/files/{id}/delete")
async def delete_file(id: str, visit: Visit, access: MyLibrary) -> Response:
    await asyncio.to_thread(access.library.delete, id, access.owners)
    return visit.redirect(f"{visit.root}/admin/files")


async def _everyone(visit: Visitor) -> list[Person]:
    everyone = await asyncio.to_thread(visit.hall.store.people.everyone)
    return sorted(everyone, key=lambda p: (not p.operator, not p.name, not p.member, p.name.casefold(), p.id))


def _page(visit: Visitor, tab: str, everyone: list[Person], skip: int, total: int, rows: object) -> Response:
    def label(person: Person) -> str:
        """A few letters of the id tell namesakes apart."""
        if person.operator:
            return visit.words("the-operator")
        return f"{person.name or visit.words('person-nameless')} · {person.id[:4]}"

    return visit.page(
        f"people/admin_{tab}.html",
        tab=tab,
        rows=rows,
        labels={person.id: label(person) for person in everyone},
        more=skip + ROWS_SHOWN if total > skip + ROWS_SHOWN else None,
    )


def _table_row(visit: Visitor, id: str, played_at: float) -> TableRow:
    words, since = visit.words, timedelta(seconds=played_at - time.time())
    ago = format_timedelta(since, add_direction=True, locale=words.language)
    played = words("last-played", ago=words("just-now") if since > timedelta(minutes=-1) else ago)
    try:
        (setup, _, meta), position = visit.hall.read(id)
        game, gm = manifest(setup.game).present(words.language, visit.root), position.state.gm
        titles = dict.fromkeys((game.words("game"), game.summary(position.state.view(None)).title))
    except Exception as error:  # A table that will not open can still be deleted.
        if not isinstance(error, Refused):
            _log.exception("Table %s cannot be read", id)
        return TableRow(id, words("table-unreadable"), played, [])
    rows = [
        SeatRow(
            n,
            words("seat-gm") if n == gm else game.seat_name(n - (gm is not None and n > gm)),
            meta.occupants[n].name,
            visit.hall.store.keys.holders(id, n),
        )
        for n, seat in enumerate(setup.seats)
        if not Seat.parse(seat).bot
    ]
    return TableRow(id, " · ".join(titles), played, rows)
