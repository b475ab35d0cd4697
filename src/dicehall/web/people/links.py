"""Showing a personal link. It is stored hashed, so this is the only time that it can be seen."""

from starlette.responses import Response

from dicehall.tables.storage.people import Person
from dicehall.web.deps import Visitor
from dicehall.web.qr_code import qr_svg


def link_page(visit: Visitor, owner: Person, key: str) -> Response:
    link = visit.link(f"/me/{key}")
    return visit.with_cookie(
        visit.page("people/link.html", owner=owner, link=link, qr=qr_svg(link), reach=visit.reach)
    )
