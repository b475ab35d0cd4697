"""The keys of a file that name its author's own pictures."""

from typing import Annotated

from pydantic import AfterValidator, Field

from dicehall.engine import Refused
from dicehall.engine.pictures import is_picture
from dicehall.files.forms import Form, Words
from dicehall.games.saga.rules.model.pictures import MARGIN_LIMIT


def _picture(word: str) -> str:
    if not is_picture(word):
        raise Refused("book-not-a-picture", word=word[:80])
    return word


PictureId = Annotated[str, AfterValidator(_picture)]
Margin = Annotated[float, Field(ge=0, le=MARGIN_LIMIT)]


class HandoutForm(Form):
    title: Words
    text: Words = ""
    picture: PictureId | None = None


class MapForm(Form):
    picture: PictureId
    left: Margin = 0
    top: Margin = 0
    right: Margin = 0
    bottom: Margin = 0
