"""Values written as a person would write them in YAML or JSON."""

import json
import re
from collections.abc import Mapping
from itertools import chain, repeat
from typing import Any, cast, overload
from unicodedata import normalize

from dicehall.engine.text import trimmed
from dicehall.files.document import CONTROL, DEPTH_LIMIT
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import listed
from dicehall.files.problems import Problem

WIDTH = 110

_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_BARE = re.compile(r"(?!(?i:null|yes|no|on|off)$)(\w|[-+]\w)(?!.*(: | #|:$))[^\n\t\xa0]*")
_BREAKS_FLOW = re.compile(r"[,:?\[\]{}]")
_UNWRITABLE = re.compile("[\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


@overload
def plain(value: Mapping[str, object], depth: int = 0) -> JsonMap: ...
@overload
def plain(value: object, depth: int = 0) -> Json: ...
def plain(value: object, depth: int = 0) -> Json:
    """A copy as it would be read back: every scalar a string, or `None`."""
    if depth > DEPTH_LIMIT:
        raise Problem(0, "nested-too-deep", limit=DEPTH_LIMIT)
    if isinstance(value, dict):
        return {_clean(str(key)): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, str):
        return _clean(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return None if value is None else json.dumps(value)


def plain_beside(value: object, known: Json, depth: int = 0) -> Json:
    """As `plain`, but whatever is equal to its counterpart in `known` is plain already, and is not copied."""
    if value == known:
        return cast(Json, value)
    if isinstance(value, dict) and isinstance(known, dict):
        return {
            key if key in known else _clean(str(key)): plain_beside(item, known.get(key), depth + 1)
            for key, item in value.items()
        }
    if isinstance(value, list) and isinstance(known, list):
        return [
            plain_beside(item, other, depth + 1)
            for item, other in zip(value, chain(known, repeat(None)), strict=False)
        ]
    return plain(value, depth)


def copied(value: Any) -> Any:
    """Of values that are plain already."""
    if type(value) is dict:
        return {key: item if type(item) is str else copied(item) for key, item in value.items()}
    return [item if type(item) is str else copied(item) for item in value] if type(value) is list else value


def _clean(text: str) -> str:
    return trimmed(normalize("NFC", _UNWRITABLE.sub("", CONTROL.sub("", text))))


def dump(data: Mapping[str, object]) -> str:
    """A new YAML file. Keys whose value is `None` are left out."""
    entries = ((key, _given(value)) for key, value in plain(data).items() if value is not None)
    return "".join(f"{flow(key)}:{after_key(value, 0)}\n" for key, value in entries)


def flow(value: Json) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    bare = isinstance(value, str) and _BARE.fullmatch(value) and not _BREAKS_FLOW.search(value)
    return str(value) if bare else json.dumps(value, ensure_ascii=False)


def inline(value: Json) -> str:
    """On one line, outside any brackets."""
    return value if isinstance(value, str) and _BARE.fullmatch(value) else flow(value)


def after_key(value: Json, column: int) -> str:
    """What follows the colon of a key that stands in this column."""
    below = "\n" + " " * (column + 2)
    if isinstance(value, str) and "\n" in value:
        return " |" + "".join(below + line if line else "\n" for line in value.split("\n"))
    inside = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    # The outer levels are a file's chapters and their entries, which read best a line at a time.
    chapter = column <= 2 and (isinstance(value, dict) or any(isinstance(i, dict | list) for i in inside))
    if inside and (chapter or column + len(flow(value)) > WIDTH - 12):
        return below + block(value, column + 2)
    return " " + inline(value)


def after_dash(value: Json, column: int) -> str:
    """What follows the `- ` that stands in this column."""
    if isinstance(value, dict | list) and value and column + len(flow(value)) > WIDTH:
        return block(value, column + 2)
    return inline(value)


def block(value: Json, column: int) -> str:
    """A map or a list, a line to an entry."""
    if isinstance(value, dict):
        entries = [f"{flow(key)}:{after_key(item, column)}" for key, item in value.items()]
    else:
        entries = [f"- {after_dash(item, column)}" for item in listed(value)]
    return ("\n" + " " * column).join(entries)


def as_json(value: Json) -> str:
    if isinstance(value, dict):
        pairs = (f"{json.dumps(key, ensure_ascii=False)}: {as_json(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_json, value)) + "]"
    bare = value in ("true", "false") or (isinstance(value, str) and _NUMBER.fullmatch(value))
    return str(value) if bare else json.dumps(value, ensure_ascii=False)


def _given(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _given(item) for key, item in value.items() if item is not None}
    return [_given(item) for item in value] if isinstance(value, list) else value
