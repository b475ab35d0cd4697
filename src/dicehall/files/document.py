"""YAML or JSON as maps, lists and strings that remember their lines.

Every scalar stays a string until a form says what it should be, so a room called `no` or `1` keeps its name.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from unicodedata import normalize

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from dicehall.engine.text import trimmed
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.problems import Problem
from dicehall.files.text import SIZE_LIMIT, text_of

DEPTH_LIMIT = 30
VALUE_LIMIT = 300_000
"""Counted with aliases spelled out, which is what stops a few lines from growing into gigabytes."""

CONTROL = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")
"""Escapes can smuggle these in, and a terminal would obey them."""
_PASTED_SPACES = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)

Place = Sequence[str | int]


class Map(dict[str, Any]):
    def __init__(self) -> None:
        self.lines: dict[str, int] = {}
        self.expected: tuple[str, ...] = ()
        """The keys that belong here, once a form has read it."""


class List(list[Any]):
    def __init__(self) -> None:
        self.lines: list[int] = []


@dataclass
class Document:
    root: Map
    problems: list[Problem] = field(default_factory=list)

    @staticmethod
    def of(data: Mapping[str, object]) -> "Document":
        """Values that came from a program, and so have no lines."""
        return Document(_wrap(data))

    def format(self) -> tuple[str, int]:
        for key, value in self.root.items():
            if key.casefold() == "format":
                return str(value or "").casefold(), self.root.lines[key]
        return "", 1

    def find(self, place: Place) -> tuple[Json, int]:
        """The deepest value on the way to this place, and its line."""
        node: Json = self.root
        line = min(self.root.lines.values(), default=0)
        for step in place:
            if isinstance(node, Map) and step in node:
                node, line = node[str(step)], node.lines.get(str(step), line)
            elif isinstance(node, List) and isinstance(step, int) and step < len(node):
                node, line = node[step], node.lines[step] if node.lines else line
        return node, line

    def problem(self, place: Place, key: str, **details: object) -> Problem:
        return Problem(self.find(place)[1], key, **details)


def plain_spaces(text: str) -> str:
    """Text copied from a web page has no-break spaces where YAML needs plain ones."""
    return _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text) if "\xa0" in text else text


def read_document(data: bytes) -> Document:
    """From UTF-8. Raises the `Problem` that stops the text from being read at all."""
    text = plain_spaces(text_of(data))
    # libyaml is twenty times as fast, but knows only an older YAML, and explains itself less well.
    with suppress(YAMLError, UnicodeError):
        return Builder(YAML(typ="base").parse(text)).document()
    builder = Builder(YAML(typ="base", pure=True).parse(text))
    try:
        return builder.document()
    except MarkedYAMLError as error:
        raise pasted_line(text) or _syntax_problem(error, text) from error
    except ReaderError as error:
        raise Problem(text.count("\n", 0, error.position) + 1, "not-text") from error
    except (AssertionError, OverflowError, ValueError) as error:
        if isinstance(error, Problem):
            raise
        # The parser trips over a `%YAML` line that it does not know, or an escape outside Unicode.
        raise Problem(builder.line, "bad-syntax", cause=str(error)) from error


def pasted_line(text: str) -> Problem | None:
    """A code fence or a `//` comment at the top, as a chat or a web page leaves them."""
    found = re.match(r"[\s{]*(```|//)", text)
    return (
        Problem(
            text.count("\n", 0, found.end()) + 1,
            "pasted-line",
            kind="comment" if found[1] == "//" else "fence",
        )
        if found
        else None
    )


def _syntax_problem(error: MarkedYAMLError, text: str) -> Problem:
    cause, context = str(error.problem), str(error.context)
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = (error.context_mark if unclosed else None) or error.problem_mark or error.context_mark
    line = min(mark.line + 1, text.count("\n") + 1)
    if "'\\t'" in cause:
        return Problem(line, "tab-indent")
    if "mapping values are not allowed" in cause:
        return Problem(line, "stray-colon")
    if "flow" in context:
        return Problem(line, "unclosed-bracket")
    if "block" in context:
        return Problem(line, "bad-indent")
    return Problem(line, "bad-syntax", cause=cause)


class Builder:
    def __init__(self, stream: Iterator[Any]) -> None:
        self.stream = stream
        self.anchors: JsonMap = {}
        self.problems: list[Problem] = []
        self.values = self.repeated_letters = 0
        self.line = 1

    def document(self) -> Document:
        root = None
        for event in self.stream:
            if isinstance(event, events.NodeEvent):
                value = self.value(event, 0)
                if root is not None and value is not None:
                    raise Problem(_line(event), "second-document")
                root = root if value is None else value
        if not isinstance(root, Map):
            raise Problem(1, "empty-file" if root is None else "not-a-document")
        return Document(root, self.problems)

    def value(self, event: Any, depth: int) -> Json:
        self.line = _line(event)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise Problem(self.line, "unknown-alias", word=event.anchor)
            return self.copy(self.anchors[event.anchor], depth)
        self.count(depth)
        node: Json
        if isinstance(event, events.ScalarEvent):
            node = scalar(event)
        elif isinstance(event, events.SequenceStartEvent):
            node = List()
            while not isinstance(item := next(self.stream), events.SequenceEndEvent):
                node.append(self.value(item, depth + 1))
                node.lines.append(_line(item))
        else:
            node = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def mapping(self, depth: int) -> Map:
        node, merged = Map(), []
        while not isinstance(event := next(self.stream), events.MappingEndEvent):
            key, value, line = self.value(event, depth), self.value(next(self.stream), depth), _line(event)
            key = event.value if key is None and isinstance(event, events.ScalarEvent) else key
            if not isinstance(key, str):
                self.problems.append(Problem(line, "key-not-a-word"))
            elif key == "<<" and isinstance(value, Map):
                merged.append(value)
            elif key in node:
                self.problems.append(Problem(line, "repeated-key", word=key, first=str(node.lines[key])))
            else:
                node[key], node.lines[key] = value, line
        for other in merged:
            for key in other.keys() - node.keys():
                node[key], node.lines[key] = other[key], other.lines[key]
        return node

    def copy(self, node: Json, depth: int) -> Json:
        self.count(depth)
        twin: Json = node
        if isinstance(node, Map):
            twin = Map()
            twin.update({key: self.copy(value, depth + 1) for key, value in node.items()})
            twin.lines = node.lines.copy()
        elif isinstance(node, List):
            twin = List()
            twin.extend(self.copy(item, depth + 1) for item in node)
            twin.lines = node.lines
        elif isinstance(node, str):
            self.repeated_letters += len(node)
            if self.repeated_letters > SIZE_LIMIT:
                raise Problem(self.line, "aliases-too-big", megabytes=SIZE_LIMIT // 2**20)
        return twin

    def count(self, depth: int) -> None:
        self.values += 1
        if depth > DEPTH_LIMIT:
            raise Problem(self.line, "nested-too-deep", limit=DEPTH_LIMIT)
        if self.values > VALUE_LIMIT:
            raise Problem(self.line, "too-many-values", limit=VALUE_LIMIT)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def scalar(event: Any) -> str | None:
    if not event.style and event.value in ("", "~", "null", "Null", "NULL"):
        return None
    # JSON writes a character beyond the first plane as two escapes, which the parser leaves apart.
    text = str(event.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return trimmed(normalize("NFC", CONTROL.sub("", text)))


def _wrap(data: object, depth: int = 0) -> Any:
    if depth > DEPTH_LIMIT:
        raise Problem(0, "nested-too-deep", limit=DEPTH_LIMIT)
    node: Any = data
    if isinstance(data, dict):
        node = Map()
        node.update({str(key): _wrap(value, depth + 1) for key, value in data.items()})
    elif isinstance(data, list | tuple):
        node = List()
        node.extend(_wrap(item, depth + 1) for item in data)
    return node
