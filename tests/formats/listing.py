"""Every stored tag and field as text, and whether one such list can read what another wrote.

A line is `PATH: TYPE | TYPE`, and then `= DEFAULT`, or `?= DEFAULT` if the default is left out when saving.
In a path, `[]` is any item, `[0]` a position, `{}` a map's values, `{key}` its keys, and `<tag>` one
of a union.
"""

import ast
import inspect
import json
import re
import sys
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import inspect as types

from dicehall.catalog import manifests
from dicehall.engine import Command, Event, Move, Prompt, Question, Task
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.storage import archive
from dicehall.tables.storage.records import PendingRoll, TableMeta

FOLDER = Path(__file__).parent
RELEASED = FOLDER / "released"
HALL = "hall"

_SIMPLE = {
    types.AnyType: "any",
    types.NoneType: "null",
    types.BoolType: "bool",
    types.IntType: "int",
    types.FloatType: "float",
    types.StrType: "str",
    types.BytesType: "bytes",
}


def current():
    """Each list's text, by its name."""
    lists = {id: game_list(parts.game) for id, parts in manifests().items()}
    records = {"company": TableMeta, "asked": PendingRoll, "question": Question, "export": archive.Archive}
    return lists | {HALL: listed(archive.VERSION, records | {f"move {_tag(TypeRoll)}": TypeRoll})}


def game_list(game):
    roots = {"state": game.state_type, "content": game.content_type}
    kinds = [kind for base in (Task, Prompt, Event) for kind in game.kinds(base)]
    bases = {base for kind in kinds for base in kind.__mro__[1:]} - _made_in(game.package)
    for kind in set(kinds) - bases:
        base = next(base for base in (Command, Move, Task, Prompt, Event) if issubclass(kind, base))
        roots[f"{base.__name__.lower()} {_tag(kind)}"] = kind
    return listed(game.format, roots)


def listed(format, roots):
    lines = [line for path, kind in roots.items() for line in _lines(path, types.type_info(kind), {})]
    return "".join(f"{line}\n" for line in (f"format {format}", *sorted(lines, key=_order)))


def _order(line):
    return re.split(r"[.:]", line.partition(": ")[0])


def _tag(kind):
    return kind.__struct_config__.tag


def _made_in(package):
    """The classes that it calls. One that is only inherited from is never stored."""
    modules = [module for name, module in sys.modules.items() if f"{name}.".startswith(f"{package}.")]
    return {
        called
        for module in modules
        for node in ast.walk(ast.parse(Path(module.__file__).read_bytes()))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        if inspect.isclass(called := vars(module).get(node.func.id))
    }


def _lines(path, kind, above, default=""):
    names, lines = set(), []
    for member in kind.types if isinstance(kind, types.UnionType) else [kind]:
        more, inner = _describe(path, member, above)
        names |= more
        lines += inner
    return [f"{path}: {' | '.join(sorted(names))}{default}", *lines]


def _describe(path, kind, above):
    """Its names as a type, and the lines of its parts. `above` holds the structs that it is inside."""
    match kind:
        case types.LiteralType():
            return {json.dumps(value) for value in kind.values}, []
        case types.DictType():
            keys = _lines(f"{path}{{key}}", kind.key_type, above)
            return {"map"}, keys + _lines(f"{path}{{}}", kind.value_type, above)
        case types.CollectionType():
            return {"list"}, _lines(f"{path}[]", kind.item_type, above)
        case types.TupleType():
            items = enumerate(kind.item_types)
            return {"array"}, [line for n, item in items for line in _lines(f"{path}[{n}]", item, above)]
        case types.StructType() | types.NamedTupleType() if kind.cls in above:
            return {f"as {above[kind.cls]}"}, []
        case types.StructType() | types.NamedTupleType():
            return _describe_struct(path, kind, above)
    return {_SIMPLE[type(kind)]}, []


def _describe_struct(path, kind, above):
    by_position, tag = getattr(kind, "array_like", True), getattr(kind, "tag", None)
    name = "array" if by_position else "object"
    if tag is not None and above:
        name, path = f"{name}<{tag}>", f"{path}<{tag}>"
    omits = isinstance(kind, types.StructType) and kind.cls.__struct_config__.omit_defaults
    lines = []
    for number, field in enumerate(kind.fields):
        step = f"[{number}]" if by_position else f".{field.encode_name}"
        if path == "state" and field.name == "agenda":
            lines.append("state.agenda: list")
        elif path != "state" or field.name not in ("content", "_offers", "_events"):
            lines += _lines(path + step, field.type, above | {kind.cls: path}, _default(field, omits))
    return {name}, lines


def _default(field, omits):
    if field.required:
        return ""
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return f" {'?=' if omits else '='} {msgspec.json.encode(value, order='sorted').decode()}"


class Entry(NamedTuple):
    types: frozenset
    omitted: bool
    default: str | None


def parse(text):
    """Its format, and an entry for each path. Tasks, moves and commands are stored alike."""
    header, *lines = text.splitlines()
    entries = {}
    for line in lines:
        line = re.sub(r"(^| as )(move|command) ", r"\1task ", line)
        path, names, sign, default = re.fullmatch(r"(.+?): (.+?)(?: (\??=) (.*))?", line).groups()
        entries[path] = Entry(frozenset(names.split(" | ")), sign == "?=", default)
    return int(header.removeprefix("format ")), entries


def breaks(released, text):
    """What `text` cannot read of that which the `released` lists wrote. Pure additions break nothing."""
    format, new = parse(text)
    olds = [parse(each) for each in released]
    if any(number > format for number, _ in olds):
        return ["the format has fallen"]
    olds = [entries for number, entries in olds if number == format]
    faults = set()
    for old in olds:
        faults |= {f"{path} is gone" for path in old.keys() - new.keys()}
        for path, now in new.items():
            if (was := old.get(path)) is None:
                if now.default is None and _extends(path, old):
                    faults.add(f"{path} is new and has no default")
                continue
            if lost := {name for name in was.types - now.types if not _is_covered(name, now.types)}:
                faults.add(f"{path} no longer takes {' | '.join(sorted(lost))}")
            unsaved = was.omitted or any(path not in other for other in olds)
            if unsaved and was.default is not None and not _same_default(was.default, now.default):
                faults.add(f"{path} has another default")
    return sorted(faults)


def _extends(path, old):
    """Whether it is a field of something that was already stored."""
    field = re.fullmatch(r"(.+?)(<\w+>)?(\.\w+|\[\d+\])", path)
    if field is None or field[1] not in old:
        return False
    return ("object" if field[3][0] == "." else "array") + (field[2] or "") in old[field[1]].types


def _is_covered(name, names):
    return "any" in names or (name[0] == '"' and "str" in names) or (name.isdigit() and "int" in names)


def _same_default(was, now):
    """A default that is a struct may gain fields, which have lines of their own."""

    def within(was, now):
        if was and isinstance(was, dict) and isinstance(now, dict):
            return all(key in now and within(value, now[key]) for key, value in was.items())
        return was == now

    return now is not None and within(json.loads(was), json.loads(now))
