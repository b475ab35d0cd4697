"""Only `Table` changes a table, and only once the change is saved."""

import ast
import asyncio
import threading
from pathlib import Path

import pytest

import dicehall
from dicehall.engine import Refused
from dicehall.tables import seats

SOURCE = Path(dicehall.__file__).parent
FIELDS = {"position", "meta", "chat", "reissues", "seat_requests", "gone", "present"}


def assigned_fields(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            target = node.value if isinstance(node, ast.Subscript) else node
            if isinstance(target, ast.Attribute) and target.attr in FIELDS:
                yield ast.unparse(target)


def test_no_other_module_assigns_to_a_tables_fields():
    owner = SOURCE / "tables/table.py"
    assert set(assigned_fields(owner.read_bytes())) == {f"self.{name}" for name in FIELDS}
    others = {path for layer in ("tables", "web", "cli") for path in (SOURCE / layer).rglob("*.py")} - {owner}
    found = [(path.name, target) for path in others for target in assigned_fields(path.read_bytes())]
    assert [(name, target) for name, target in found if target.rpartition(".")[0] != "self"] == []


@pytest.mark.anyio
async def test_a_change_whose_caller_hangs_up_is_still_saved_and_swapped_in(hall):
    table, release = (await hall.open_table("duel", ["human", "human"], {})).table, threading.Event()
    hall._writer.submit(release.wait, 10)
    caller = asyncio.create_task(seats.rename(table, 0, "Ada"))
    while not table._lock.locked():
        await asyncio.sleep(0)
    caller.cancel()
    assert table.meta.occupants[0].name == ""
    release.set()
    await seats.say(table, 0, "Hello", 10)
    assert [each.name for each in table.chat] == ["Ada"]
    assert hall.store.load(table.setup.id).meta == table.meta


@pytest.mark.anyio
async def test_a_change_that_is_not_saved_is_not_swapped_in(hall, monkeypatch):
    table = (await hall.open_table("duel", ["human", "human"], {})).table

    def refuse(*_):
        raise Refused("not-saved", cause="full")

    monkeypatch.setattr(seats, "revoke", refuse)
    was = table.meta
    with pytest.raises(Refused, match="not saved"):
        await seats.reissue(table, lambda: None, 0, name="Ada")
    assert (table.meta, table.chat, table.reissues[0]) == (was, (), 0)
    assert hall.store.load(table.setup.id).meta == was
