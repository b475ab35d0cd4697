"""Words that an author may leave out."""

from typing import Annotated, TypeVar

from msgspec.json import encode
from pydantic import AfterValidator

from dicehall.files.forms import Words
from dicehall.files.json_types import Json

T = TypeVar("T")

FILLERS = (
    "There is more to it than meets the eye.",
    "Je v tom víc, než se na pohled zdá.",
    "Kryje się tu więcej, niż widać.",
    "Тут всё не так просто, как кажется.",
)
"""Saved files have these where the workshop stood them in for a text that nobody wrote."""


def without_filler(words: T) -> T | str | dict[str, object]:
    if isinstance(words, dict):
        return {language: each for language, each in words.items() if each not in FILLERS} or ""
    return "" if words in FILLERS else words


def has_filler(value: Json) -> bool:
    written = encode(value)
    return any(filler.encode() in written for filler in FILLERS)


def emptied(value: Json) -> Json:
    """A file's values, as its forms should show them."""
    if isinstance(value, dict):
        return {key: emptied(each) for key, each in value.items()}
    return [emptied(each) for each in value] if isinstance(value, list) else "" if value in FILLERS else value


Prose = Annotated[Words, AfterValidator(without_filler)]
