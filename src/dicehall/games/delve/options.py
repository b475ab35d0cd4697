"""What can be chosen when a delve is set up. `docs/api.md` lists these for programmers."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, StringConstraints, model_validator

from dicehall.engine import Refused
from dicehall.files.forms import Form, Some, Trimmed, one_of, pick
from dicehall.games.delve.builds import Build
from dicehall.games.delve.formats.built_in import built_in
from dicehall.games.delve.formats.form import Finds
from dicehall.games.delve.rules.model.content import Danger, Dungeon, Setting
from dicehall.games.delve.rules.model.hero import BIG_PARTY_LIMIT, NAME_LIMIT, PARTY_LIMIT
from dicehall.games.delve.rules.model.skills import LOOKS, STARTING_PICKS

SMALLEST, LARGEST = 4, 60

READY_PARTY = (
    {"build": "brute:endurance=2,fencing", "look": "dwarf"},
    {"build": "rogue:keen_eye,archery,lockpicking", "look": "archer"},
    {"build": "sage:destruction=2,healer", "look": "wizard"},
)

REINFORCEMENTS = (
    {"build": "brute:nobility,paladin,leadership", "look": "knight"},
    {"build": "rogue:tracking,stealth,medicine", "look": "ninja"},
)
"""The ready fourth and fifth of a big party."""

NAMES = {
    "barbarian": "Ulfar",
    "knight": "Ysolde",
    "dwarf": "Borin",
    "orc": "Grusk",
    "trickster": "Pip",
    "archer": "Wren",
    "ninja": "Kestrel",
    "bard": "Fennick",
    "warlock": "Morvane",
    "wizard": "Aldous",
    "priest": "Oriel",
    "druid": "Hazel",
}
"""For a hero who is given none."""

KEEPSAKES = ("potion", "elixir", "charm")
"""What a survivor keeps. Keys and the treasure belong to the dungeon that they came from."""


class HeroForm(Form):
    build: Annotated[Build, PlainValidator(Build.parse)]
    name: Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LIMIT), Trimmed] = ""
    look: str | None = None
    seat: Annotated[int, Field(ge=0)] | None = None
    veteran: bool = False
    """A survivor of an earlier delve, who may have more picks, and things."""
    things: Finds = []

    @model_validator(mode="after")
    def _check(self) -> Self:
        picks = len(self.build.picks)
        if picks < STARTING_PICKS or (picks > STARTING_PICKS and not self.veteran):
            raise Refused("wrong-picks", hero_class=self.build.hero_class, picks=picks, limit=STARTING_PICKS)
        if any(not self.veteran or thing.kind not in KEEPSAKES for thing in self.things):
            raise Refused("cannot-start-with")
        if self.look is not None:
            self.look = pick(self.look, LOOKS[self.build.hero_class], "unknown-look")
        return self


class GenerateForm(Form):
    size: Annotated[int, Field(ge=SMALLEST, le=LARGEST)] = 9
    setting: Annotated[Setting, one_of(Setting)] | None = None
    danger: Annotated[Danger, one_of(Danger)] = "fair"
    party_size: Annotated[int, Field(ge=1, le=BIG_PARTY_LIMIT)] | None = None
    seed: Annotated[int, Field(ge=0, le=10**18)] | None = None


def _content(value: Any) -> Dungeon:
    if isinstance(value, Dungeon):
        return value
    if not isinstance(value, str):
        raise Refused("not-a-word")
    return built_in(value)


Member = Annotated[HeroForm, BeforeValidator(lambda hero: {"build": hero} if isinstance(hero, str) else hero)]


class Options(Form):
    content: Annotated[Any, PlainValidator(_content)] = None
    generate: GenerateForm | None = None
    party: Some[Member] | None = None
    once_a_room: bool = False
    big_party: bool = False

    @property
    def party_limit(self) -> int:
        return BIG_PARTY_LIMIT if self.big_party else PARTY_LIMIT

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.content is not None and self.generate is not None:
            raise Refused("content-or-generate")
        if self.party is not None and not 1 <= len(self.party) <= self.party_limit:
            raise Refused("party-size", limit=self.party_limit)
        return self
