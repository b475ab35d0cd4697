"""D20: using an item, healing and handing over are free, whenever the players have a choice."""

from typing import ClassVar

from dicehall.engine import Dice, Offers
from dicehall.games.delve.rules.combat.wounds import restore_life
from dicehall.games.delve.rules.events import Gave
from dicehall.games.delve.rules.exploration.tracks import ReadTracks
from dicehall.games.delve.rules.model.content import ELIXIR, POTION, Thing
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.skills import open_picks
from dicehall.games.delve.rules.offers import HeroMove, deal_own
from dicehall.games.delve.rules.party.boons import WhichSkill
from dicehall.games.delve.rules.state import Delve


def add_free_moves(delve: Delve, offers: Offers) -> None:
    moves: list[HeroMove] = []
    heroes = delve.heroes
    for hero in heroes:
        if hero.things:
            _list_things(delve, hero, moves)
        art = "healer" if "healer" in hero.charges else "medicine"
        if art in hero.charges and hero.lives:
            for other in heroes:
                if other.room == hero.room and other is not hero and other.can_be_healed and not hero.cursed:
                    moves.append(Heal(hero.id, other.id, art))
    if moves:
        deal_own(delve, offers, moves)


def _list_things(delve: Delve, hero: Hero, moves: list[HeroMove]) -> None:
    things = hero.things if len(hero.things) == 1 else dict.fromkeys(hero.things)
    for thing in things:
        if thing.kind == "elixir" and open_picks(hero.hero_class, hero.skills):
            moves.append(DrinkElixir(hero.id))
        for other in delve.heroes:
            if other.room == hero.room and other.lives:
                if thing.kind == "potion" and other.can_be_healed and not hero.cursed:
                    moves.append(UsePotion(hero.id, other.id))
                if other is not hero:
                    moves.append(Give(hero.id, other.id, thing))


class FreeMove(HeroMove, frozen=True):
    free: ClassVar[bool] = True


class UsePotion(FreeMove, frozen=True):
    on: int

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.heroes[self.hero].part_with(POTION)
        restore_life(delve, self.on, "potion", by=self.hero)


class Heal(FreeMove, frozen=True):
    """D39, D40: one life at a time, to another hero."""

    on: int
    skill: str

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.heroes[self.hero].charge(self.skill, -1)
        restore_life(delve, self.on, self.skill, by=self.hero)


class DrinkElixir(FreeMove, frozen=True):
    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        hero.part_with(ELIXIR)
        delve.then(WhichSkill(hero.id), ReadTracks(hero.room))


class Give(FreeMove, frozen=True):
    to: int
    thing: Thing

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.heroes[self.hero].part_with(self.thing)
        delve.heroes[self.to].things += (self.thing,)
        delve.tell(Gave(self.hero, self.to, self.thing))
