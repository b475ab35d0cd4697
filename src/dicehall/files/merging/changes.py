"""A three-way comparison of a file with a table that plays it."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from msgspec import to_builtins

from dicehall.files.serializing import plain

Path = tuple[Any, ...]
Side = Literal["table", "file"]


class Branch(dict[Hashable, Any]):
    """What is compared part by part. Any other value is compared whole, and `None` is no value."""

    def present(self) -> dict[Any, Any]:
        return {key: value for key, value in self.items() if value is not None}


class Change(NamedTuple):
    path: Path
    base: Any
    """As it was when the table and the file last agreed."""
    table: Any
    file: Any

    def made_in(self, side: Side) -> bool:
        return not alike(self.base, getattr(self, side))

    @property
    def agreed(self) -> bool:
        return alike(self.table, self.file)


def alike(one: Any, other: Any) -> bool:
    """But for what a file would not keep, such as a space at the end of a text."""
    if isinstance(one, Branch) and isinstance(other, Branch):
        return all(alike(one.get(key), other.get(key)) for key in one | other)
    if one is None or other is None:
        return one is other
    return bool(one == other) or plain(to_builtins(one)) == plain(to_builtins(other))


def changes(base: Any, table: Any, file: Any, path: Path = ()) -> Iterator[Change]:
    if base == table == file:
        return
    if all(isinstance(each, Branch) for each in (base, table, file)):
        for key in file | table | base:
            yield from changes(base.get(key), table.get(key), file.get(key), (*path, key))
    elif not (alike(base, table) and alike(base, file)):
        yield Change(path, base, table, file)


def applied(tree: Branch, made: Iterable[Change], side: Side) -> Branch:
    """A copy with that side's value for each change."""
    copies: dict[Path, Branch] = {(): Branch(tree)}
    for change in made:
        branch = copies[()]
        for depth, key in enumerate(change.path[:-1], 1):
            if change.path[:depth] not in copies:
                copies[change.path[:depth]] = branch[key] = Branch(branch[key])
            branch = branch[key]
        branch[change.path[-1]] = getattr(change, side)
    return copies[()]
