"""What a hall that the internet can reach lets a stranger ask for: only what is listed here."""

import asyncio
import re

from starlette.requests import HTTPConnection
from starlette.routing import compile_path

from dicehall.engine import Refused
from dicehall.web.people.identity import cookie_of, identify, is_admitted

PUBLIC = (
    "/static/{path:path}",
    "/games/{game}/static/{path:path}",
    "/v/{version}/static/{path:path}",
    "/v/{version}/games/{game}/static/{path:path}",
    "/games/{game}/rules",
    "/workshop/schemas/{kind}.json",
    "/health",
    "/manifest.webmanifest",
    "/service-worker.js",
    "/app",
    "/settings",
    "/me",
    # These ask for a key of their own.
    "/me/{key}",
    "/join/{key}",
    "/host/{key}",
    "/api/tables/{id}",
    "/api/tables/{id}/moves",
    "/tables/{id}/{place}/live",
    "/pictures/{name}",
    "/pictures/{name}/part/{cells}",
)

_PUBLIC = [compile_path(path)[0] for path in PUBLIC]
# `next` sets up another game, and lists the library for it.
_WATCHING = re.compile(r"/tables/([^/]+)/watch(/(?!next$).*)?")


async def require_admission(connection: HTTPConnection) -> None:
    state = connection.app.state
    path = connection.scope["path"].removeprefix(state.addresses.root)
    if any(pattern.fullmatch(path) for pattern in _PUBLIC):
        return
    if is_admitted(await identify(connection), state.addresses):
        return
    watching, guest = _WATCHING.fullmatch(path), cookie_of(connection)
    if not (watching and await asyncio.to_thread(state.hall.store.keys.held_by, guest, watching[1])):
        raise Refused("by-invitation")
