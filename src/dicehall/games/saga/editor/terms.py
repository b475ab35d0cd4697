"""Conditions, effects and traps, taken apart for pickers and put together again."""

from collections.abc import Callable
from typing import get_args, get_type_hints

from msgspec import Struct, ValidationError, convert
from msgspec.structs import asdict

from dicehall.engine import Refused
from dicehall.files.json_types import Json
from dicehall.games.saga.editor.document import EditorDocument
from dicehall.games.saga.formats import notation
from dicehall.games.saga.formats.notation import as_id
from dicehall.games.saga.formats.validation.names import TABLE_OF_KIND
from dicehall.games.saga.formats.writer import written
from dicehall.games.saga.rules.gm.additions import GM_DECIDES
from dicehall.games.saga.rules.model.campaign import Effect, Need

READERS: dict[str, Callable[[Json], Struct]] = {
    "need": notation.read_need,
    "effect": notation.read_effect,
    "trap": notation.read_trap,
}
KINDS: dict[str, tuple[str, ...]] = {
    "need": get_args(get_type_hints(Need)["kind"]),
    "effect": get_args(get_type_hints(Effect)["kind"]),
}
_OPERANDS = notation.NEEDS | notation.EFFECTS | {"flag": "FLAG"}


def parsed(sort: str, line: Json) -> Struct | None:
    try:
        return READERS[sort](line)
    except Refused:
        return None


def is_flag(kind: str) -> bool:
    return _OPERANDS[kind] == "FLAG"


def is_the_gms(term: Need | Effect) -> bool:
    return term.what == GM_DECIDES.what


def is_counted(kind: str) -> bool:
    return _OPERANDS[kind] == "N" or " [" in _OPERANDS[kind]


def choices(document: EditorDocument, kind: str) -> list[tuple[str, str]]:
    """What a condition or effect of this kind can be about. A teleport can lead into a room."""
    listed = []
    for id, name in document.options(TABLE_OF_KIND[kind]):
        rooms = document.rooms(id) if kind == "teleport" else []
        listed += [(id, name), *((f"{id}/{room}", f"{name}: {called}") for room, called in rooms)]
    return listed


def default_term(document: EditorDocument, sort: str, kind: str) -> str:
    """A condition or effect of this kind, about the first thing that it could be about."""
    if kind not in KINDS.get(sort, ()):
        raise Refused("bad-operation")
    what = ""
    if kind in TABLE_OF_KIND:
        if not (what := next(iter(document.table(TABLE_OF_KIND[kind])), "")):
            raise Refused("editing-none-yet")
    elif is_flag(kind):
        known = document.flags if sort == "need" else []
        what = next(iter(known), as_id(document.words("editing-fresh.flag")))
    term = {"kind": kind, "what": what}
    return notation.write_term(convert(term, Need) if sort == "need" else convert(term, Effect))


def altered(document: EditorDocument, sort: str, line: Json, part: str, value: Json) -> Json:
    """The line with one part changed. What could not be read back is refused."""
    if part == "kind":
        return default_term(document, sort, str(value))
    before = READERS[sort](line)
    if part not in (parts := asdict(before)):
        raise Refused("bad-operation")
    if part == "what" and is_flag(parts["kind"]):
        value = flag(value)
    if value in ("", None) and not isinstance(parts[part], str):
        value = type(parts[part])()
    try:
        after = convert(parts | {part: value}, type(before), strict=False)
    except ValidationError:
        raise Refused("not-a-whole-number", field=part, word=str(value)[:40]) from None
    changed: Json = written(after)
    READERS[sort](changed)
    return changed


def flag(typed: Json) -> str:
    if not (word := as_id(str(typed or ""))) or word.casefold() in (*notation.NEEDS, "not"):
        raise Refused("editing-bad-flag", word=str(typed or "")[:60])
    return word
