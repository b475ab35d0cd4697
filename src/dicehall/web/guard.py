"""What every request must pass, and the headers that every answer carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from dicehall.display.words import words_for

_HOSTS = ("localhost", "127.0.0.1")

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    """Any site open in the host's browser can send requests to loopback, so Host and Origin are checked."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and (fault := _fault(Headers(scope=scope))):
            app = PlainTextResponse(words_for()(fault), 403) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_guarded)


def _fault(headers: Headers) -> str | None:
    host, origin = headers.get("host", ""), headers.get("origin")
    if host.partition(":")[0].lower() not in _HOSTS:
        return "wrong-host"
    if origin is not None and origin.partition("://")[2] != host:
        return "wrong-origin"
    return None
