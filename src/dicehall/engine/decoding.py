"""Reading stored JSON so that no part of it is dropped in silence."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import inspect

from dicehall.engine.values import Refused

T = TypeVar("T")

Part = Literal["content", "company", "move", "earlier"]


class Damaged(Refused):
    """Something stored cannot be read. `cause` may quote a secret, so it is not for players."""

    def __init__(self, part: Part, move: int = 0, cause: str = "") -> None:
        super().__init__("table-damaged", part=part, move=str(move), cause=cause[:200])


@contextmanager
def reading(part: Part, move: int = 0) -> Iterator[None]:
    """Whatever goes wrong inside is damage to that part: a game may make anything of a bad state."""
    try:
        yield
    except Damaged as error:
        raise Damaged(part, move, str(error.details["cause"])) from error
    except Refused:
        raise
    except Exception as error:
        raise Damaged(part, move, str(error)) from error


def decode(saved: bytes, kind: type[T]) -> T:
    """As `msgspec.json.decode`, but an unknown field at any depth is a `ValidationError`."""
    value = msgspec.json.decode(saved, type=kind)
    if msgspec.json.encode(value) != saved:
        forbid_unknown(msgspec.json.decode(saved), kind)
    return value


def forbid_unknown(data: Any, kind: type) -> None:
    """For data that converts to `kind`. msgspec's own setting would be needed on every nested struct."""
    _check(data, _type_info(kind), "$")


_type_info = cache(inspect.type_info)


def _check(data: Any, kind: inspect.Type, path: str) -> None:
    if isinstance(data, dict | list):
        for step, item, item_kind in _parts(data, kind, path):
            _check(item, item_kind, f"{path}.{step}")


def _parts(data: Any, kind: inspect.Type, path: str) -> Iterator[tuple[str | int, Any, inspect.Type]]:
    """The items of `data` and their types, or none if it is not of that kind."""
    is_object = isinstance(data, dict)
    match kind:
        case inspect.Metadata():
            yield from _parts(data, kind.type, path)
        case inspect.UnionType():
            for member in kind.types:
                yield from _parts(data, member, path)
        case inspect.DictType() if is_object:
            yield from ((key, item, kind.value_type) for key, item in data.items())
        case inspect.CollectionType() if not is_object:
            yield from ((index, item, kind.item_type) for index, item in enumerate(data))
        case inspect.TupleType() if not is_object:
            yield from zip(range(len(data)), data, kind.item_types, strict=True)
        case inspect.NamedTupleType() if not is_object:
            yield from _by_position(data, kind.fields, path)
        case inspect.StructType(array_like=True) if not is_object:
            if kind.tag is None or data[0] == kind.tag:
                yield from _by_position(data[kind.tag is not None :], kind.fields, path)
        case inspect.StructType(array_like=False) if is_object:
            if data.get(kind.tag_field, kind.tag) == kind.tag:
                yield from _by_name({k: v for k, v in data.items() if k != kind.tag_field}, kind.fields, path)
        case inspect.DataclassType() | inspect.TypedDictType() if is_object:
            yield from _by_name(data, kind.fields, path)


def _by_name(
    data: dict[str, Any], fields: tuple[inspect.Field, ...], path: str
) -> Iterator[tuple[str, Any, inspect.Type]]:
    kinds = {field.encode_name: field.type for field in fields}
    for name, item in data.items():
        if name not in kinds:
            raise msgspec.ValidationError(f"Object contains unknown field `{name}` - at `{path}`")
        yield name, item, kinds[name]


def _by_position(
    data: list[Any], fields: tuple[inspect.Field, ...], path: str
) -> Iterator[tuple[int, Any, inspect.Type]]:
    if len(data) > len(fields):
        raise msgspec.ValidationError(f"Expected `array` of at most length {len(fields)} - at `{path}`")
    yield from ((index, item, fields[index].type) for index, item in enumerate(data))
