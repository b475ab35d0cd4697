"""Words that an author may leave out."""

from typing import Annotated, TypeVar

from pydantic import AfterValidator

from dicehall.files.forms import Words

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


Prose = Annotated[Words, AfterValidator(without_filler)]
