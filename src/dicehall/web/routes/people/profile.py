"""A person's name, settings and personal link."""

from typing import Annotated

from fastapi import APIRouter, Form
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.tables.seats import one_line
from dicehall.tables.storage.text import NAME_LIMIT
from dicehall.web.deps import Visit
from dicehall.web.json_body import Text
from dicehall.web.people.links import link_page
from dicehall.web.people.settings import cookie_name, is_choice

router = APIRouter()


@router.post("/settings")
async def choose_setting(name: Text, choice: Text, visit: Visit) -> Response:
    """A stranger's choice adds no row. Safari keeps a cookie that the server sets, unlike a script's."""
    if not is_choice(name, choice):
        raise Refused("no-such-setting")
    if not visit.person.id:
        return visit.set_cookie(JSONResponse({}), cookie_name(name), choice)
    await visit.update_person(settings={name: choice})
    return JSONResponse({})


@router.get("/profile")
async def profile_page(visit: Visit) -> Response:
    return visit.with_cookie(visit.page("people/profile.html", name_limit=NAME_LIMIT))


@router.post("/profile/name")
async def rename(visit: Visit, name: Annotated[str, Form()] = "") -> Response:
    await visit.update_person(one_line(name, NAME_LIMIT), member=True)
    return visit.redirect(f"{visit.root}/profile")


@router.post("/profile/link")
async def new_link(visit: Visit) -> Response:
    await visit.enrol()
    key = await visit.hall.run_on_writer(visit.hall.store.people.new_link, visit.person.id)
    return link_page(visit, visit.person, key)


@router.post("/profile/replace")
async def replace_links(visit: Visit) -> Response:
    key = await visit.hall.run_on_writer(visit.hall.store.people.replace_links, visit.person.id, visit.guest)
    visit.disconnect(visit.person)
    return link_page(visit, visit.person, key)


@router.post("/profile/sign-out")
async def sign_out(visit: Visit) -> Response:
    if not visit.person.has_link:
        raise Refused("link-before-leaving")
    await visit.hall.run_on_writer(visit.hall.store.people.sign_out, visit.guest)
    visit.disconnect(visit.person)
    return visit.redirect(f"{visit.root}/me")
