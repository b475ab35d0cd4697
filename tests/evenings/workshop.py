"""The GM's file during a random evening: it is saved to, edited, and updated from."""

import re

from msgspec.structs import asdict

from dicehall.workshop.reading import read
from dicehall.workshop.revising import format_of
from tests.evenings.edits import edited


def _form(html):
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))
    return fields, re.findall(r'name="take" value="(\w+)"( checked)?', html)


def _as_played(state):
    """Without the copy that a table keeps of what it began with."""
    return asdict(state.content) | {"original": None}


async def _carry_out(evening, action):
    """Returns the file's id, unless the table has to wait. Now and then the GM changes a tick."""
    table, gm = evening.table, evening.state.gm
    browser, address = evening.browsers[gm], f"/tables/{table.setup.id}/{gm}/workshop/{action}"
    preview = await browser.get(address)
    assert preview.is_success, preview.text
    fields, rows = _form(preview.text)
    take = [key for key, ticked in rows if bool(ticked) != (evening.random.random() < 0.15)]
    before = table.position
    answer = await browser.request("POST", address, data=fields | {"take": take})
    if not answer.is_success:
        assert before.checkpoint.pending_roll or action == "update", answer.text
        assert 'role="alert"' in answer.text.partition("<main")[2]
        assert table.position is before
        return None
    if action == "save":
        assert _as_played(table.position.state) == _as_played(before.state)
        assert all(table.position.counter(n) == before.counter(n) for n in (*table.people, None) if n != gm)
    return re.search(r'/workshop/(\w{24})"', answer.text)[1]


async def _offered(evening):
    gm = evening.state.gm
    html = (await evening.browsers[gm].get(f"/tables/{evening.table.setup.id}/{gm}/workshop/update")).text
    return [key for key, ticked in _form(html)[1] if ticked]


async def save_back(evening):
    """The file stays sound, and has no more for the table than it had."""
    if not (evening.parts.comparison and evening.state.gm in evening.present()):
        return None
    offered = await _offered(evening)
    if id := await _carry_out(evening, "save"):
        assert not read(_text_of(evening, id), evening.parts.id, format_of(evening.parts)).report.problems
        assert offered or not await _offered(evening)
    return id


def _text_of(evening, id):
    return (evening.folder / "library" / f"{id}.yaml").read_text(encoding="utf-8")


async def update_from_an_edited_file(evening):
    if evening.state.outcome is not None or not (id := await save_back(evening)):
        return False
    text = edited(_text_of(evening, id), evening.parts.id, format_of(evening.parts), evening.random)
    (evening.folder / "library" / f"{id}.yaml").write_text(text, encoding="utf-8")
    return await _carry_out(evening, "update")
