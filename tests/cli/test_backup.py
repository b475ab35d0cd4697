import asyncio
import errno
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from dicehall.tables.hall import Hall
from dicehall.tables.storage import hall_backup
from dicehall.tables.storage.database import FILE_NAME, Database
from tests.cli.test_export_restore import run
from tests.tables.test_hall import wander

FILES = {"library/a.yaml": "name: Źródło", "library/a.card": "{}", "backups/b.dicehall": "b", "key.pem": "k"}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.name != "lock"
    }


@pytest.fixture
def data(tmp_path):
    Database(folder := tmp_path / "Моя síň").close()
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def saved(data, tmp_path):
    assert run("backup", "--data", data, "-o", tmp_path).exit_code == 0
    (file,) = tmp_path.glob("dicehall-*.zip")
    return file


@pytest.mark.anyio
async def test_a_hall_saved_during_play_comes_back_whole(data, tmp_path):
    hall, file, new = Hall(data), tmp_path / "hall.zip", tmp_path / "new"
    table = (await hall.open_table("delve", ["human"], {"generate": {}, "seed": 2})).table
    await wander(table, 6)
    os.utime(data / "library/a.yaml", (1000, 1000))
    seen = [table.position.checkpoint]
    saving = asyncio.create_task(asyncio.to_thread(hall_backup.back_up_hall, data, file))
    for _ in range(6):
        await wander(table, 1)
        seen.append(table.position.checkpoint)
    await saving
    refused = run("restore-hall", file, "--data", data, "--replace")
    await hall.close()
    assert (refused.exit_code, list(data.glob("replaced-*"))) == (2, [])

    assert run("restore-hall", file, "--data", new).exit_code == 0
    assert {name: contents(new)[name].decode() for name in FILES} == FILES
    assert (new / "library/a.yaml").stat().st_mtime == 1000
    assert os.name == "nt" or {path.stat().st_mode & 0o777 for path in (file, new / "key.pem")} == {0o600}
    restored = Hall(new)
    assert (await restored.table(table.setup.id)).position.checkpoint in seen
    assert not restored.store.database.was_emptied
    await restored.close()


def test_a_backup_that_was_unpacked_and_zipped_again_in_its_folder_comes_back(saved, tmp_path):
    with ZipFile(saved) as source, ZipFile(again := tmp_path / "again.zip", "w") as archive:
        for name in source.namelist():
            archive.writestr(f"__MACOSX/Síň/._{name}", "")
            archive.writestr(f"Síň/{name}", source.read(name))
    assert run("restore-hall", again, "--data", new := tmp_path / "new").exit_code == 0
    assert {name: contents(new)[name].decode() for name in FILES} == FILES


def test_files_that_change_meanwhile_are_saved_as_of_one_moment(data, tmp_path, monkeypatch):
    copy = hall_backup._copy_database

    def copy_and_edit(*paths):
        copy(*paths)
        if (data / "library/a.card").exists():
            (data / "library/a.card").rename(data / "library/c.card")
            (data / "key.pem").write_text("newer")

    monkeypatch.setattr(hall_backup, "_copy_database", copy_and_edit)
    hall_backup.back_up_hall(data, tmp_path / "hall.zip")
    with ZipFile(tmp_path / "hall.zip") as archive:
        assert [name for name in archive.namelist() if name.endswith(".card")] == ["library/c.card"]
        assert archive.read("key.pem") == b"newer"


def test_a_hall_is_replaced_only_on_request_and_is_kept(data, saved, tmp_path):
    (data / "key.pem").write_text("later")
    before = contents(data)
    refused = run("restore-hall", saved, "--data", data)
    assert (refused.exit_code, "--replace" in refused.stderr, contents(data)) == (2, True, before)

    done = run("restore-hall", saved, "--data", data, "--replace")
    (aside,) = data.glob("replaced-*")
    assert (contents(aside), str(aside) in done.stdout, (data / "key.pem").read_text()) == (before, True, "k")
    assert "other files" in run("restore-hall", saved, "--data", tmp_path, "--replace").stderr


def test_a_restore_that_fails_half_way_puts_everything_back(data, saved, monkeypatch):
    (data / "key.pem").write_text("later")
    before, rename = contents(data), Path.rename

    def failing(path, target):
        if path.name == FILE_NAME and path.parent.name.startswith(".dicehall-"):
            raise OSError(errno.EIO, "Input/output error")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    assert "Input/output" in run("restore-hall", saved, "--data", data, "--replace").stderr
    assert contents(data) == before


def test_a_bad_backup_changes_nothing(data, saved, tmp_path):
    with ZipFile(saved) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}

    def changed(name, part):
        with ZipFile(file := tmp_path / "changed.zip", "w") as archive:
            for each, value in (parts | {name: part}).items():
                if value is not None:
                    archive.writestr(each, value)
        return file.read_bytes()

    with closing(sqlite3.connect(newer := shutil.copy(data / FILE_NAME, tmp_path))) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before, bad = contents(data), tmp_path / "bad.zip"
    for written, cause in (
        (b"", "is damaged"),
        (saved.read_bytes()[:-40], "is damaged"),
        (changed("key.pem", b"flipped").replace(b"flipped", b"flopped"), "is damaged"),
        (changed("key.pem", None), "is damaged"),
        (changed(hall_backup.MANIFEST, b"["), "is damaged"),
        (changed(FILE_NAME, b""), "nothing was restored"),
        (changed(FILE_NAME, b"rubbish" * 999), "nothing was restored"),
        (changed(FILE_NAME, Path(newer).read_bytes()), "newer Dicehall"),
        (changed(hall_backup.MANIFEST, json.dumps({"format": 2})), "newer Dicehall"),
    ):
        bad.write_bytes(written)
        result = run("restore-hall", bad, "--data", data, "--replace")
        assert (result.exit_code, cause in result.stderr, contents(data)) == (2, True, before), result.stderr


def test_a_backup_that_cannot_be_made_leaves_no_file(data, saved, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    before = contents(tmp_path)
    for folder, out, cause in (
        (data, saved, "already there"),
        (data, data / "library", "outside the data folder"),
        (data, tmp_path / "no/folder", "no backup was made"),
        (data, tmp_path / "new.zip", "No space left"),
        (tmp_path / "none", tmp_path / "new.zip", "no tables are saved"),
    ):
        result = run("backup", "--data", folder, "-o", out)
        assert (result.exit_code, cause in result.stderr, contents(tmp_path)) == (2, True, before), cause
