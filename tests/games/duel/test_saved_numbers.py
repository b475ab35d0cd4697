"""A duel saved when a Master had Life 8 goes on with the numbers that it began with."""

import json

import pytest

from dicehall.games.duel.rules.model.house import USUAL
from dicehall.tables.hall import Hall
from dicehall.tables.storage import archive
from tests.tables.storage.test_saved import SAVED


@pytest.mark.anyio
@pytest.mark.parametrize("file", ["format-1-schema-0003-duel.dicehall", "every-kind/duel.dicehall"])
async def test_a_saved_duel_keeps_its_numbers(tmp_path, file):
    hall = Hall(tmp_path)
    try:
        await hall._bots.close()  # The position must hold still.
        id, _ = archive.restore_table(hall.store, (SAVED / file).read_bytes(), 1000)
        table = await hall.table(id)
        duel, began_with = table.position.state, json.loads(table.setup.opening)["house"]
        assert {name: getattr(duel.house, name) for name in began_with} == began_with
        assert duel.view(0).pieces[0].full_life == began_with["master_life"] != USUAL.master_life
        assert (duel.content.house.master_life, duel.house.beast_sleeps) == (8, 0)
    finally:
        await hall.close()
