"""A page that was open while the hall was upgraded must load the new scripts before it plays on."""

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

OUTDATED = 4000
"""The code with which its socket is closed. `static/table/line.js` then reloads the page."""


class VersionMiddleware:
    def __init__(self, app: ASGIApp, version: str) -> None:
        self.app, self.version = app, version

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            socket = WebSocket(scope, receive, send)
            if socket.query_params.get("version", self.version) != self.version:
                await socket.accept()  # A refused handshake tells a page nothing.
                return await socket.close(OUTDATED)
        return await self.app(scope, receive, send)
