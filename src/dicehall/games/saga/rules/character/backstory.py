"""Where a character comes from, in their player's words."""

from dicehall.engine import Dice
from dicehall.engine.gm import require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.rules.deed import FreeDeed
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

BACKSTORY_LIMIT = 4000


def clean_backstory(text: str) -> str:
    """It is often pasted from a word processor."""
    text = "\n".join(line.replace("\t", " ").rstrip() for line in text.splitlines())
    require_text(text, BACKSTORY_LIMIT, may_be_empty=True)
    return trimmed(text)


class WriteBackstory(FreeDeed, frozen=True):
    text: str

    def validate_hero(self, saga: Saga, party: Party, hero: Hero) -> None:
        clean_backstory(self.text)

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        hero.backstory = clean_backstory(self.text)
