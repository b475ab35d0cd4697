"""A picture that is not this visitor's to see is refused just as one that does not exist."""

import asyncio
from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request
from starlette.responses import Response

from dicehall.display.pictures import Cutout
from dicehall.engine import Refused
from dicehall.engine.pictures import is_picture
from dicehall.files.pictures import MEDIA_TYPE
from dicehall.web.pictures.access import MyPictures

router = APIRouter(prefix="/pictures/{name}")

_TAG = '"1"'
"""An address never means other pixels, so one tag does for all."""
_HEADERS = {"ETag": _TAG, "Cache-Control": "private, no-cache", "Vary": "Cookie"}
"""A browser asks each time, so an undo or a revoked link takes a picture back. No proxy may keep one."""


@router.get("")
async def whole(name: str, request: Request, access: MyPictures, small: bool = False) -> Response:
    if not (is_picture(name) and await access.source_of(name)):
        raise Refused("no-such-picture")
    return await _answer(request, lambda: asyncio.to_thread(access.store.body, name, small))


@router.get("/part/{cells}")
async def part(name: str, cells: str, request: Request, access: MyPictures) -> Response:
    try:
        cutout = Cutout.parse(name, cells)
    except ValueError:
        raise Refused("no-such-picture") from None
    if (id := await access.uncovered(cutout)) is None:
        raise Refused("no-such-picture")
    return await _answer(request, lambda: request.app.state.cutter.cut(id, cutout))


async def _answer(request: Request, body: Callable[[], Awaitable[bytes]]) -> Response:
    if _TAG in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=_HEADERS)
    return Response(await body(), media_type=MEDIA_TYPE, headers=_HEADERS)
