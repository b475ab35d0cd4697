"""How large a request's body may be."""

import re

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dicehall.engine import Refused
from dicehall.tables.limits import Limits
from dicehall.web.errors import RefusedBody, answer

_BYTES = {"KB": 2**10, "MB": 2**20}
_BRINGS_A_FILE = re.compile(
    r"/games/[^/]+/new(/values)?|/api/tables|/lab/(jobs|values)|/workshop/(preview|[^/]+/(edit|import))"
    r"|/tables/[^/]+/[^/]+/onward"
)
_BRINGS_A_PICTURE = re.compile(r"/(tables/[^/]+|workshop)/[^/]+/pictures|/tables/[^/]+/[^/]+/characters")


class BodyLimitMiddleware:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self.app, self.limits = app, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        size, unit = self._limit(scope["path"].removeprefix(scope["root_path"]))
        left, refusal = size * _BYTES[unit], Refused("body-too-large", size=size, unit=unit)

        async def receive_counted() -> Message:
            """A body sent in chunks declares no length."""
            nonlocal left
            message = await receive()
            left -= len(message.get("body", b""))
            if left < 0:
                raise RefusedBody(refusal)
            return message

        declared = Headers(scope=scope).get("content-length", "")
        if declared.isdecimal() and int(declared) > left:
            return await answer(HTTPConnection(scope), refusal)(scope, receive, send)
        return await self.app(scope, receive_counted, send)

    def _limit(self, path: str) -> tuple[int, str]:
        if path == "/restore":
            return self.limits.restore_mb, "MB"
        if path == "/workshop/upload":  # It may be a file with all its pictures.
            return self.limits.upload_mb + self.limits.pictures_held_mb, "MB"
        if _BRINGS_A_PICTURE.fullmatch(path):
            return self.limits.picture_mb, "MB"
        if _BRINGS_A_FILE.fullmatch(path):
            return self.limits.upload_mb, "MB"
        return self.limits.body_kb, "KB"
