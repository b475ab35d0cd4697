"""The operator's page, "Invite over the internet", and the tunnel that it starts."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Form
from starlette.responses import JSONResponse, Response

from dicehall.engine import Refused
from dicehall.web.addresses import LOOPBACK, Addresses, is_throwaway, read_public_url
from dicehall.web.deps import Visit, Visitor
from dicehall.web.errors import sentences
from dicehall.web.qr_code import qr_svg
from dicehall.web.tunnel.programs import PROGRAMS
from dicehall.web.tunnel.supervisor import TunnelSupervisor


async def _operator_only(visit: Visit) -> None:
    if not await visit.is_operator():
        raise Refused("ask-the-operator")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.tunnel = tunnel = TunnelSupervisor(app.state.data, app.state.addresses)
    await tunnel.resume()
    yield
    await tunnel.stop()


router = APIRouter(prefix="/hosting", dependencies=[Depends(_operator_only)], lifespan=_lifespan)


@router.get("")
async def hosting_page(visit: Visit) -> Response:
    return _page(visit)


@router.post("")
async def set_address(visit: Visit, address: Annotated[str, Form()] = "") -> Response:
    try:
        await _tunnel(visit).use_own(_pasted(address, visit.addresses))
    except Refused as refusal:
        return _page(visit, address, " ".join(sentences(visit.words, refusal)))
    return visit.redirect(f"{visit.root}/hosting")


@router.post("/withdraw")
async def withdraw_address(visit: Visit) -> Response:
    await _tunnel(visit).withdraw()
    return visit.redirect(f"{visit.root}/hosting?withdrawn")


@router.get("/tunnel")
async def tunnel_state(visit: Visit) -> Response:
    return JSONResponse(_tunnel(visit).report(visit.words))


@router.post("/tunnel")
async def start_tunnel(visit: Visit, program: Annotated[str, Form()] = "") -> Response:
    await _tunnel(visit).start(program or None)
    if "text/html" in visit.connection.headers.get("accept", ""):
        return visit.redirect(f"{visit.root}/hosting")
    return await tunnel_state(visit)


def _tunnel(visit: Visitor) -> TunnelSupervisor:
    tunnel: TunnelSupervisor = visit.connection.app.state.tunnel
    return tunnel


def _page(visit: Visitor, typed: str = "", problem: str | None = None) -> Response:
    link = visit.link("/") if visit.reach == "public" else None
    port, tunnel = visit.addresses.port, _tunnel(visit)
    return visit.page(
        "home/hosting.html",
        422 if problem else 200,
        link=link,
        qr=link and qr_svg(link),
        throwaway=is_throwaway(visit.addresses.public or ""),
        tunnel=tunnel.report(visit.words),
        tunnels=[(name, each.by_hand.format(port=port), each.site) for name, each in PROGRAMS.items()],
        preferred_tunnel=tunnel.preferred(),
        own_tunnel=visit.addresses.own_tunnel,
        withdrawn="withdrawn" in visit.connection.query_params and tunnel.status.state == "off",
        typed=typed,
        problem=problem,
    )


def _pasted(text: str, addresses: Addresses) -> str:
    """People paste a whole line or all that the program printed, or leave out `https://`."""
    if not (text := text.strip()):
        raise Refused("no-address")
    # A field of one line joins what is pasted, so a tunnel's address may run into the next line.
    known = r"https://(?!api\.)[a-z\d.-]+?\.(?:trycloudflare\.com|lhr\.life|ts\.net)(?![.-])(?::\d+)?"
    links = re.findall(r"https?://[^\s|]+", text, re.IGNORECASE)
    if text not in links and (announced := re.findall(known, text)):
        text = announced[-1]
    elif len(set(links)) > 1:
        raise Refused("several-addresses")
    elif links:
        text = links[0]
    elif re.fullmatch(r"[\w-]+(\.[\w-]+)+\S*", text):
        text = f"https://{text}"
    public, path = read_public_url(text)
    if public.replace("https:", "http:") in map(addresses.direct, LOOPBACK):
        raise Refused("own-address")
    if path not in ("", addresses.root):
        raise Refused("address-has-path", path=path)
    return public
