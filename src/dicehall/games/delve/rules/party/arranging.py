"""D6, D7: how the party arranges itself, and giving up."""

from dicehall.engine import Command, Dice, Move, Refused
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.state import Delve


class Lead(Move[Delve], frozen=True):
    """D7: go to the head of the marching order. It stands until changed, so no door has to ask."""

    figure: Figure

    def run(self, delve: Delve, dice: Dice) -> None:
        place = delve.order.index(self.figure)
        delve.order = (self.figure, *delve.order[:place], *delve.order[place + 1 :])


class Part(HeroMove, frozen=True):
    """D7: step out of the group, to wait here or to go another way."""

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        rest = [other for other in delve.group(hero) if other is not hero]
        hero.apart = True
        if hero.seat not in delve.bots and delve.leader(rest) in delve.bots:
            for bot in rest:  # Or they would follow the person who means to go alone.
                bot.apart = True


class Rejoin(HeroMove, frozen=True):
    def run(self, delve: Delve, dice: Dice) -> None:
        delve.heroes[self.hero].apart = False


class GiveUp(Command[Delve], frozen=True):
    """D6: open to the party's leader at any time, and listed when nothing else can be done."""

    mid_roll = True

    def validate(self, delve: Delve, seat: int) -> None:
        if seat != delve.leader(delve.living()):
            raise Refused("only-leader-gives-up")

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.end("gave_up")
