"""Where each value of a YAML or JSON text begins and ends."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from dicehall.files.document import plain_spaces, scalar
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map

Steps = tuple[str | int, ...]


@dataclass(slots=True)
class Node:
    kind: Literal["scalar", "alias", "list", "map"]
    start: int
    end: int
    line: int
    value: Json
    """Dicts, lists, strings and `None`. An alias shares its anchor's."""
    flow: bool = False
    keys: list["Node"] = field(default_factory=list)
    items: list["Node"] = field(default_factory=list)

    def walk(self, place: Steps = ()) -> Iterator[tuple[Steps, int, "Node"]]:
        """All that is inside, with its place and the line that names it."""
        for index, item in enumerate(self.items):
            step, named = (str(self.keys[index].value), self.keys[index]) if self.keys else (index, item)
            yield (*place, step), named.line, item
            yield from item.walk((*place, step))

    def places_on(self, line: int, place: Steps = ()) -> Iterator[Steps]:
        """Those of `walk` that this line names."""
        names, by_line = self.keys or self.items, attrgetter("line")
        # The last entry that begins above the line may reach down to it.
        first = max(0, bisect_left(names, line, key=by_line) - 1)
        for index in range(first, bisect_right(names, line, key=by_line)):
            inner = (*place, str(names[index].value) if self.keys else index)
            if names[index].line == line:
                yield inner
            yield from self.items[index].places_on(line, inner)


def outline(text: str) -> Node:
    """For a text that `read_document` accepts, and so is within its limits."""
    text = plain_spaces(text)
    try:
        return Outliner(text, YAML(typ="base").parse(text)).root()
    except (YAMLError, UnicodeError):  # libyaml is far quicker, but knows only YAML 1.1.
        return Outliner(text, YAML(typ="base", pure=True).parse(text)).root()


class Outliner:
    def __init__(self, text: str, stream: Iterator[Any]) -> None:
        self.text, self.stream = text, stream
        self.anchors: JsonMap = {}

    def root(self) -> Node:
        return self.node(next(each for each in self.stream if isinstance(each, events.MappingStartEvent)))

    def node(self, event: Any) -> Node:
        mark = event.start_mark
        node = Node("scalar", mark.index, event.end_mark.index, mark.line + 1, None)
        if isinstance(event, events.AliasEvent):
            node.kind, node.value = "alias", self.anchors[event.anchor]
            return node
        if isinstance(event, events.ScalarEvent):
            node.value = scalar(event)
            if event.style in ("|", ">"):
                node.end = node.start + len(self.text[node.start : node.end].rstrip())
        else:
            node.kind = "map" if isinstance(event, events.MappingStartEvent) else "list"
            node.flow = bool(event.flow_style)
            self.fill(node)
        if event.anchor:
            self.anchors[event.anchor] = node.value
        return node

    def fill(self, node: Node) -> None:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            if node.kind == "map":
                node.keys.append(key := self.node(event))
                key.value = key.value if isinstance(key.value, str) else str(getattr(event, "value", ""))
                event = next(self.stream)
            node.items.append(self.node(event))
        closed = event.end_mark.index > event.start_mark.index
        node.end = event.end_mark.index if closed and node.flow else node.items[-1].end
        if node.kind == "list":
            node.value = [item.value for item in node.items]
            return
        own: JsonMap = {}
        for key, item in zip(node.keys, node.items, strict=True):
            own.setdefault(str(key.value), item.value)
        merged = as_map(own.pop("<<")) if isinstance(own.get("<<"), dict) else {}
        node.value = own | {key: value for key, value in merged.items() if key not in own}
