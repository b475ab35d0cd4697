"""From a file's bytes to its text, however it was saved."""

import codecs
import re
from pathlib import Path

from dicehall.files.code_pages import from_code_page
from dicehall.files.problems import Problem

SIZE_LIMIT = 8 * 2**20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path) -> bytes:
    """Reads one byte past the limit, so that `decode` can refuse a huge file quickly."""
    try:
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
    except FileNotFoundError as error:
        raise Problem(0, "no-such-file") from error
    except OSError as error:
        raise Problem(0, "unreadable-file", cause=error.strerror) from error


def decode(data: bytes) -> str:
    if len(data) > SIZE_LIMIT:
        raise Problem(0, "file-too-big", megabytes=SIZE_LIMIT // 2**20)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        # Damage in a file that is otherwise UTF-8 must not turn all its other letters into nonsense.
        if encoding != "utf-8" or _is_mostly_utf8(data):
            raise Problem(data.count(b"\n", 0, error.start) + 1, "unknown-encoding") from error
        text = from_code_page(data)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    letters = len(text) - len(text.encode("ascii", "ignore"))
    return text.count("\ufffd") * 2 <= letters


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if re.match(rb"(?:[^\0]\0){4}", data):
        return "utf-16-le"
    if re.match(rb"(?:\0[^\0]){4}", data):
        return "utf-16-be"
    return "utf-8"
