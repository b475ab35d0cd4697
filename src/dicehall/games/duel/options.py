"""What can be chosen when a duel is set up. `docs/api.md` lists these for programmers."""

from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, model_validator

from dicehall.engine import Refused
from dicehall.files.forms import Form
from dicehall.games.duel.formats.built_in import built_in
from dicehall.games.duel.formats.house_form import HouseForm
from dicehall.games.duel.rules.model.board import Board


def _content(value: Any) -> Board:
    if isinstance(value, Board):
        return value
    if not isinstance(value, str):
        raise Refused("not-a-word")
    return built_in(value)


class GenerateForm(Form):
    seed: Annotated[int, Field(ge=0, le=10**18)] | None = None


class Options(HouseForm):
    content: Annotated[Any, PlainValidator(_content)] = None
    generate: GenerateForm | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.content is not None and self.generate is not None:
            raise Refused("content-or-generate")
        return self
