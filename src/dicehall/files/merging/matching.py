"""Telling which part of an edited file is which, when it may have been moved, reworded or renamed."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from msgspec.json import encode

Likeness = Callable[[Any], object]
"""Two parts are one if this gives both the same value, and it is not empty."""

_ID_LENGTH = 30


def match(old: Mapping[Any, Any], new: Mapping[Any, Any], likenesses: Iterable[Likeness]) -> dict[Any, Any]:
    """The old key of each new one that has one. The surest likeness comes first, and equals pair in order."""
    pairs: dict[Any, Any] = {}
    for likeness in likenesses:
        waiting, taken = defaultdict(list), set(pairs.values())
        for key, part in old.items():
            if key not in taken and (sign := likeness(part)):
                waiting[encode(sign)].append(key)
        for key, part in new.items():
            if key not in pairs and (keys := waiting.get(encode(likeness(part)))):
                pairs[key] = keys.pop(0)
    return pairs


def table_ids(
    aliases: Mapping[str, str],
    table: Mapping[str, Any],
    file: Mapping[str, Any],
    likenesses: Sequence[Likeness],
) -> dict[str, str]:
    """What the table calls each entry of the file. `aliases` are those that are known to differ."""
    ids = {id: aliases[id] for id in file if aliases.get(id) in table}
    taken = set(ids.values())
    ids |= {id: id for id in file if id not in ids and id in table and id not in taken}
    taken = set(ids.values())
    unmatched = {id: entry for id, entry in file.items() if id not in ids}
    ids |= match({id: entry for id, entry in table.items() if id not in taken}, unmatched, likenesses)
    for id in unmatched.keys() - ids.keys():
        ids[id] = unused(id, {*table, *file}) if id in table else id
    return ids


def file_ids(
    ids: Mapping[str, str], names: Mapping[str, str], made_up: Callable[[str], bool]
) -> dict[str, str]:
    """The reverse of `table_ids`, for all the table's `names`. A `made_up` id gets a real one."""
    known = {ours: theirs for theirs, ours in ids.items()}
    for id, name in names.items():
        if id not in known:
            word = "_".join(re.findall(r"\w+", name.casefold()))[:_ID_LENGTH].strip("_") or "new"
            known[id] = unused(word if made_up(id) else id, {*known.values(), *names.keys() - {id}})
    return known


def unused(id: str, taken: Collection[str]) -> str:
    return next(each for n in count(1) if (each := id if n == 1 else f"{id}_{n}") not in taken)
