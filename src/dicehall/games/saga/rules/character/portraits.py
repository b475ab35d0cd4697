"""A character's face, if not one of their race's."""

from dicehall.engine import Dice
from dicehall.engine.gm import require_one_of
from dicehall.engine.pictures import is_picture
from dicehall.games.saga.art import PEOPLE, RACES
from dicehall.games.saga.rules.deed import FreeDeed
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

FACES = (*(race + look for race in RACES for look in ("", "-2")), *PEOPLE)


class SetPortrait(FreeDeed, frozen=True):
    portrait: str | None = None
    """One of the `FACES`, or a picture. With none, the race's face comes back."""

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        if self.portrait is not None and not is_picture(self.portrait):
            require_one_of("portrait", self.portrait, FACES)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        hero.portrait = self.portrait
