"""A refusal as a status and a sentence: JSON for programs, and a page for people."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response

from dicehall.engine import Refused
from dicehall.engine.decoding import Damaged
from dicehall.i18n.messages import Words
from dicehall.tables.storage.records import Access
from dicehall.web.deps import Visitor

_STATUS = {
    "no-key": 401,
    "wrong-key": 403,
    "only-watching": 403,
    "not-your-table": 403,
    "not-host": 403,
    "only-gm": 403,
    "not-your-roll": 403,
    "not-operator": 403,
    "by-invitation": 403,
    "ask-the-operator": 403,
    "needs-consent": 403,
    "link-revoked": 403,
    "still-secret": 403,
    "not-let-in": 403,
    "not-your-file": 403,
    "not-in-library": 404,
    "no-such-link": 404,
    "no-such-personal-link": 404,
    "no-such-person": 404,
    "no-such-picture": 404,
    "no-such-table": 404,
    "no-such-page": 404,
    "lab-no-such-job": 404,
    "stale-step": 409,
    "seat-taken": 409,
    "changed-elsewhere": 409,
    "notes-changed-elsewhere": 409,
    "notes-are-private": 403,
    "table-damaged": 409,
    "nothing-to-repair": 409,
    "body-too-large": 413,
    "too-many-requests": 429,
    "too-many-sockets": 429,
    "lab-enough-jobs": 429,
    "lab-full": 503,
    "too-many-tables": 503,
    "hall-busy": 503,
    "took-too-long": 503,
    "not-saved": 503,
    "library-not-saved": 503,
    "address-not-saved": 503,
    "data-too-new": 503,
    "table-not-upgraded": 503,
    "data-unreadable": 503,
    "backup-not-verified": 503,
    "backups-not-deleted": 503,
}
_PAGES = {"by-invitation": "people/closed.html"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}


class RefusedBody(HTTPException):
    """FastAPI turns anything else that is raised while it reads a body into a bare 400."""

    def __init__(self, refusal: Refused) -> None:
        super().__init__(_STATUS[refusal.key])
        self.refusal = refusal


def install(app: FastAPI) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        return answer(request, error)

    for kind in (Refused, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, handle)


def sentences(words: Words, refusal: Refused) -> list[str]:
    return [reason[0].upper() + reason[1:] + "." * (reason[-1] != "?") for reason in words.explain(refusal)]


def answer(request: HTTPConnection, error: Exception) -> Response:
    visit, refusal = Visitor(request), _refusal(error)
    status = error.status_code if isinstance(error, HTTPException) else _STATUS.get(refusal.key, 422)
    # A reason may quote half a character from the request, which could not be sent back.
    reasons = [
        reason.encode(errors="replace").decode()
        for reason in sentences(getattr(request.state, "words", visit.words), refusal)
    ]
    body = {"error": refusal.key, "detail": " ".join(reasons), "reasons": reasons}
    wants_page = "text/html" in request.headers.get("accept", "")
    if isinstance(refusal, Damaged) and "id" in request.path_params:
        body["address"] = address = f"{visit.address(Access(request.path_params['id'], None))}/damage"
        if wants_page and not request.url.path.endswith("/damage"):
            return RedirectResponse(address, 303)
    if wants_page:
        return visit.page(_PAGES.get(refusal.key, "shared/refused.html"), status, reasons=reasons)
    return JSONResponse(body, status, _HEADERS.get(status))


def _refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, RefusedBody):
        return error.refusal
    if isinstance(error, ClientDisconnect):
        return Refused("upload-broken-off")
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        return Refused("malformed", cause="; ".join(faults))
    assert isinstance(error, HTTPException)
    return Refused("no-such-page") if error.status_code == 404 else Refused("malformed", cause=error.detail)
