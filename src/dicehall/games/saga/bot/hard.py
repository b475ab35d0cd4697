"""A veteran. It travels as `normal` does, but builds for the last fight and knows its odds in each."""

from collections.abc import Sequence
from statistics import fmean

from dicehall.engine import Move
from dicehall.games.saga.bot.combat.foresight import Foresight
from dicehall.games.saga.bot.growth import build_for
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.character.creation import PickProfession, PickRace
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.character.training import Build
from dicehall.games.saga.rules.model.almanac import Attribute, Race
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import Making, SagaView, SeenFight

_WORTH: dict[Attribute, float] = {
    "dexterity": 1.8,
    "life": 0.25,
    "mobility": 0.3,
    "strength": 0.2,
    "body": -1.3,
}
"""Of a point that a character is born with."""
_HEALER = 6
_NIMBLE = 4
"""The mobility number from which defence rolls seldom run out (W16)."""


class HardBot(NormalBot):
    def make(self, view: SagaView, making: Making, moves: Sequence[Move]) -> Move:
        if making.draft is None:
            race = max(view.races, key=lambda id: _promise(view.races[id]))
            return next(move for move in moves if isinstance(move, PickRace) and move.race == race)
        calling = max(making.callings, key=lambda id: _fitness(view, making.callings[id]), default=None)
        return next(move for move in moves if isinstance(move, PickProfession) and move.profession == calling)

    def fight(self, now: Situation, fight: SeenFight) -> Move:
        return Foresight(now, fight).best()

    def build(self, now: Situation, hero: Hero) -> Build:
        """Defence decides the last fight (W15). Where dexterity also aims, it takes all that W30 allows."""
        sheet = now.sheets[hero.id]
        if now.view.weights.defence_from == "weakest":
            usual = build_for(now, hero)
            return usual[0], usual[1 if usual[0] != "mags" else 3], *[sheet.defending] * 2, *usual[4:]
        first: Attribute = "mobility" if sheet.mobility.total < _NIMBLE else "life"
        if hero is max(now.party.heroes, key=lambda each: each.attributes["perception"]):
            first = "perception"  # Somebody has to find what is hidden.
        second: Attribute = "mags" if now.known(hero, "heal") else "life"
        return "dexterity", "dexterity", "dexterity", first, second


def _promise(race: Race) -> float:
    means = {
        name: fmean((roll.base + min(1, roll.sides), roll.base + roll.sides))
        for name, roll in race.rolls.items()
    }
    return sum(worth * means[name] for name, worth in _WORTH.items())


def _fitness(view: SagaView, hero: Hero) -> float:
    """A party needs one healer, and then fighters."""

    def heals(each: Hero) -> bool:
        return any(view.spells[id].effect == "heal" for id in each.spells)

    sheet, company = Sheet(hero, view.items, view.weights), view.party.heroes if view.party else ()
    needed = bool(company) and heals(hero) and not any(map(heals, company))
    born = sum(worth * sheet.attributes[name] for name, worth in _WORTH.items())
    return born + sheet.attack.total + sheet.defence.total + _HEALER * needed
