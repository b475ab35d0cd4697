"""The types of a file's plain values."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    # Read-only containers, so that a `list[int]` is one too. `isinstance` gives one that can be changed.
    Json: TypeAlias = Mapping[str, "Json"] | Sequence["Json"] | str | int | float | None
else:
    # msgspec and pydantic read annotations, and cannot follow an alias that names itself.
    Json = object

JsonMap: TypeAlias = dict[str, Json]
