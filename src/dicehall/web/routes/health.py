"""For a monitor or a container's health check. Anyone may ask, so it says nothing of what the hall holds."""

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse

from dicehall.engine import Refused

router = APIRouter()


@router.get("/health")
@router.head("/health", include_in_schema=False)
def health(request: Request) -> JSONResponse:
    try:
        with request.app.state.hall.store.database.reading() as db:
            db.exec_driver_sql("SELECT 1 FROM tables LIMIT 1").all()
    except Refused:
        return JSONResponse({"status": "failing"}, 503)
    return JSONResponse({"status": "ok"})
