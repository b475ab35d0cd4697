import asyncio

import pytest
from typer.testing import CliRunner

from dicehall.cli import app
from dicehall.tables.hall import Hall
from tests.tables.test_hall import wander


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.mark.anyio
async def test_a_table_moves_between_two_open_halls(tmp_path):
    old, new, file = Hall(tmp_path / "old"), Hall(tmp_path / "new"), tmp_path / "Źródło.dicehall"
    table = (await old.open_table("delve", ["human"], {"generate": {}, "seed": 2})).table
    await wander(table, 12)
    await new.sign_in_operator("operator", new.host_key)
    id = table.setup.id

    listed = run("export", "--data", tmp_path / "old")
    assert (listed.exit_code, listed.stdout.split()[0]) == (2, id)
    assert (
        run("export", f"http://localhost/tables/{id}/0", "-o", file, "--data", tmp_path / "old").exit_code
        == 0
    )
    restored = run("restore", file, "--data", tmp_path / "new")

    held = new.store.keys.unlock(restored.stdout.split("/join/")[1].strip())
    moved = await new.table(held.table)
    assert [each for each, _ in new.store.keys.held_by("operator")] == [held]
    assert moved.position.checkpoint == table.position.checkpoint
    assert await moved.log(moved.position, 0) == await table.log(table.position, 0)
    await asyncio.gather(old.close(), new.close())


@pytest.mark.anyio
async def test_each_mistake_is_named_and_no_file_is_written_over(tmp_path):
    hall, kept = Hall(tmp_path), tmp_path / "kept"
    id = (await hall.open_table("delve", ["human"], {})).table.setup.id
    await hall.close()
    kept.write_text("precious")
    for arguments, cause in (
        (["export", id, "-o", kept], "is already there"),
        (["export", id, "-o", tmp_path / "no/folder"], "cannot be written"),
        (["export", "nonsense"], "no such table"),
        (["restore", kept], "not a table’s file"),
        (["restore", tmp_path / "missing"], "cannot be read"),
    ):
        result = run(*arguments, "--data", tmp_path)
        assert (result.exit_code, cause in result.stderr) == (2, True), arguments
    assert "no tables are saved" in run("export", "--data", tmp_path / "empty").stderr
    assert (kept.read_text(), (tmp_path / "empty").exists()) == ("precious", False)
