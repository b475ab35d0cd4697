"""From a file's bytes to its text, however it was saved."""

import re
from pathlib import Path

from dicehall.files.problems import Problem

SIZE_LIMIT = 8 * 2**20

CODE_PAGES = {"en": "cp1252", "cs": "cp1250", "pl": "cp1250", "ru": "cp1251"}
"""What Windows saves each language in, unless it is told to use UTF-8."""
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_SURE = 0.1
"""Among several code pages, chardet's wrong guesses have a confidence below this."""


def read_bytes(path: Path) -> bytes:
    """Reads one byte past the limit, so that `decode` can refuse a huge file quickly."""
    try:
        with path.open("rb") as file:
            return file.read(SIZE_LIMIT + 1)
    except FileNotFoundError as error:
        raise Problem(0, "no-such-file") from error
    except OSError as error:
        raise Problem(0, "unreadable-file", cause=error.strerror) from error


def likely_language(reader: str) -> str | None:
    """That of a reader's files. People read the hall in English whatever they write in."""
    return None if reader == "en" else reader


def decode(data: bytes, language: str | None = None) -> str:
    """A person's file. With no language, it may be in the code page of any."""
    import chardet  # Slow to load, and the built-in content does without it.

    check_size(data)
    pages = [CODE_PAGES[language]] if language in CODE_PAGES else sorted(set(CODE_PAGES.values()))
    found = chardet.detect(
        data,
        max_bytes=SIZE_LIMIT,
        include_encodings=[*_UNICODE, *pages],
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if (encoding := found["encoding"]) is None:
        kind, _, subtype = str(found["mime_type"]).partition("/")
        raise Problem(0, "not-a-text-file", kind="pdf" if subtype == "pdf" else kind)
    text = text_of(data, encoding)
    if encoding in pages and found["confidence"] < _SURE:
        _refuse_two_readings(data.decode(encoding), [data.decode(page, "replace") for page in pages])
    return text


def text_of(data: bytes, encoding: str = "utf-8-sig") -> str:
    """Bytes whose encoding is known: our own files, and what `decode` has been through."""
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise Problem(data.count(b"\n", 0, error.start) + 1, "unknown-encoding") from error
    check_size(text)  # In letters, since a file from a code page grows as UTF-8.
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_size(data: bytes | str) -> None:
    if len(data) > SIZE_LIMIT:
        raise Problem(0, "file-too-big", megabytes=SIZE_LIMIT // 2**20)


def _refuse_two_readings(text: str, readings: list[str]) -> None:
    """Dashes and curly quotes are the same in every code page, so they leave no doubt."""
    for other in readings:
        if other != text:
            at = next(at for at, letter in enumerate(text) if letter != other[at])
            line = text.count("\n", 0, at) + 1
            raise Problem(line, "unsure-encoding", one=_word_at(text, at), other=_word_at(other, at))


def _word_at(text: str, at: int) -> str:
    return "".join(
        [*re.findall(r"\w*\Z", text[max(at - 20, 0) : at])[:1], *re.findall(r"\A.\w*", text[at : at + 20])]
    )
