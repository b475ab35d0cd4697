"""The changes that any editor can ask for, made to a file's plain values."""

from collections.abc import Mapping
from types import UnionType
from typing import Annotated, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, ValidationError, convert

from dicehall.engine import Refused
from dicehall.engine.text import is_blank
from dicehall.files.document import Place
from dicehall.files.json_types import Json, JsonMap

At = Annotated[list[str | int], Meta(min_length=1)]
"""The keys and positions that lead to a value."""


class Operation(Struct, tag_field="op", tag=str.lower):
    """What an editor's page sends. Its `op` is the name of the class in lower case."""


OperationT = TypeVar("OperationT", bound=Operation)


class ReplaceText(Operation, tag="splice"):
    """With no bounds, the whole text."""

    value: str
    start: int = 0
    end: int | UnsetType = UNSET


class ValueOperation(Operation):
    at: At

    def apply(self, data: JsonMap) -> None:
        raise NotImplementedError


class Set(ValueOperation):
    value: Json = None

    def apply(self, data: JsonMap) -> None:
        set_at(data, self.at, self.value)


class Remove(ValueOperation):
    def apply(self, data: JsonMap) -> None:
        remove_at(data, self.at)


class Append(ValueOperation):
    value: Json = None

    def apply(self, data: JsonMap) -> None:
        append_at(data, self.at, self.value)


class Rename(ValueOperation):
    value: str

    def apply(self, data: JsonMap) -> None:
        rename(as_map(value_at(data, self.at[:-1])), self.at[-1], self.value)


COMMON_OPERATIONS = ReplaceText | Set | Remove | Append | Rename


def decode_operation(
    sent: Mapping[str, Json], base: type[OperationT], union: UnionType, *, strict: bool = True
) -> OperationT:
    """One of `union`, whose members all extend `base`."""
    try:
        operation = convert(sent, union, strict=strict)
    except (ValidationError, UnicodeEncodeError) as error:
        raise Refused("bad-operation") from error
    assert isinstance(operation, base)
    return operation


def listed(value: Json) -> list[Json]:
    """A list of one may be written without its brackets."""
    return value if isinstance(value, list) else [] if value is None else [value]


def as_map(value: Json) -> JsonMap:
    return value if isinstance(value, dict) else {}


def value_at(data: Json, place: Place) -> Json:
    """`None` if there is nothing there."""
    for step in place:
        if isinstance(step, int):
            data = listed(data)[step] if 0 <= step < len(listed(data)) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def set_at(data: JsonMap, at: Place, value: Json) -> None:
    """Maps on the way are made as they are needed. An empty value removes what is there."""
    if value is None or (isinstance(value, str) and is_blank(value)):
        remove_at(data, at)
    else:
        _put(_parent(data, at), at[-1], value)


def append_at(data: JsonMap, at: Place, value: Json) -> None:
    set_at(data, at, [*listed(value_at(data, at)), value])


def remove_at(data: JsonMap, at: Place) -> None:
    if value_at(data, at) is None and at[-1] not in as_map(value_at(data, at[:-1])):
        return
    parent, step = _parent(data, at), at[-1]
    if isinstance(step, int):
        del listed(parent)[step]
    else:
        del as_map(parent)[step]


def rename(entries: JsonMap, old: str | int, new: str) -> None:
    """The entry keeps its position."""
    if old not in entries or is_blank(new):
        raise Refused("bad-operation")
    if new != old and new in entries:
        raise Refused("key-taken", word=new)
    renamed = {new if key == old else key: value for key, value in entries.items()}
    entries.clear()
    entries.update(renamed)


def _put(parent: Json, step: str | int, value: Json) -> None:
    if isinstance(step, int):
        listed(parent)[step] = value
    else:
        as_map(parent)[step] = value


def _parent(data: Json, at: Place) -> Json:
    """The map or list that the last step is taken in."""
    for step, following in zip(at, [*at[1:], None], strict=True):
        if isinstance(step, int) and not (isinstance(data, list) and 0 <= step < len(data)):
            raise Refused("bad-operation")
        if following is not None:
            inner = value_at(data, [step])
            inner = listed(inner) if isinstance(following, int) else as_map(inner)
            _put(data, step, inner)
            data = inner
    return data
