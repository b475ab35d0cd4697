"""How fast a visitor may ask, and how many sockets may be open.

Everyone behind a tunnel has the same network address, so visitors are told apart by their cookie or key.
Those cost nothing to invent, so new ones also draw on an allowance that their address shares. A flood can
then delay newcomers, but not those who are already here, nor the operator.
"""

from collections import Counter, OrderedDict
from time import monotonic

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dicehall.engine import Refused
from dicehall.tables.limits import Limits
from dicehall.web.deps import COOKIE, Visitor
from dicehall.web.errors import answer, sentences
from dicehall.web.live.messages import Refusal, encode

BURST_SECONDS = 10
"""How much of an allowance can be saved up, and spent at once."""
MAX_TRACKED = 50_000


class Allowance:
    """A token bucket."""

    __slots__ = ("left", "rate", "since")

    def __init__(self, rate: int) -> None:
        self.rate, self.left, self.since = rate, float(rate * BURST_SECONDS), monotonic()

    def spend(self) -> bool:
        now = monotonic()
        self.left = min(self.left + (now - self.since) * self.rate, self.rate * BURST_SECONDS)
        self.since = now
        if self.left < 1:
            return False
        self.left -= 1
        return True


class Allowances(OrderedDict[int, Allowance]):
    """One for each name, forgetting those that have been quiet for longest."""

    def spend(self, name: int, rate: int) -> bool:
        if name not in self:
            self[name] = Allowance(rate)
            if len(self) > MAX_TRACKED:
                self.popitem(last=False)
        self.move_to_end(name)
        return self[name].spend()


class ThrottleMiddleware:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self.app, self.limits = app, limits
        self._visitors, self._newcomers = Allowances(), Allowances()
        self._sockets: Counter[int] = Counter()
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        connection = HTTPConnection(scope)
        address = connection.client and connection.client.host
        given = connection.headers.get("authorization") or connection.cookies.get(COOKIE)
        # A first visit has neither, and its link is all that sets it apart.
        name = hash(given or (address, scope["path"]))
        admitted = (
            name in self._visitors
            or self._newcomers.spend(hash(address), self.limits.newcomers)
            or await _is_operator(connection)
        )
        if not (admitted and self._visitors.spend(name, self.limits.requests)):
            refusal = Refused("too-many-requests")
        elif scope["type"] == "http":
            return await self.app(scope, receive, send)
        elif await self._has_room(name, connection):
            return await self._hold_socket(name, connection, receive, send)
        else:
            refusal = Refused("too-many-sockets")
        return await answer(connection, refusal)(scope, receive, send)

    async def _has_room(self, name: int, connection: HTTPConnection) -> bool:
        room = self._open < self.limits.sockets or await _is_operator(connection)
        return room and self._sockets[name] < self.limits.sockets_each

    async def _hold_socket(self, name: int, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        allowance = Allowance(self.limits.messages)

        async def receive_paced() -> Message:
            while (message := await receive())["type"] == "websocket.receive" and not allowance.spend():
                reasons = sentences(Visitor(connection).words, Refused("too-many-messages"))
                try:
                    await send(
                        {"type": "websocket.send", "text": encode(Refusal(" ".join(reasons))).decode()}
                    )
                except OSError:  # It has gone, leaving its messages behind.
                    return {"type": "websocket.disconnect", "code": 1006}
            return message

        self._open += 1
        self._sockets[name] += 1
        try:
            await self.app(connection.scope, receive_paced, send)
        finally:
            self._open -= 1
            self._sockets[name] -= 1
            if not self._sockets[name]:
                del self._sockets[name]


async def _is_operator(connection: HTTPConnection) -> bool:
    return COOKIE in connection.cookies and await Visitor(connection).is_operator()
