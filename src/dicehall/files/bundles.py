"""A content file and its pictures, as one zip file."""

import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from dicehall.engine.pictures import mentioned_in
from dicehall.files.pictures import Picture, read_returning_picture
from dicehall.files.problems import Problem
from dicehall.files.text import SIZE_LIMIT, decode

_CONTENT = (".yaml", ".yml", ".json")
# The zip module has an error for each way of being damaged, locked with a password, or short of a part.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, NotImplementedError, OverflowError, OSError)


class Bundle(NamedTuple):
    text: bytes
    pictures: list[Picture]


def write_bundle(name: str, text: str, pictures: Mapping[str, bytes]) -> bytes:
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        archive.writestr(name, text, ZIP_DEFLATED)
        for id, body in sorted(pictures.items()):
            archive.writestr(f"pictures/{id}.webp", body)
    return out.getvalue()


def is_bundle(data: bytes | Path) -> bool:
    """Unlike a workbook, which is a zip file too."""
    try:
        with _opened(data) as archive:
            return bool(_content_files(archive))
    except (*_DAMAGE, ValueError):
        return False


def text_in(data: bytes | Path) -> bytes:
    """Without opening the pictures."""
    try:
        with _opened(data) as archive:
            found = _content_files(archive)
            if len(found) != 1:
                raise Problem(0, "bundle-several-files")
            if found[0].file_size > SIZE_LIMIT:
                raise Problem(0, "file-too-big", megabytes=SIZE_LIMIT // 2**20)
            return archive.read(found[0])
    except _DAMAGE as error:
        raise Problem(0, "bundle-damaged") from error


def read_bundle(data: bytes, megabytes: int) -> Bundle:
    """It may have been unpacked, changed and packed again. A picture that was replaced gets a new id."""
    text, pictures = decode(text_in(data)), []
    wanted = mentioned_in(text)
    try:
        with _opened(data) as archive:
            found = {id: each for each in _files(archive) if (id := _path(each).stem) in wanted}
            if sum(each.file_size for each in found.values()) > megabytes * 2**20:
                raise Problem(0, "pictures-full-here", megabytes=megabytes)
            for id, each in found.items():
                pictures.append(read_returning_picture(archive.read(each)))
                text = text.replace(id, pictures[-1].id)
    except _DAMAGE as error:
        raise Problem(0, "bundle-damaged") from error
    return Bundle(text.encode(), pictures)


def _opened(data: bytes | Path) -> ZipFile:
    return ZipFile(data if isinstance(data, Path) else BytesIO(data))


def _path(entry: ZipInfo) -> PurePosixPath:
    return PurePosixPath(entry.filename.replace("\\", "/"))


def _files(archive: ZipFile) -> list[ZipInfo]:
    """Without the hidden twin that macOS packs with each."""
    return [each for each in archive.infolist() if not (each.is_dir() or _path(each).name.startswith("."))]


def _content_files(archive: ZipFile) -> list[ZipInfo]:
    return [each for each in _files(archive) if _path(each).suffix.lower() in _CONTENT]
