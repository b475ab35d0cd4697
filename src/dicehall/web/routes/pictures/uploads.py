"""The body is the picture, and the answer has its id, for a command or an edit to name."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from dicehall.files.pictures import PORTRAIT_SIDE, SIDE_LIMIT, read_picture
from dicehall.tables.storage.pictures import Holder
from dicehall.web.library_access import MyLibrary
from dicehall.web.pictures.access import MyPictures, PictureAccess
from dicehall.web.table_access import CurrentParticipant

router = APIRouter()


@router.post("/tables/{id}/{place}/pictures")
async def bring_to_table(request: Request, me: CurrentParticipant, access: MyPictures) -> Response:
    """A player brings only portraits."""
    side = SIDE_LIMIT if me.seat == me.table.position.state.gm else PORTRAIT_SIDE
    return await _take(request, access, Holder.seat(me.table.setup.id, me.seat), side)


@router.post("/workshop/{id}/pictures")
async def bring_to_file(id: str, request: Request, library: MyLibrary, access: MyPictures) -> Response:
    record = await library.record(id, to_change=True)
    return await _take(request, access, Holder("file", record.id), SIDE_LIMIT)


async def _take(request: Request, access: PictureAccess, holder: Holder, side: int) -> Response:
    data = await request.body()
    picture = await access.visit.work("files").in_process(read_picture, data, side)
    await access.add(holder, [picture])
    return JSONResponse({"picture": picture.id, "width": picture.width, "height": picture.height}, 201)
