"""Writing a file, whole or not at all."""

import os
import tempfile
from pathlib import Path

from dicehall.engine import Refused


def write_new(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Never over another file."""
    try:
        handle = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), mode)
    except OSError as error:
        key = "file-exists" if isinstance(error, FileExistsError) else "file-not-written"
        raise Refused(key, file=str(path), cause=error.strerror) from error
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
    except OSError as error:
        path.unlink()
        raise Refused("file-not-written", file=str(path), cause=error.strerror) from error


def write_over(path: Path, data: bytes) -> None:
    """If it fails, any file that was there stays as it was."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".dicehall-") as beside:
            draft = Path(beside, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise Refused("file-not-written", file=str(path), cause=error.strerror) from error
