"""Pages to print and play."""

import asyncio
import re
from pkgutil import resolve_name
from typing import Literal

from fastapi import APIRouter
from msgspec import Struct
from starlette.responses import Response

from dicehall.catalog import Manifest, manifest
from dicehall.display.printer import Printer
from dicehall.engine import Refused
from dicehall.web.deps import Visit, Visitor
from dicehall.web.library_access import MyLibrary
from dicehall.web.printouts import printouts_of

router = APIRouter()
Paper = Literal["a4", "letter"]
_USES_LETTER = re.compile(r"\w+-(US|CA|MX|PH|CL|CO|VE)\b", re.IGNORECASE)


@router.get("/games/{game}/print/{name}")
async def print_page(
    game: str,
    name: str,
    visit: Visit,
    library_access: MyLibrary,
    content: str = "",
    paper: Paper | None = None,
) -> Response:
    """`content` is the id of built-in content, or of a file in the library."""
    game_manifest = manifest(game)
    printer = _printer(visit, game_manifest, name)
    built_in = await asyncio.to_thread(printer.built_in, name)
    titles = {id: printer.words.text(each.title) for id, each in built_in.items()}
    entries = await library_access.entries(game, "" if content in built_in else content)
    formats = printer.printouts[name].formats
    titles |= {entry.id: entry.title for entry in entries if entry.format in formats}
    if (chosen := content or next(iter(titles), "")) and chosen not in titles:
        raise Refused("other-games-file")
    drawn = built_in.get(chosen) or (chosen and (await library_access.content(chosen, game_manifest))[1])
    return await _page(visit, printer, name, paper, drawn or None, None, titles=titles, chosen=chosen)


@router.get("/tables/{id}/{place}/print/{name}")
async def print_from_table(
    id: str, place: str, name: str, visit: Visit, paper: Paper | None = None
) -> Response:
    table, seat = await visit.seated(id, place)
    printer = _printer(visit, table.manifest, name)
    if not printer.printouts[name].at_table:
        raise Refused("no-such-page")
    return await _page(visit, printer, name, paper, None, table.position.observe(seat).view, titles={})


def _printer(visit: Visitor, game: Manifest, name: str) -> Printer:
    if game.printer is None or name not in printouts_of(game):
        raise Refused("no-such-page")
    printer: Printer = resolve_name(game.printer)(visit.presenter(game))
    return printer


async def _page(
    visit: Visitor,
    printer: Printer,
    name: str,
    paper: Paper | None,
    content: object,
    view: Struct | None,
    **more: object,
) -> Response:
    usual = "letter" if _USES_LETTER.match(visit.connection.headers.get("accept-language", "")) else "a4"
    leaves = await visit.work("pages").in_thread(printer.leaves, name, content, view)
    without = visit.connection.query_params.getlist("without")
    return visit.page(
        "print/print.html",
        game=printer.presenter,
        name=name,
        paper=paper or usual,
        leaves=leaves,
        optional={part: part in without for part in printer.optional_parts(name, content)},
        **more,
    )
