"""Coming back: by a personal link, by a notification's key, or by a link to an earlier address."""

import asyncio
import re
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import Response

from dicehall.engine import Refused
from dicehall.tables.storage.people import OPERATOR
from dicehall.web.deps import Visit, Visitor
from dicehall.web.errors import sentences

router = APIRouter()

_LINK = re.compile(r"/((?:me|join)/[\w-]{32}|host/[\w-]{22})(?![\w-])", re.ASCII)
_TABLE = re.compile(r"/tables/(\w+)/(\d+|watch)", re.ASCII)


@router.get("/me")
async def return_page(visit: Visit) -> Response:
    return visit.page("people/return.html")


@router.post("/me")
async def open_old_link(visit: Visit, link: Annotated[str, Form()] = "") -> Response:
    """Only its key is used: the address in it is dead, or someone else's by now."""
    if found := _LINK.search(link):
        return visit.redirect(f"{visit.root}/{found[1]}")
    problem = " ".join(sentences(visit.words, Refused("not-a-hall-link")))
    return visit.page("people/return.html", 422, problem=problem, typed=link)


@router.get("/me/{key}")
async def sign_in_page(key: str, visit: Visit, to: str = "") -> Response:
    """It changes nothing, because chat programs fetch a link to draw its preview."""
    store, me = visit.hall.store, visit.person
    owner = await asyncio.to_thread(store.people.of_key, key)
    if owner is None:
        table = _TABLE.fullmatch(to)
        if not (table and await visit.seats_at(table[1])):
            raise Refused("no-such-personal-link")
    if owner is None or owner.id == me.id:
        return visit.redirect(_destination(visit, to))
    library = visit.connection.app.state.library
    tables = {held.table for held, _ in await asyncio.to_thread(store.keys.held_by, visit.guest)}
    files = await asyncio.to_thread(library.count, me.ids)
    return visit.page(
        "people/sign_in.html",
        owner=owner,
        tables=len(tables),
        files=files,
        mergeable=bool(tables or files) and await asyncio.to_thread(store.people.can_merge, me.id),
    )


@router.post("/me/{key}")
async def sign_in(key: str, visit: Visit, to: str = "", merge: Annotated[bool, Form()] = False) -> Response:
    await visit.hall.run_on_writer(visit.hall.store.people.sign_in, visit.guest, key, merge)
    visit.disconnect(visit.person)
    return visit.redirect(_destination(visit, to))


@router.get("/host/{key}")
async def operator_sign_in(key: str, visit: Visit) -> Response:
    """Where the command sends the browser. One that was invited may be a friend's, so it is asked."""
    hall, me = visit.hall, visit.person
    invited = not me.operator and await asyncio.to_thread(hall.store.keys.is_invited, visit.guest)
    if invited and hall.is_host_key(key):
        single_use = await hall.run_on_writer(hall.store.people.new_sign_in_key, OPERATOR)
        return visit.redirect(f"{visit.root}/me/{single_use}")
    await hall.sign_in_operator(visit.guest, key)
    return visit.redirect(f"{visit.root}/")


def _destination(visit: Visitor, to: str) -> str:
    return visit.root + (to if _TABLE.fullmatch(to) else "/")
