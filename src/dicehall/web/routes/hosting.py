"""The operator's page, "Invite over the internet"."""

import asyncio
import re
from typing import Annotated

from fastapi import APIRouter, Depends, Form
from starlette.responses import Response

from dicehall.engine import Refused
from dicehall.web.addresses import LOOPBACK, Addresses, read_public_url
from dicehall.web.deps import Visit, Visitor
from dicehall.web.errors import sentences
from dicehall.web.qr_code import qr_svg

# Each program's command, and the page that says how to get it.
_TUNNELS = {
    "cloudflare": (
        "cloudflared tunnel --url http://127.0.0.1:{port}",
        "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/",
    ),
    "ssh": ("ssh -R 80:127.0.0.1:{port} nokey@localhost.run", "https://localhost.run/docs/"),
    "tailscale": ("tailscale funnel {port}", "https://tailscale.com/download"),
}


async def _operator_only(visit: Visit) -> None:
    if not await visit.is_operator():
        raise Refused("ask-the-operator")


router = APIRouter(prefix="/hosting", dependencies=[Depends(_operator_only)])


@router.get("")
async def hosting_page(visit: Visit) -> Response:
    return _page(visit)


@router.post("")
async def set_address(visit: Visit, address: Annotated[str, Form()] = "") -> Response:
    try:
        public = _pasted(address, visit.addresses)
        await asyncio.to_thread(visit.addresses.remember, visit.connection.app.state.data, public)
    except Refused as refusal:
        return _page(visit, address, " ".join(sentences(visit.words, refusal)))
    return visit.redirect(f"{visit.root}/hosting")


@router.post("/withdraw")
async def withdraw_address(visit: Visit) -> Response:
    await asyncio.to_thread(visit.addresses.remember, visit.connection.app.state.data, None)
    return visit.redirect(f"{visit.root}/hosting?withdrawn")


def _page(visit: Visitor, typed: str = "", problem: str | None = None) -> Response:
    link = visit.link("/") if visit.reach == "public" else None
    port = visit.addresses.port
    return visit.page(
        "home/hosting.html",
        422 if problem else 200,
        link=link,
        qr=link and qr_svg(link),
        tunnels=[(name, command.format(port=port), site) for name, (command, site) in _TUNNELS.items()],
        withdrawn="withdrawn" in visit.connection.query_params,
        typed=typed,
        problem=problem,
    )


def _pasted(text: str, addresses: Addresses) -> str:
    """People paste the whole line that the program printed, or leave out `https://`."""
    if not (text := text.strip()):
        raise Refused("no-address")
    if found := re.search(r"https?://[^\s|]+", text, re.IGNORECASE):
        text = found[0]
    elif re.fullmatch(r"[\w-]+(\.[\w-]+)+\S*", text):
        text = f"https://{text}"
    public, path = read_public_url(text)
    if public.replace("https:", "http:") in map(addresses.direct, LOOPBACK):
        raise Refused("own-address")
    if path not in ("", addresses.root):
        raise Refused("address-has-path", path=path)
    return public
