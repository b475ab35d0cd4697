"""The whole data folder as one zip file: made while the hall runs, and put back while it is closed."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec

from dicehall.engine import Refused
from dicehall.tables.storage.database import FILE_NAME, lock_folder, open_database

FORMAT = 1
MANIFEST = "dicehall-backup.json"
ATTEMPTS = 20
_DRAFT = ".dicehall-"
_REPLACED = "replaced-"
# These belong to the folder rather than to the hall in it, so they are neither saved nor moved aside.
_STAYING = ("lock", "lost+found", f"{_DRAFT}*", f"{_REPLACED}*")
# The database is copied through SQLite, and the rest are drafts.
_NOT_COPIED = (*_STAYING, FILE_NAME, f"{FILE_NAME}-*", "*.part", "*.new")


class _Manifest(msgspec.Struct):
    format: int
    modified: dict[str, float] = {}
    """Each file's time, by which the workshop sorts. A zip's own times have no zone."""


def timestamp() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


def back_up_hall(folder: Path, out: Path) -> None:
    """`out` appears only once it is whole and has been read back, and never in place of another file."""
    with _failing_as("hall-backup-failed", file=str(out)):
        if not (folder / FILE_NAME).is_file() or not (folder / FILE_NAME).stat().st_size:
            raise Refused("no-tables", folder=str(folder))
        if out.resolve().is_relative_to(folder.resolve()):
            raise Refused("hall-backup-inside", folder=str(folder))
        _refuse_existing(out)
        with TemporaryDirectory(dir=out.parent, prefix=_DRAFT) as beside:
            copy, draft = Path(beside, "copy"), Path(beside, "draft")
            _snapshot(folder, copy)
            _check_database(copy / FILE_NAME)
            _pack(copy, draft)
            _refuse_existing(out)
            draft.replace(out)


def restore_hall(file: Path, folder: Path, replace: bool) -> Path | None:
    """Returns where the hall that was there has been moved. Nothing moves until the backup proves good."""
    with _failing_as("hall-restore-failed", file=str(file)):
        _occupants(folder, replace)
        with _opened(file) as archive:
            manifest = _manifest(archive, file)
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with TemporaryDirectory(dir=folder, prefix=_DRAFT) as draft:
                _unpack(archive, manifest, Path(draft))
                _check_database(Path(draft, FILE_NAME))
                _bring_up_to_date(Path(draft), file)
                with closing(lock_folder(folder)):
                    return _swap(Path(draft), folder, _occupants(folder, replace))


def _snapshot(folder: Path, copy: Path) -> None:
    """If no file changed while the database was copied, both show the hall at one moment."""
    copy.mkdir()
    copied: dict[Path, tuple[int, int, int]] = {}
    for _ in range(ATTEMPTS):
        try:
            found = _versions(folder)
            for name in copied.keys() - found.keys():
                (copy / name).unlink(missing_ok=True)
                del copied[name]
            for name, version in found.items() - copied.items():
                copied[name] = (0, 0, 0)  # So that a copy that is cut short is made again, or removed.
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(folder / name, copy / name)
                copied[name] = version
            _copy_database(folder / FILE_NAME, copy / FILE_NAME)
            if _versions(folder) == copied:
                return
        except FileNotFoundError:  # It was deleted after it was listed.
            continue
    raise Refused("hall-backup-busy")


def _versions(folder: Path) -> dict[Path, tuple[int, int, int]]:
    """Unlike `rglob`, this follows links, and fails on a folder that it may not read."""
    found: dict[Path, tuple[int, int, int]] = {}
    for path in folder.iterdir():
        if _matches(path, _NOT_COPIED):
            continue
        if path.is_dir():
            found |= {path.name / name: version for name, version in _versions(path).items()}
        elif path.is_file():
            stat = path.stat()
            found[Path(path.name)] = (stat.st_ino, stat.st_mtime_ns, stat.st_size)
    return found


def _copy_database(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def _check_database(path: Path) -> None:
    with closing(sqlite3.connect(path)) as db:
        if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
        db.execute("SELECT version_num FROM alembic_version")


def _pack(copy: Path, draft: Path) -> None:
    files = {path.relative_to(copy).as_posix(): path for path in sorted(copy.rglob("*")) if path.is_file()}
    manifest = _Manifest(FORMAT, {name: path.stat().st_mtime for name, path in files.items()})
    draft.touch(0o600)
    with draft.open("r+b") as written:
        with ZipFile(written, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST, msgspec.json.encode(manifest))
            for name, path in files.items():
                archive.write(path, name)
        written.flush()
        os.fsync(written.fileno())
    with ZipFile(draft) as archive:
        if (damaged := archive.testzip()) is not None:
            raise BadZipFile(damaged)


@contextmanager
def _opened(file: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(file) as archive:
            yield archive
    # The zip module has an error for each way of being damaged, locked with a password, or short of a part.
    except (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, OverflowError) as error:
        if isinstance(error, Refused):
            raise
        raise Refused("not-a-hall-backup", file=str(file)) from error


def _top(archive: ZipFile) -> str:
    """Safari unpacks a download, and zipping that again puts it all in a folder."""
    found = (name.removesuffix(MANIFEST) for name in archive.namelist() if Path(name).name == MANIFEST)
    return min(found, key=len, default="")


def _manifest(archive: ZipFile, file: Path) -> _Manifest:
    try:
        manifest = msgspec.json.decode(archive.read(_top(archive) + MANIFEST), type=_Manifest)
    except msgspec.MsgspecError as error:
        raise BadZipFile(MANIFEST) from error
    if manifest.format > FORMAT:
        raise Refused("hall-backup-too-new", file=str(file))
    if FILE_NAME not in manifest.modified:
        raise BadZipFile(FILE_NAME)
    return manifest


def _unpack(archive: ZipFile, manifest: _Manifest, draft: Path) -> None:
    top = _top(archive)
    needed = sum(archive.getinfo(top + name).file_size for name in manifest.modified)
    if needed > shutil.disk_usage(draft).free:
        raise Refused("hall-restore-no-room", megabytes=needed // 2**20 + 1)
    for name, modified in manifest.modified.items():
        member = archive.getinfo(top + name)
        member.filename = name
        path = Path(archive.extract(member, draft))  # It keeps any name inside the folder.
        with path.open("r+b") as written:
            os.fsync(written.fileno())
        path.chmod(0o600)
        os.utime(path, (modified, modified))


def _bring_up_to_date(draft: Path, file: Path) -> None:
    try:
        open_database(draft).dispose()
    except Refused as refusal:
        if refusal.key == "data-too-new":
            raise Refused("hall-backup-too-new", file=str(file)) from refusal
        raise


def _occupants(folder: Path, replace: bool) -> list[Path]:
    found = [path for path in folder.iterdir() if not _matches(path, _STAYING)] if folder.exists() else []
    # A folder with other things in it and no hall was probably named by mistake.
    if found and not ((folder / FILE_NAME).exists() or (folder / "lock").exists()):
        raise Refused("hall-restore-not-a-hall", folder=str(folder))
    if found and not replace:
        raise Refused("hall-restore-occupied", folder=str(folder))
    return found


def _swap(draft: Path, folder: Path, old: list[Path]) -> Path | None:
    """The database leaves first and arrives last, so after a power cut the hall says that it is missing."""
    aside = folder / f"{_REPLACED}{timestamp()}"
    if old:
        aside.mkdir(mode=0o700)
    leaving = sorted(old, key=lambda path: path.name != FILE_NAME)
    arriving = sorted(draft.iterdir(), key=lambda path: path.name == FILE_NAME)
    moved = []
    try:
        for paths, target in ((leaving, aside), (arriving, folder)):
            for path in paths:
                moved.append((path.rename(target / path.name), path))
    except BaseException:
        for path, origin in reversed(moved):
            path.rename(origin)
        if old:
            aside.rmdir()
        raise
    return aside if old else None


def _matches(path: Path, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(path.name, pattern) for pattern in patterns)


def _refuse_existing(out: Path) -> None:
    if os.path.lexists(out):
        raise Refused("file-exists", file=str(out))


@contextmanager
def _failing_as(key: str, file: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, BadZipFile) as error:
        raise Refused(key, file=file, cause=getattr(error, "strerror", None) or str(error)) from error
