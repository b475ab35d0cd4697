"""Compressing a page, which each route must ask for."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.types import Receive, Scope, Send


class _Compressed(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await GZipMiddleware(super().__call__, compresslevel=6)(scope, receive, send)


def compressed(page: Response, *, unless: object = False) -> Response:
    """Only for a page that holds no secret: no key, no file's id, and nothing that a seat alone may know.

    Beside a secret, text that a rival chose would make the page shorter when it guessed right, and lengths
    show through TLS (BREACH). That is why the whole application has no such middleware.
    """
    if unless:
        return page
    answer = _Compressed(page.body, page.status_code)
    answer.raw_headers = page.raw_headers
    return answer
