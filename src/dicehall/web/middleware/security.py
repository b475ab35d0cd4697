"""What every request must pass, and the headers that every answer carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from dicehall.engine import Refused
from dicehall.i18n.messages import words_for
from dicehall.web.addresses import Addresses
from dicehall.web.errors import sentences
from dicehall.web.people.settings import language_of

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    # A path may hold a key, so none is passed on. With `no-referrer`, forms would send `Origin: null`.
    "Referrer-Policy": "strict-origin",
}
_PRIVATE = "no-store, no-transform"
"""A tunnel must not compress what the hall would not: see `assets/pages.py`."""


class SecurityMiddleware:
    """Any site open in the host's browser can send requests to loopback, so Host and Origin are checked."""

    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self.app, self.addresses = app, addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else _PRIVATE)
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and (refusal := self._fault(Headers(scope=scope))):
            # Plain text, because a page's stylesheet would be refused too.
            text = " ".join(sentences(words_for(language_of(HTTPConnection(scope))), refusal))
            app = PlainTextResponse(text, 403) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_guarded)

    def _fault(self, headers: Headers) -> Refused | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self.addresses.allows_host(host):
            return Refused("unknown-host")
        if origin is not None and not self.addresses.allows_origin(origin, host):
            return Refused("unknown-origin")
        return None
