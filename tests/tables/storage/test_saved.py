"""What any release has saved, every later one opens. Never regenerate `saved/`: `make.py` only adds to it."""

import shutil
from pathlib import Path

import pytest

from dicehall.tables import seats
from dicehall.tables.hall import Hall
from dicehall.tables.replay import Replay
from dicehall.tables.storage import archive
from dicehall.tables.storage.database import FILE_NAME
from tests.tables.test_hall import sql

pytestmark = pytest.mark.anyio

SAVED = Path(__file__).parent / "saved"


def each(pattern):
    return pytest.mark.parametrize("saved", sorted(SAVED.glob(pattern)), ids=lambda path: path.stem)


async def whole_log(table, seat):
    pages = [await table.log(table.position, seat)]
    while pages[0].cursor:
        pages.insert(0, await table.log(table.position, seat, pages[0].cursor))
    return [entry for page in pages for entry in page.entries]


async def draw_replay_and_play_on(hall, id):
    await hall._bots.close()  # The position must hold still.
    table = await hall.table(id)
    position, presenter = table.position, table.manifest.present("en")
    for seat in (*table.people, None):
        view, moves, _ = position.observe(seat)
        assert presenter.regions(view, moves, "/t")
        beats = [presenter.line(view, event) for _, event in await whole_log(table, seat)]
        assert beats
        assert all(beat.text or beat.heading or beat.cues for beat in beats)
    replay = Replay(table, "all" if position.state.outcome else 0)
    frames = [replay.frame(place) for place in range(len(replay))]
    for frame in (frames[0], frames[len(frames) // 2]):
        assert presenter.regions(*frame, "/t")
    if position.state.outcome:
        assert frames[-1].view == position.state.revealed()
        return table
    assert frames[-1].view == position.observe(0).view
    seat = position.state.to_act()[0]
    if table.meta.occupants[seat].stand_in:
        await seats.stand_in(table, seat, False)
    after = await table.submit(seat, position.counter(seat).step, position.observe(seat).moves[0].id)
    assert hall.read(id)[1].checkpoint.number == after.checkpoint.number == position.checkpoint.number + 1
    return table


@each("*.sqlite3")
async def test_every_table_of_a_saved_database_opens(saved, tmp_path):
    shutil.copy(saved, tmp_path / FILE_NAME)
    hall, ids = Hall(tmp_path), sql(tmp_path, "SELECT id FROM tables")
    assert len(ids) > 10
    for (id,) in ids:
        await draw_replay_and_play_on(hall, id)
    await hall.close()


@each(f"*{archive.SUFFIX}")
async def test_an_exported_table_opens_with_its_names_and_chat(saved, hall):
    id, _ = archive.restore_table(hall.store, saved.read_bytes(), 1)
    table = await draw_replay_and_play_on(hall, id)
    assert [occupant.name for occupant in table.meta.occupants] == ["Силач", "Źródło"]
    assert "Šperhák <script>" in [message.text for message in table.chat]
