"""A check that the GM has called for waits until the hero's player presses to roll."""

from dicehall.engine import Dice, Move, Offers, Prompt
from dicehall.games.delve.rules.model.content import Check
from dicehall.games.delve.rules.state import Delve


class WillYouRoll(Prompt[Delve], frozen=True):
    """Players are shown a prompt, so what comes of the check stays in the task behind it."""

    always_asks = True

    hero: int
    check: Check
    difficulty: int

    def offers(self, delve: Delve) -> Offers:
        hero = delve.heroes[self.hero]
        return Offers.to(hero.seat, [RollCheck(self.hero, self.check, self.difficulty)] if hero.lives else [])


class RollCheck(Move[Delve], frozen=True):
    hero: int
    check: Check
    difficulty: int

    def run(self, delve: Delve, dice: Dice) -> None:
        """The check is next on the agenda."""
