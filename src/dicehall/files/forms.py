"""Checking a document against pydantic models, with every error turned into a `Problem`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from dicehall.engine import Refused
from dicehall.engine.text import is_blank, trimmed
from dicehall.files.document import Document, Map, Place
from dicehall.files.problems import Faulty, Problem, hint

T = TypeVar("T")
F = TypeVar("F", bound="Form")

TEXT_LIMIT = 10_000

_PYDANTIC_ERRORS = {
    "int": "not-a-whole-number",
    "float": "not-a-number",
    "finite": "not-a-number",
    "bool": "not-yes-or-no",
    "list": "not-a-list",
    "tuple": "not-a-list",
    "dict": "not-a-map",
    "model": "not-a-map",
    "string": "not-a-word",
}


class Form(BaseModel):
    """Keys may be in any letter case, an empty value counts as left out, and an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: object) -> object:
        if not isinstance(data, Map):
            return {} if data is None else data
        data.expected, known = _keys_of(cls)
        if known.issuperset(data) and None not in data.values():
            return dict(data)
        for key in list(data):
            if (folded := fold(key)) not in data and folded in data.expected:
                data[folded], data.lines[folded] = data.pop(key), data.lines.get(key, 0)
        return {key: value for key, value in data.items() if value is not None or key not in data.expected}


@cache
def _keys_of(form: type[Form]) -> tuple[tuple[str, ...], frozenset[str]]:
    return tuple(form.model_fields), frozenset(form.model_fields)


def fold(word: str) -> str:
    return word.strip().casefold().replace(" ", "_").replace("-", "_")


def pick(word: object, known: Iterable[T], key: str = "unknown-word") -> T:
    """The known word that this is, whatever its letter case."""
    if not isinstance(word, str):
        raise Refused("not-a-word")
    names = {fold(str(name)): name for name in known}
    if fold(word) not in names:
        raise Refused(key, word=word, **hint(word, map(str, names.values())))
    return names[fold(word)]


def one_of(words: Any) -> BeforeValidator:
    """For a `Literal` or a tuple of words."""
    known = get_args(words) or words
    return BeforeValidator(lambda word: pick(word, known), json_schema_input_type=Literal[known])


def _text(value: object) -> object:
    if type(value) is str and len(value) <= TEXT_LIMIT and not is_blank(value):
        return value
    versions = list(value.values()) if isinstance(value, dict) else [value]
    if not versions or not all(isinstance(version, str) and not is_blank(version) for version in versions):
        raise Refused("not-words")
    for language in value if isinstance(value, dict) else ():
        if not re.fullmatch(r"[a-z]{2,3}(_[a-z\d]{2,8})*", fold(language)):
            raise Refused("not-a-language", word=language)
    if any(len(str(version)) > TEXT_LIMIT for version in versions):
        raise Refused("too-long", limit=TEXT_LIMIT)
    return {fold(language): words for language, words in value.items()} if isinstance(value, dict) else value


Words = Annotated[str | dict[str, str], PlainValidator(_text, json_schema_input_type=str | dict[str, str])]
"""A string, or a map of language to string."""

Trimmed = AfterValidator(trimmed)
"""For a string that may come from a form or a program, and not only from a file."""

Some = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]
"""A list, or one item written without its brackets."""


def fill(
    form: type[F], document: Document, context: object = None
) -> tuple[F | None, list[tuple[Place, Problem]]]:
    """The filled form, or every problem with the place where it lies."""
    try:
        return form.model_validate(document.root, context=context), []
    except ValidationError as invalid:
        faults = [(error["loc"], _problem(document, error)) for error in invalid.errors(include_url=False)]
    # A misspelt key is one problem, not an unknown key and a missing one.
    meant = {(*place[:-1], problem.details.get("guess")) for place, problem in faults}
    return None, [(at, problem) for at, problem in faults if problem.key != "missing-key" or at not in meant]


def fill_options(form: type[F], options: Mapping[str, object]) -> F:
    filled, faults = fill(form, Document.of(dict(options)))
    if filled is None:
        raise Faulty([problem for _, problem in faults])
    return filled


def _problem(document: Document, error: ErrorDetails) -> Problem:
    place, kind, limits = error["loc"], error["type"], error.get("ctx", {})
    field = next((step for step in reversed(place) if isinstance(step, str)), "")
    details: dict[str, object] = {"field": field}
    if isinstance(refusal := limits.get("error"), Refused):
        key, details = refusal.key, details | refusal.details
    elif kind == "extra_forbidden":
        expected = getattr(document.find(place[:-1])[0], "expected", ())
        key, details = "unknown-key", {"word": field, **hint(field, expected)}
        if error["input"] is None and "guess" not in details:
            key, details = "stray-comma", {"word": field}
        if fold(field) in expected:
            key, details = (
                "repeated-key",
                {"word": field, "first": str(document.find((*place[:-1], fold(field)))[1])},
            )
    elif kind == "missing":
        key = "missing-key"
    elif kind in ("greater_than_equal", "less_than_equal"):
        key = "too-small" if "ge" in limits else "too-large"
        details |= {"word": str(error["input"]), "limit": limits.get("ge", limits.get("le"))}
    elif kind.endswith(("too_long", "too_short")):
        key = "too-long" if kind.endswith("too_long") else "too-short"
        details["limit"] = limits.get("max_length", limits.get("min_length"))
    else:
        key = _PYDANTIC_ERRORS.get(kind.partition("_")[0], "malformed")
        details |= {"word": str(error["input"])[:40], "cause": error["msg"]}
    return document.problem(place, key, **details)
