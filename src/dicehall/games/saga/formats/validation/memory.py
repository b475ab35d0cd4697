"""Painting a map changes nothing else, so what does not depend on the map is not worked out again."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

MAP = ("land", "danger")


def whatever_the_map(work: Callable[[S], T]) -> Callable[[S], T]:
    """The last answer stands for content whose other fields are the very same objects."""
    last: deque[tuple[list[object], T]] = deque(maxlen=1)

    @wraps(work)
    def remembering(content: S) -> T:
        rest = [type(content), *(getattr(content, f) for f in content.__struct_fields__ if f not in MAP)]
        for known, answer in list(last):
            if all(map(is_, known, rest)):
                return answer
        last.append((rest, answer := work(content)))
        return answer

    return remembering
