"""What can be chosen when a duel is set up. `docs/api.md` lists these for programmers."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, model_validator

from dicehall.engine import Refused
from dicehall.files.forms import Form, fill_options, fold
from dicehall.games.duel.formats.built_in import BUILT_IN, built_in
from dicehall.games.duel.formats.house_form import HouseForm
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.house import USUAL, HouseRules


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


def read_options(options: Mapping[str, Any]) -> Options:
    """`beast_wakes=None` is "never", as it is in a view. Any other `None` counts as left out."""
    never = {
        name: "never" for name, value in options.items() if value is None and fold(name) == "beast_wakes"
    }
    return fill_options(Options, {**options, **never})


def house_rules(options: Mapping[str, Any]) -> HouseRules:
    """The rules that a table with these options plays by: its board's, but for each one that is given."""
    chosen = read_options(options)
    return chosen.over(USUAL if chosen.generate else (chosen.content or built_in(BUILT_IN[0])).house)
