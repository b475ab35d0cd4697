"""Taking a party on to another campaign."""

import asyncio

from fastapi import APIRouter, Request
from starlette.responses import JSONResponse, Response

from dicehall.display.labels import field_labels
from dicehall.engine import Refused, State
from dicehall.engine.pictures import mentioned_in
from dicehall.tables.continuity.arrivals import decides
from dicehall.tables.continuity.onward import take_on
from dicehall.tables.storage.pictures import Holder
from dicehall.tables.storage.records import Access
from dicehall.web.chosen_file import chosen_file
from dicehall.web.deps import Visit
from dicehall.web.file_names import marks_for
from dicehall.web.library_access import MyLibrary
from dicehall.web.pictures.access import MyPictures
from dicehall.web.pictures.files import furnish_table
from dicehall.web.table_access import CurrentParticipant, Participant

router = APIRouter(prefix="/tables/{id}/{place}/onward")


def _require_say(me: Participant) -> None:
    if not decides(me.table, me.held, me.hosting):
        raise Refused("not-host" if me.table.position.state.gm is None else "only-gm")


@router.get("")
async def onward_page(me: CurrentParticipant, visit: Visit, library_access: MyLibrary) -> Response:
    table, game = me.table, visit.presenter(me.table.manifest)
    continuity = table.manifest.continuing(game)
    _require_say(me)
    entries = await library_access.entries(table.manifest.id)
    return visit.page(
        "seating/onward.html",
        game=game,
        address=visit.address(Access(table.setup.id, me.place)),
        entries=[each for each in entries if each.format in table.manifest.editors and not each.problems],
        fields=continuity.form(table.position.state),
        gone_on=table.meta.rematch_id is not None,
    )


@router.post("")
async def go_onward(
    request: Request, me: CurrentParticipant, visit: Visit, library_access: MyLibrary, pictures: MyPictures
) -> Response:
    table = me.table
    continuity = table.manifest.continuing(visit.presenter(table.manifest))
    _require_say(me)
    async with request.form() as form:
        fields = {name: [value for value in form.getlist(name) if isinstance(value, str)] for name in form}
        content, brought = await chosen_file(library_access, table.manifest, form)
    file = "".join(fields.get("library", []))

    def options(state: State) -> dict[str, object]:
        me.require_keys()
        chosen = continuity.options(state, table.setup.options, fields)
        return visit.options_for(table.manifest, chosen if content is None else chosen | {"content": content})

    with field_labels(visit.words.attributes("setup-field")):
        new = await take_on(table, visit.hall, options, marks_for(file))
    await furnish_table(visit, new.setup.id, brought)
    await pictures.allow(holder := Holder("table", new.setup.id), new.setup.content)
    if brought:  # Furnishing took the portraits and handouts that came along to be out of use.
        await asyncio.to_thread(
            pictures.store.keep, holder, mentioned_in(new.setup.content + new.setup.opening)
        )
    return JSONResponse({"address": visit.address(Access(new.setup.id, me.place))}, 201)
