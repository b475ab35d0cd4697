"""What can be chosen when a campaign is set up. `docs/api.md` lists these for programmers."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, StringConstraints, model_validator

from dicehall.engine import Refused
from dicehall.files.forms import Form, Some, Trimmed, one_of, pick
from dicehall.games.saga.formats.built_in import CAMPAIGNS, campaign
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.hero import NAME_LIMIT, PARTY_LIMIT
from dicehall.games.saga.rules.model.levels import THRESHOLDS
from dicehall.i18n.languages import ENGLISH, languages

SMALLEST, LARGEST = 32, 256
TOP_LEVEL = len(THRESHOLDS) - 1
READY, ROLLED = "ready", "roll"


class HeroForm(Form):
    build: str = READY
    """`RACE:PROFESSION`, a race alone, the next `ready` character, or `roll` to make one at the table."""
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LIMIT), Trimmed] = ""
    seat: Annotated[int, Field(ge=0)] | None = None


class GenerateForm(Form):
    size: Annotated[int, Field(ge=SMALLEST, le=LARGEST)] = 64
    seed: Annotated[int, Field(ge=0, le=10**18)] | None = None
    level: Annotated[int, Field(ge=0, le=TOP_LEVEL)] | None = None
    """Of its new characters. If it is left out, that of a party that is taken on, or else 0."""


def _content(value: Any) -> Campaign | Almanac:
    if isinstance(value, Campaign | Almanac):
        return value
    if not isinstance(value, str):
        raise Refused("not-a-word")
    return campaign(pick(value, CAMPAIGNS, "unknown-campaign"))


Member = Annotated[HeroForm, BeforeValidator(lambda hero: {"build": hero} if isinstance(hero, str) else hero)]


class Options(Form):
    content: Annotated[Any, PlainValidator(_content)] = None
    generate: GenerateForm | None = None
    party: Some[Member] | None = None
    endless: bool = False
    days: Annotated[int, Field(ge=1, le=100_000)] = 180
    draw_it_yourself: bool = False
    language: Annotated[str, one_of(languages())] = ENGLISH
    """Of the names that characters are given."""
    share_kills: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        if isinstance(self.content, Campaign) and self.generate is not None:
            raise Refused("campaign-or-generate")
        if self.party is not None and not 1 <= len(self.party) <= PARTY_LIMIT:
            raise Refused("party-size", limit=PARTY_LIMIT)
        return self
