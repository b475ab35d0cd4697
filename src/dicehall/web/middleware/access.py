"""Every request passes the gate before any route sees it, so a new route is closed until it is listed."""

from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from dicehall.engine import Refused
from dicehall.web.errors import answer
from dicehall.web.people.gate import require_admission
from dicehall.web.people.identity import identify
from dicehall.web.people.sockets import Disconnected, OpenSockets


class AccessMiddleware:
    def __init__(self, app: ASGIApp, sockets: OpenSockets) -> None:
        self.app, self.sockets = app, sockets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        connection = HTTPConnection(scope)
        try:
            await require_admission(connection)
            person = await identify(connection) if scope["type"] == "websocket" else None
        except Refused as refusal:
            return await answer(connection, refusal)(scope, receive, send)
        if person is None:
            return await self.app(scope, receive, send)
        try:
            async with self.sockets.held_by(person.id):
                await self.app(scope, receive, send)
        except Disconnected:
            with suppress(OSError, RuntimeError):  # It had closed already.
                await send({"type": "websocket.close", "code": 1000})
