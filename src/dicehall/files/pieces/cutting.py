"""Cutting a text into pieces, and parsing those that are new."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple
from zlib import crc32

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from dicehall.files.document import VALUE_LIMIT, Builder, Map, plain_spaces
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import as_map
from dicehall.files.positions import Node, Outliner
from dicehall.files.problems import Problem
from dicehall.files.serializing import plain
from dicehall.files.text import SIZE_LIMIT

SHORTEST = 10_000
"""Letters. A shorter text is read whole in a moment."""
ENTRIES_A_PIECE = 16

_SECTION = re.compile(r"\n(?=[^\s#:-])")
_COMMENTS = r"(?: *(?:#.*)?\n|--- *\n)*+"
_OPENING = re.compile(rf"{_COMMENTS}[\w\"']")
_HEADER = re.compile(rf"{_COMMENTS}\w[\w -]*:(?: +#.*| *)\n{_COMMENTS}( *)(?:(- )|[^\s#])")
_UNUSUAL = re.compile(r"[\r\x85\u2028\u2029\ufeff]|^[ :-]*\?(?!\S)", re.MULTILINE)
"""Odd line breaks shift a parser's counts, and a `?` key's empty value stands where the next key does."""
STAND_IN = "k"
"""The key of a section's later pieces."""


class _Unusual(Exception):
    pass


class Piece(NamedTuple):
    node: Node
    entries: Map
    data: JsonMap
    values: int
    size: int
    lines: int


class Placed(NamedTuple):
    piece: Piece
    offset: int
    lines: int


_recent: deque[dict[str, Piece]] = deque(maxlen=4)
"""The pieces of the last few texts."""


@lru_cache(maxsize=2)
def sections_of(text: str) -> list[list[Placed]] | None:
    """The pieces of each outer entry, or `None` if the text must be read whole."""
    if not SHORTEST <= len(text) <= SIZE_LIMIT or not _OPENING.match(text):
        return None
    known, pieces = list(_recent), dict[str, Piece]()
    sections: list[list[Placed]] = []
    offset = lines = values = size = 0
    try:
        for section in _cut(plain_spaces(text)):
            sections.append([])
            for number, part in enumerate(_parts(section)):
                header = f"{STAND_IN}:\n" if number else ""
                whole = header + part
                piece = pieces[whole] = next((c[whole] for c in known if whole in c), None) or _parsed(whole)
                sections[-1].append(Placed(piece, offset - len(header), lines - bool(header)))
                offset, lines = offset + len(part), lines + piece.lines - bool(header)
                values, size = values + piece.values, size + piece.size
                if values > VALUE_LIMIT or size > SIZE_LIMIT:
                    return None
            _require_alike(sections[-1])
        _require_unique([key for section in sections for key in section[0].piece.node.keys])
    except (_Unusual, YAMLError, UnicodeError, Problem):
        return None
    _recent.appendleft(pieces)
    return sections


def _cut(text: str) -> Iterator[str]:
    """Any comments at the top stay with the first section."""
    opening = _OPENING.match(text)
    cuts = (found.end() for found in _SECTION.finditer(text, opening.end() if opening else 0))
    return (text[start:end] for start, end in pairwise([0, *cuts, len(text)]))


def _parts(section: str) -> list[str]:
    """An entry's first line says whether a piece starts there, so an edit moves no cut but its own."""
    if not (header := _HEADER.match(section)) or not (header[1] or header[2]):
        return [section]
    entry = re.compile(rf"\n({header[1]}{'- ' if header[2] else '[^ #:?-]'}.*)")
    found = (each for each in entry.finditer(section, header.end()) if each[1].strip())
    cuts = [each.start(1) for each in found if crc32(each[1].encode()) % ENTRIES_A_PIECE == 0]
    return [section[start:end] for start, end in pairwise([0, *cuts, len(section)])]


def _parsed(text: str) -> Piece:
    stream: list[Any] = []

    def recorded() -> Iterator[Any]:
        for event in YAML(typ="base").parse(text):
            if isinstance(event, events.AliasEvent):
                raise _Unusual
            stream.append(event)
            yield event

    if _UNUSUAL.search(text):
        raise _Unusual
    document = (builder := Builder(recorded())).document()
    ends = [event for event in stream if isinstance(event, events.DocumentEndEvent)]
    node = Outliner(text, iter(stream)).root()
    if document.problems or len(ends) > 1 or ends[0].explicit or node.flow:
        raise _Unusual
    if node.start != node.keys[0].start or text[node.start - 1 : node.start] not in ("", "\n"):
        raise _Unusual  # Its keys are not at the margin, or a tag or an anchor stands above them.
    _require_unique(node.keys)
    data = plain(as_map(node.value))
    return Piece(node, document.root, data, builder.values, len(text.encode()), text.count("\n"))


def _require_alike(section: Sequence[Placed]) -> None:
    """Its pieces must make one block of entries."""
    if len(section) > 1:
        blocks = [item for each in section for item in each.piece.node.items]
        if len(blocks) > len(section) or any(
            b.kind != blocks[0].kind or b.flow or not b.items for b in blocks
        ):
            raise _Unusual
        _require_unique([key for block in blocks for key in block.keys])


def _require_unique(keys: Sequence[Node]) -> None:
    if len({key.value for key in keys} - {"<<"}) < len(keys):
        raise _Unusual
