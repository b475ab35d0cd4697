"""Creatures that the GM sends against a party, by day or in its sleep (W9)."""

from dicehall.engine import Dice, Move, Question
from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules.character.sheet import skill_in
from dicehall.games.saga.rules.combat.foes import attack_party
from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import danger_at, here, letter_of, terrains_near

HOURLY, HOURLY_ON_ROADS, NIGHTLY = 50, 30, 250
"""Chances in a thousand."""


def prowlers(saga: Saga, party: Party) -> list[str]:
    if here(saga, party).settled or not saga.members(party):
        return []
    danger, terrains = danger_at(saga, party.cell), terrains_near(saga, party.cell)
    return [
        id
        for id, creature in saga.almanac.creatures.items()
        if danger - 1 <= creature.danger <= danger and any(each in creature.haunts for each in terrains)
    ]


def draw_prowler(saga: Saga, party: Party, chance: int, dice: Dice) -> str | None:
    """The automatic GM's secret roll."""
    if not (creatures := prowlers(saga, party)):
        return None
    scouting = max(skill_in(hero, "scouting", saga.almanac.crafts) for hero in saga.members(party))
    chance = chance * (100 - scouting) * saga.almanac.weights.wanderers // 100**2
    if dice.roll(Question("wanderers", 1000, cuts=(chance + 1,), hidden=True)) > chance:
        return None
    return creatures[dice.roll(Question("wanderer", len(creatures), hidden=True)) - 1]


def risk_wanderers(saga: Saga, party: Party, dice: Dice) -> bool:
    """For each hour that has struck while the party was awake. Returns whether any may come."""
    hours, party.exposed = party.exposed, 0
    if not hours or party.facing is not None or not prowlers(saga, party):
        return False
    on_road = party.room is None and letter_of(saga, party.cell) in ROAD_LETTERS
    chance = hours * (HOURLY_ON_ROADS if on_road else HOURLY)
    saga.then(WhoWanders(party.id, draw_prowler(saga, party, chance, dice)))
    return True


class WhoWanders(Ruling[Saga], frozen=True):
    kind = "wanderers"
    party: int
    creature: str | None

    def answers(self, saga: Saga) -> list[Move]:
        creatures = (self.creature, None, *prowlers(saga, saga.parties[self.party]))
        return [SendWanderers(self.party, creature) for creature in creatures]


class SendWanderers(Move[Saga], frozen=True):
    party: int
    creature: str | None

    def run(self, saga: Saga, dice: Dice) -> None:
        party = saga.parties[self.party]
        if self.creature is not None and saga.members(party):
            attack_party(saga, party, {self.creature: saga.almanac.creatures[self.creature].pack}, dice)
