"""D19: one more pick."""

from typing import ClassVar

from dicehall.engine import Dice, Move, Offers, Prompt
from dicehall.engine.gm import Ruling
from dicehall.games.delve.rules.events import Blessed, Learned
from dicehall.games.delve.rules.model.skills import open_picks
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.state import Delve


class WasItHard(Ruling[Delve], frozen=True):
    """A hard fight may give a pick. The automatic GM gives only those that the dungeon has."""

    kind: ClassVar[str] = "boon"
    room: str

    def answers(self, delve: Delve) -> list[Move]:
        return [Reward(self.room, boon) for boon in (False, True) if delve.present(self.room)]


class Reward(Move[Delve], frozen=True):
    room: str
    boon: bool

    def run(self, delve: Delve, dice: Dice) -> None:
        if self.boon:
            delve.tell(Blessed())
            delve.then(WhoIsBlessed(self.room))


class WhoIsBlessed(Prompt[Delve], frozen=True):
    room: str

    def offers(self, delve: Delve) -> Offers:
        present = delve.present(self.room)
        pupils = [hero for hero in present if open_picks(hero.hero_class, hero.skills)]
        return Offers.to(delve.leader(present), [Bless(hero.id) for hero in pupils])


class Bless(HeroMove, frozen=True):
    def run(self, delve: Delve, dice: Dice) -> None:
        delve.then(WhichSkill(self.hero))


class WhichSkill(Prompt[Delve], frozen=True):
    hero: int

    def offers(self, delve: Delve) -> Offers:
        hero = delve.heroes[self.hero]
        return Offers.to(
            hero.seat, [Learn(hero.id, name) for name in open_picks(hero.hero_class, hero.skills)]
        )


class Learn(HeroMove, frozen=True):
    skill: str

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        hero.learn(self.skill)
        delve.tell(Learned(hero.id, self.skill, hero.skills[self.skill]))
