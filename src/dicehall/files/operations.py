"""The changes that any editor can ask for, made to a file's plain values."""

from collections.abc import Mapping, Sequence
from typing import Any

from dicehall.engine import Refused
from dicehall.engine.text import is_blank
from dicehall.files.document import Place

OPERATIONS = ("set", "remove", "append", "rename")


def listed(value: Any) -> list[Any]:
    """A list of one may be written without its brackets."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_map(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def value_at(data: Any, place: Place) -> Any:
    """`None` if there is nothing there."""
    for step in place:
        if isinstance(step, int):
            data = listed(data)[step] if 0 <= step < len(listed(data)) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def place_of(operation: Mapping[str, Any]) -> list[Any]:
    at = operation.get("at")
    if not (isinstance(at, list) and at and all(type(step) in (str, int) for step in at)):
        raise Refused("bad-operation")
    return at


def operate(data: dict[str, Any], operation: Mapping[str, Any]) -> None:
    """`at` is a list of keys and positions. Maps on the way to it are made as they are needed."""
    name, at, value = operation["op"], place_of(operation), operation.get("value")
    emptied = value is None or (isinstance(value, str) and is_blank(value))
    if name == "remove" or (name == "set" and emptied):
        if value_at(data, at) is not None or at[-1] in _keys(value_at(data, at[:-1])):
            del _holder(data, at)[at[-1]]
    elif name == "set":
        _holder(data, at)[at[-1]] = value
    elif name == "append":
        _holder(data, at)[at[-1]] = [*listed(value_at(data, at)), value]
    else:
        rename(value_at(data, at[:-1]), at[-1], value)


def rename(entries: Any, old: str, new: Any) -> None:
    """The entry keeps its position."""
    if old not in _keys(entries) or not isinstance(new, str) or is_blank(new):
        raise Refused("bad-operation")
    if new != old and new in entries:
        raise Refused("key-taken", word=new)
    renamed = {new if key == old else key: value for key, value in entries.items()}
    entries.clear()
    entries.update(renamed)


def _keys(value: Any) -> Any:
    return value if isinstance(value, dict) else ()


def _holder(data: Any, at: Sequence[Any]) -> Any:
    for step, following in zip(at, [*at[1:], None], strict=True):
        if isinstance(step, int) and not (isinstance(data, list) and 0 <= step < len(data)):
            raise Refused("bad-operation")
        if following is not None:
            inner = value_at(data, [step])
            kept = listed(inner) if isinstance(following, int) else inner if isinstance(inner, dict) else {}
            data[step] = kept
            data = kept
    return data
