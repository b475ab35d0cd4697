"""What can be chosen when a duel is set up. `docs/api.md` lists these for programmers."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from dicehall.engine import Refused
from dicehall.files.forms import Form, fill_options, fold, one_of
from dicehall.games.duel.formats.built_in import BUILT_IN, built_in
from dicehall.games.duel.formats.house_form import HouseForm
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.house import USUAL, HouseRules

SetupName = Literal["classic", "masters", "short"]
_BOARDS: dict[SetupName, str] = {"short": "winter"}
_RULES: dict[SetupName, HouseForm] = {"masters": HouseForm(beast_sleeps=15)}
"""A named set-up is a board, or house rules. Whatever else is given comes before it."""


def _content(value: Any) -> Board:
    if isinstance(value, Board):
        return value
    if not isinstance(value, str):
        raise Refused("not-a-word")
    return built_in(value)


class GenerateForm(Form):
    seed: Annotated[int, Field(ge=0, le=10**18)] | None = None


class Options(HouseForm):
    setup: Annotated[SetupName, one_of(SetupName)] = "classic"
    content: Annotated[Any, PlainValidator(_content)] = None
    generate: GenerateForm | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.content is not None and self.generate is not None:
            raise Refused("content-or-generate")
        return self

    def written_board(self) -> Board:
        """The one to play on, unless one is to be generated."""
        return self.content or built_in(_BOARDS.get(self.setup, BUILT_IN[0]))


def read_options(options: Mapping[str, Any]) -> Options:
    """`beast_wakes=None` is "never", as it is in a view. Any other `None` counts as left out."""
    never = {
        name: "never" for name, value in options.items() if value is None and fold(name) == "beast_wakes"
    }
    return fill_options(Options, {**options, **never})


def house_rules(options: Mapping[str, Any]) -> HouseRules:
    """The rules that a table with these options plays by: its board's, its set-up's, and those given."""
    chosen = read_options(options)
    house = USUAL if chosen.generate else chosen.written_board().house
    return chosen.over(_RULES.get(chosen.setup, HouseForm()).over(house))
