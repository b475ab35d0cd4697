"""When the database cannot take a change, it is refused and nothing is lost."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import Engine, event
from typer.testing import CliRunner

from dicehall.cli import app
from dicehall.tables.storage import archive
from dicehall.tables.storage.database import FILE_NAME
from tests.tables.test_hall import sql
from tests.web.browsers import duel, refusal, until
from tests.web.halls import hall


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return list(db.iterdump())


@contextmanager
def full_disk(folder, size=None):
    """No file of this process can grow, so SQLite meets a real error from the system."""
    resource = pytest.importorskip("resource")
    was = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = (folder / f"{FILE_NAME}-wal").stat().st_size if size is None else size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, was[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, was)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture
def impatient():
    """Waiting for the lock would only slow the test."""

    def hurry(connection, _):
        connection.execute("PRAGMA busy_timeout = 20")

    event.listen(Engine, "connect", hurry)
    yield
    event.remove(Engine, "connect", hurry)


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("fault", [full_disk, locked])
def test_a_move_a_line_and_a_takeback_are_refused_and_can_be_sent_again(tmp_path, fault):
    with hall(tmp_path) as client:
        host, friend = duel(client)
        table = host.table
        position = host.move(table.position.observe(0).moves[0].id)
        step, before, chat = position.counter(0).step, dump(tmp_path), table.chat
        move = {"step": position.counter(1).step, "move": position.observe(1).moves[0].id}
        with friend.socket() as socket:
            with fault(tmp_path):
                socket.send_json(move)
                assert "could not be saved" in until(socket, lambda message: "refused" in message)["refused"]
                assert refusal(host.do("say", text="Силач")) == (503, "not-saved")
                assert refusal(host.do("undo", step=step)) == (503, "not-saved")
                assert refusal(client.post("/api/tables", json={"game": "duel"})) == (503, "not-saved")
                assert host.get(host.page).status_code == 200
            assert (table.position is position, table.chat, dump(tmp_path)) == (True, chat, before)
            assert host.do("undo", step=step).status_code == host.do("say", text="Силач").status_code == 200
        friend.move(move["move"])
        assert client.app.state.hall.read(table.setup.id)[1].state.to_act() == (0,)


def test_a_newer_releases_table_is_refused_at_every_door_and_left_as_it_was(tmp_path):
    with hall(tmp_path) as client:
        host, _ = duel(client)
    sql(tmp_path, "UPDATE tables SET format = format + 1")
    before = (tmp_path / FILE_NAME).read_bytes()
    with hall(tmp_path) as host.client:
        answers = [host.get(host.page), host.get(f"{host.page}/replay"), host.do("say", text="Hello")]
        answers += [host.do("undo", step=1), host.do("export"), host.do("again"), host.do("delete")]
        assert {refusal(answer) for answer in answers} == {(503, "data-too-new")}
        with host.socket() as socket:
            assert "newer Dicehall" in socket.receive_json()["closed"]
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_table_is_exported_on_a_full_disk_and_the_others_are_told(tmp_path):
    with hall(tmp_path) as client:
        host, friend = duel(client)
        table = host.become_operator().table
        with full_disk(tmp_path):
            assert refusal(host.do("say", text="Hello")) == (503, "not-saved")
            exported = host.do("export")
        assert archive.unpacked(exported.content)[1].occupants[1].name == "Źródło"
        assert friend.table.chat[-1].kind == table.chat[-1].kind == "exported"


def test_the_command_exports_from_a_closed_hall_on_a_full_disk(tmp_path, monkeypatch):
    with hall(tmp_path) as client:
        id = duel(client)[0].table.setup.id
    written = []  # The file would go to another disk.
    monkeypatch.setattr(
        "dicehall.cli.export_restore.write_new", lambda path, data, mode: written.append(data)
    )
    with full_disk(tmp_path, size=0):
        result = CliRunner().invoke(app, ["export", id, "--data", str(tmp_path)])
    assert (result.exit_code, result.stderr) == (0, "")
    assert archive.unpacked(written[0])[1].occupants[1].name == "Źródło"
