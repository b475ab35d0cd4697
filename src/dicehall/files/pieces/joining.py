"""What a whole text says, put together from its pieces."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from dicehall.files.document import Document, List, Map, read_document
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map, listed
from dicehall.files.pieces.cutting import STAND_IN, Placed, sections_of
from dicehall.files.positions import Node, outline
from dicehall.files.serializing import plain


class Reading(NamedTuple):
    document: Document
    root: Node
    data: JsonMap
    """Its plain values. They are shared, and must not be changed."""


def read_text(text: str) -> Reading:
    """Raises the `Problem` that stops it from being read at all."""
    if (sections := sections_of(text)) is None:
        document, root = read_document(text.encode()), outline(text)
        return Reading(document, root, plain(as_map(root.value)))
    entries, data = Map(), JsonMap()
    for first, *later in sections:
        opening = _shifted(first.piece.entries, first.lines)
        entries |= opening
        entries.lines |= opening.lines
        data |= first.piece.data
        if later:
            (collection,), (name,) = opening.values(), first.piece.data
            for each in later:
                _extend(collection, _shifted(each.piece.entries[STAND_IN], each.lines))
            data[name] = _joined([first.piece.data[name], *(each.piece.data[STAND_IN] for each in later)])
    return Reading(Document(entries), _root(sections), data)


def outline_of(text: str) -> Node:
    return outline(text) if (sections := sections_of(text)) is None else _root(sections)


def _shifted(value: Any, lines: int) -> Any:
    """A copy, since a reader may change its document."""
    twin: Any
    if type(value) is Map:
        twin = Map()
        for key, item in value.items():
            twin[key] = item if type(item) is str else _shifted(item, lines)
            twin.lines[key] = value.lines[key] + lines
    elif type(value) is List:
        twin = List()
        for item, line in zip(value, value.lines, strict=True):
            twin.append(item if type(item) is str else _shifted(item, lines))
            twin.lines.append(line + lines)
    else:
        return value
    return twin


def _extend(collection: Map | List, more: Any) -> None:
    if isinstance(collection, Map):
        collection |= more
        collection.lines |= more.lines
    else:
        collection += more
        collection.lines += more.lines


def _joined(values: Sequence[Json]) -> Json:
    if isinstance(values[0], dict):
        return {key: item for value in values for key, item in as_map(value).items()}
    return [item for value in values for item in listed(value)]


class _Moved(Node):
    """Pieces' nodes, where they stand in the whole text. What is inside is moved when asked for."""

    def __init__(self, *parts: tuple[Node, int, int]) -> None:
        (first, offset, lines), (last, last_offset, _) = parts[0], parts[-1]
        self.kind, self.flow, self.line, self._parts = first.kind, first.flow, first.line + lines, parts
        self.start, self.end = first.start + offset, last.end + last_offset
        self.value = _joined([node.value for node, _, _ in parts]) if parts[1:] else first.value

    @cached_property
    def keys(self) -> list[Node]:  # type: ignore[override]
        return [_Moved((key, offset, lines)) for node, offset, lines in self._parts for key in node.keys]

    @cached_property
    def items(self) -> list[Node]:  # type: ignore[override]
        return [_Moved((item, offset, lines)) for node, offset, lines in self._parts for item in node.items]


def _root(sections: Sequence[Sequence[Placed]]) -> Node:
    keys: list[Node] = []
    items: list[Node] = []
    for section in sections:
        first = _Moved((section[0].piece.node, *section[0][1:]))
        keys += first.keys
        if section[1:]:
            items.append(_Moved(*((piece.node.items[0], offset, lines) for piece, offset, lines in section)))
        else:
            items += first.items
    top, value = (
        sections[0][0].piece.node,
        {str(k.value): item.value for k, item in zip(keys, items, strict=True)},
    )
    return Node("map", top.start, items[-1].end, top.line, value, False, keys, items)
