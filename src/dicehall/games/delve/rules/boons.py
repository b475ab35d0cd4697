"""D19: one more pick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicehall.engine import Dice, Offers, Prompt
from dicehall.games.delve.rules.deal import HeroMove
from dicehall.games.delve.rules.events import Learned
from dicehall.games.delve.rules.skills import open_picks

if TYPE_CHECKING:
    from dicehall.games.delve.rules.state import Delve


class WhoIsBlessed(Prompt, frozen=True):
    room: str

    def offers(self, delve: Delve) -> Offers:
        present = delve.present(self.room)
        pupils = [hero for hero in present if open_picks(hero.hero_class, hero.skills)]
        return Offers.to(delve.leader(present), [Bless(hero.id) for hero in pupils])


class Bless(HeroMove, frozen=True):
    def run(self, delve: Delve, dice: Dice) -> None:
        delve.then(WhichSkill(self.hero))


class WhichSkill(Prompt, frozen=True):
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
