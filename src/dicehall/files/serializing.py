"""Values written as a person would write them in YAML or JSON."""

import json
import re
from typing import Any
from unicodedata import normalize

from dicehall.engine.text import trimmed
from dicehall.files.document import CONTROL, DEPTH_LIMIT
from dicehall.files.problems import Problem

WIDTH = 110

_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_BARE = re.compile(r"(?!(?i:null|yes|no|on|off)$)(\w|[-+]\w)(?!.*(: | #|:$))[^\n\t\xa0]*")
_BREAKS_FLOW = re.compile(r"[,:?\[\]{}]")
_UNWRITABLE = re.compile("[\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def plain(value: Any, depth: int = 0) -> Any:
    """A copy as it would be read back: every scalar a string, or `None`."""
    if depth > DEPTH_LIMIT:
        raise Problem(0, "nested-too-deep", limit=DEPTH_LIMIT)
    if isinstance(value, dict):
        return {plain(str(key)): plain(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, str):
        return trimmed(normalize("NFC", _UNWRITABLE.sub("", CONTROL.sub("", value))))
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return None if value is None else json.dumps(value)


def dump(data: dict[str, Any]) -> str:
    """A new YAML file. Keys whose value is `None` are left out."""
    entries = _given(plain(data)).items()
    return "".join(f"{flow(key)}:{after_key(value, 0)}\n" for key, value in entries)


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    bare = value is not None and _BARE.fullmatch(value) and not _BREAKS_FLOW.search(value)
    return str(value) if bare else json.dumps(value, ensure_ascii=False)


def inline(value: Any) -> str:
    """On one line, outside any brackets."""
    return value if isinstance(value, str) and _BARE.fullmatch(value) else flow(value)


def after_key(value: Any, column: int) -> str:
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


def after_dash(value: Any, column: int) -> str:
    """What follows the `- ` that stands in this column."""
    fits = not isinstance(value, dict | list) or not value or column + len(flow(value)) <= WIDTH
    return inline(value) if fits else block(value, column + 2)


def block(value: dict[str, Any] | list[Any], column: int) -> str:
    if isinstance(value, dict):
        entries = [f"{flow(key)}:{after_key(item, column)}" for key, item in value.items()]
    else:
        entries = [f"- {after_dash(item, column)}" for item in value]
    return ("\n" + " " * column).join(entries)


def as_json(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{json.dumps(key, ensure_ascii=False)}: {as_json(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_json, value)) + "]"
    bare = value in ("true", "false") or (value and _NUMBER.fullmatch(value))
    return str(value) if bare else json.dumps(value, ensure_ascii=False)


def _given(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _given(item) for key, item in value.items() if item is not None}
    return [_given(item) for item in value] if isinstance(value, list) else value
