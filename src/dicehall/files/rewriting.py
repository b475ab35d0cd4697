"""Changing what a YAML or JSON text says, and nothing else: its comments and layout stay as they are."""

import json
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from ruamel.yaml.error import YAMLError

from dicehall.engine import Refused
from dicehall.files import serializing
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map, listed
from dicehall.files.pieces.joining import outline_of
from dicehall.files.positions import Node


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def spliced(text: str, splices: Sequence[Splice]) -> str:
    parts, done = [], 0
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[done : splice.start], splice.text]
        done = max(done, splice.end)
    return "".join(parts) + text[done:]


def rewrite(text: str, data: JsonMap, root: Node | None = None) -> str:
    """The text, changed as little as will make it say `data`. `root` is its outline, if that is at hand."""
    root = root or outline_of(text)
    wanted = as_map(serializing.plain_beside(data, root.value))
    if (changed := _attempt(text, root, wanted)) is None:
        # A change to an anchor must not spread to its aliases, so they are spelled out first.
        aliases = (node for _, _, node in root.walk() if node.kind == "alias")
        text = spliced(text, [Splice(node.start, node.end, serializing.flow(node.value)) for node in aliases])
        changed = _attempt(text, outline_of(text), wanted)
    if changed is None:
        raise Refused("edit-as-text")
    return changed


def _attempt(text: str, root: Node, wanted: JsonMap) -> str | None:
    """The result is read back, so no layout, however odd, can make a change go wrong unseen."""
    if root.value == wanted:
        return text
    writer = _Writer(text, root)
    if not writer.patch(root, wanted):
        writer.splices.append(Splice(root.start, root.end, writer.flow(wanted)))
    changed = spliced(text, writer.splices)
    try:
        return changed if outline_of(changed).value == wanted else None
    except (YAMLError, KeyError, StopIteration):
        return None


class _Writer:
    def __init__(self, text: str, root: Node) -> None:
        self.text = text
        self.splices: list[Splice] = []
        self.is_json = root.flow and all(text[key.start] == '"' for key in root.keys)
        self.flow = serializing.as_json if self.is_json else serializing.flow

    def patch(self, node: Node, wanted: Json) -> bool:
        """Whether it could be done entry by entry. If not, it must be written anew."""
        if not (node.items and wanted and type(wanted) is type(node.value)):
            return False
        if node.flow and self.text[node.end - 1] != "]}"[node.kind == "map"]:
            return False
        if isinstance(wanted, dict):
            old, new = [str(key.value) for key in node.keys], list(wanted)
            if len(set(old)) < len(old):
                raise Refused("edit-as-text")
            if "<<" in old:
                merged = node.items[old.index("<<")].value
                if not (isinstance(merged, dict) and merged.keys() <= wanted.keys()):
                    return False
                new = [key for key in new if key in old or (key, wanted[key]) not in merged.items()]
                new.insert(old.index("<<"), "<<")
                wanted = {**wanted, "<<": merged}
            entries: list[tuple[str | None, Json]] = [(key, wanted[key]) for key in new]
        else:
            old, new = list(map(repr, listed(node.value))), list(map(repr, listed(wanted)))
            entries = [(None, item) for item in listed(wanted)]
        for was, now in _runs(old, new):
            for index, other in zip(was, now, strict=False):
                self.change(node, index, *entries[other])
            if len(was) > len(now):
                self.remove(node, was[len(now) :])
            elif len(now) > len(was):
                self.insert(node, was.stop, [entries[other] for other in now[len(was) :]])
        return True

    def change(self, parent: Node, index: int, key: str | None, value: Json) -> None:
        node = parent.items[index]
        if key is not None and (named := parent.keys[index]).value != key:
            self.splices.append(Splice(named.start, named.end, self.key(key)))
        if node.value == value or self.patch(node, value):
            return
        start = node.start if key is None else parent.keys[index].end
        # A comment at the end of the line would become part of a block of text.
        remarked = isinstance(value, str) and "#" in self.text[node.end : self.line_end(node.end)]
        if parent.flow or remarked:
            written = ": " * (key is not None) + (self.flow if parent.flow else serializing.inline)(value)
        elif key is None:
            written = " " * (node.start == node.end) + serializing.after_dash(value, self.column(parent))
        else:
            written = ":" + serializing.after_key(value, self.column(parent))
            if "#" in (between := self.text[start : node.start]):
                head, *rest = written.split("\n")
                written = "\n".join([f"{head} {between[between.index('#') :].rstrip()}", *rest])
        self.splices.append(Splice(start, max(start, node.end), written))

    def remove(self, parent: Node, run: range) -> None:
        if parent.flow or (run.start == 0 and not self.opens_line(self.start(parent, 0))):
            if run.stop < len(parent.items):
                self.splices.append(Splice(self.start(parent, run.start), self.start(parent, run.stop), ""))
            else:
                self.splices.append(Splice(parent.items[run.start - 1].end, parent.items[-1].end, ""))
            return
        for index in run:  # One at a time, which leaves the comments between them.
            above = self.text.rfind("\n", 0, self.start(parent, index))
            end = self.line_end(parent.items[index].end)
            self.splices.append(Splice(above, end, "") if above >= 0 else Splice(0, end + 1, ""))

    def insert(self, parent: Node, index: int, entries: list[tuple[str | None, Json]]) -> None:
        first, column = self.start(parent, 0), self.column(parent)
        joint = "\n" + " " * column
        if parent.flow:
            joint = "," + (joint if self.opens_line(first) else " ")
            written = [("" if k is None else f"{self.key(k)}: ") + self.flow(value) for k, value in entries]
        else:
            written = [
                serializing.block([value] if k is None else {k: value}, column) for k, value in entries
            ]
        if index == 0:
            self.splices.append(Splice(first, first, joint.join(written) + joint))
        else:
            end = parent.items[index - 1].end
            end = end if parent.flow else self.line_end(end)
            self.splices.append(Splice(end, end, joint + joint.join(written)))

    def key(self, key: str) -> str:
        return json.dumps(key, ensure_ascii=False) if self.is_json else serializing.flow(key)

    def start(self, parent: Node, index: int) -> int:
        """Of an entry, with its key or dash."""
        if parent.keys:
            return parent.keys[index].start
        start = parent.items[index].start
        return start if parent.flow else self.text.rfind("-", 0, start)

    def column(self, parent: Node) -> int:
        start = self.start(parent, 0)
        return start - self.text.rfind("\n", 0, start) - 1

    def opens_line(self, at: int) -> bool:
        return not self.text[self.text.rfind("\n", 0, at) + 1 : at].strip()

    def line_end(self, at: int) -> int:
        return end if (end := self.text.find("\n", at)) >= 0 else len(self.text)


def _runs(old: list[str], new: list[str]) -> Iterator[tuple[range, range]]:
    """Stretches of the old entries, each with the new ones that take its place."""
    for _, start, stop, new_start, new_stop in SequenceMatcher(None, old, new).get_opcodes():
        yield range(start, stop), range(new_start, new_stop)
