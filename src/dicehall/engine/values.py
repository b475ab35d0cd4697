"""Small frozen values that can be stored and read back as the right type."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, TypeVar

from msgspec import Struct

V = TypeVar("V", bound="Value")


class Refused(ValueError):
    """A move, command or option was not accepted, and nothing has changed.

    `key` names the message that tells a person why, in their language; `details` fill it in.
    """

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it comes back whole from a worker, whatever a subclass's arguments are."""
        return type(self).__new__, (type(self), self.key), vars(self)

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.details.items())
        return self.key.replace("-", " ") + (f" ({details})" if details else "")


def _tag(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name.rpartition(".")[2]).lower()


class Value(Struct, frozen=True, gc=False, tag=_tag):
    """Stored as its fields plus `"type": "its_class_name"`, so renaming either needs an `Upgrade`."""

    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)


class Event(Value, frozen=True):
    """Something that happened. It holds facts, never prose."""

    def seen_by(self, seat: int | None) -> bool:
        """Whether this seat may know of it. `None` is a spectator."""
        return True

    @property
    def is_veil(self) -> bool:
        """Whether it only stands in for another, for those who may not see that one."""
        return False


def family(base: type[V], package: str) -> list[type[V]]:
    """Every subclass of `base` that `package` defines, by tag, whatever has been imported so far."""
    _import_all(package)
    kinds = {kind for kind in _descendants(base) if f"{kind.__module__}.".startswith(f"{package}.")}
    return sorted(kinds, key=lambda kind: str(kind.__struct_config__.tag))


def _descendants(base: type[V]) -> Iterator[type[V]]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _descendants(subclass)


@cache
def _import_all(package: str) -> None:
    for module in walk_packages(getattr(import_module(package), "__path__", []), f"{package}."):
        if not module.name.endswith(".__main__"):
            import_module(module.name)
