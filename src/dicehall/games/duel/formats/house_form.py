"""The house rules, as a board's file or a table's options give them."""

from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import BeforeValidator, Field

from dicehall.files.forms import Form, fold
from dicehall.games.duel.rules.model.house import LAST_ROUND, USUAL, HouseRules

LIFE, MAGIC, POWER, ROUND = (1, 20), (0, 6), (0, 40), (1, LAST_ROUND)
"""The least and the most."""
SLEEP = (0, LAST_ROUND)


Life = Annotated[int, Field(ge=LIFE[0], le=LIFE[1])]
Magic = Annotated[int, Field(ge=MAGIC[0], le=MAGIC[1])]
Power = Annotated[int, Field(ge=POWER[0], le=POWER[1])]
Round = Annotated[int, Field(ge=ROUND[0], le=ROUND[1])]


def _never(value: object) -> object:
    return None if isinstance(value, str) and fold(value) == "never" else value


class HouseForm(Form):
    master_life: Life = USUAL.master_life
    master_magic: Magic = USUAL.master_magic
    apprentice_life: Life = USUAL.apprentice_life
    apprentice_magic: Magic = USUAL.apprentice_magic
    starting_power: Power = USUAL.starting_power
    beast_wakes: Annotated[
        Round | None, BeforeValidator(_never, json_schema_input_type=Round | Literal["never"])
    ] = USUAL.beast_wakes
    beast_sleeps: Annotated[int, Field(ge=SLEEP[0], le=SLEEP[1])] = USUAL.beast_sleeps
    income: bool = False
    beast_in_play: bool = False
    open_hands: bool = False
    transfer_rune: bool = False
    draining_ring: bool = False

    def over(self, house: HouseRules) -> HouseRules:
        """What was not given stays as it is."""
        given = self.model_fields_set.intersection(HouseRules.__struct_fields__)
        return replace(house, **{name: getattr(self, name) for name in given})
