"""Who is this person, and what may they do? Nothing here goes by where a request came from."""

import asyncio
import re

from starlette.requests import HTTPConnection

from dicehall.tables.storage.people import People, Person
from dicehall.web.addresses import Addresses

COOKIE = "dicehall_guest"
_NOBODY = Person()


async def identify(connection: HTTPConnection) -> Person:
    """By a browser's cookie or, when a program opens a table, its key. It writes nothing."""
    if not hasattr(connection.state, "person"):
        people: People = connection.app.state.hall.store.people
        found, opening = None, connection.scope["path"] == f"{connection.app.state.addresses.root}/api/tables"
        if opening and (key := bearer_of(connection)):
            found = await asyncio.to_thread(people.of_key, key, lasting=True)
        elif cookie := cookie_of(connection):
            found = await asyncio.to_thread(people.of_browser, cookie)
        connection.state.person = found or _NOBODY
    return identified(connection)


def identified(connection: HTTPConnection) -> Person:
    """What `identify` found. A request that is refused before then is nobody's."""
    return getattr(connection.state, "person", _NOBODY)


def is_admitted(person: Person, addresses: Addresses) -> bool:
    """Whether they may open tables, and use the workshop and the lab."""
    return person.member or addresses.open_to_all or not addresses.exposed


def cookie_of(connection: HTTPConnection) -> str:
    cookie = connection.cookies.get(COOKIE, "")
    return cookie if re.fullmatch(r"[\w-]{32}", cookie, re.ASCII) else ""


def bearer_of(connection: HTTPConnection) -> str:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""
