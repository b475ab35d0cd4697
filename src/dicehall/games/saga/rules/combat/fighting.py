"""What a character can do with their attack (W17)."""

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.blows import (
    ATTACK_DIE,
    edge_of,
    fight_of,
    guard_of,
    hero_strikes,
    loss,
    reachable,
)
from dicehall.games.saga.rules.combat.habits import quarry_of
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.state import Saga

CHANGING = 2


def spend_turn(party: Party, hero: Hero) -> None:
    fight = fight_of(party)
    fight.to_act = tuple(id for id in fight.to_act if id != hero.id)


class Attack(Deed, frozen=True):
    foe: int

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        spend_turn(party, hero)
        hero_strikes(saga, party, hero, [self.foe], dice)


class Hold(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        spend_turn(party, hero)
        fight = fight_of(party)
        if guard := saga.almanac.weights.guard if fight.round else 0:
            fight.stances = {**fight.stances, Who("hero", hero.id).key: guard}
        saga.report(party, events.Held(hero.id, guard))


class ChangeWeapon(Deed, frozen=True):
    thing: Thing

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        fight = fight_of(party)
        spend_turn(party, hero)
        fight.changing = {**fight.changing, hero.id: fight.round + CHANGING - 1}
        hero.wear("weapon", self.thing)
        saga.report(party, events.Equipped(hero.id, saga.almanac.items[self.thing.item].name, worn=True))


class Flee(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        fight = fight_of(party)
        spend_turn(party, hero)
        pursuit = max(saga.almanac.creatures[fight.foes[id].creature].pursuit for id in fight.standing())
        roll = saga.check(hero, "flight", saga.sheet(hero).attributes["mobility"], pursuit, dice)
        saga.report(party, events.FleeTried(hero.id, roll))
        if roll.passed:
            fight.fled += (hero.id,)


class FightItOut(Deed, frozen=True):
    """This seat's characters attack the weakest foe, round after round, until someone is in danger."""

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        fight = fight_of(party)
        own = {each.id: fight.round for each in saga.members(party) if each.seat == hero.seat}
        fight.pressing = {**fight.pressing, **own}


def endangered(saga: Saga, party: Party) -> Hero | None:
    """Someone who is down to a third of their life, or whom one blow could kill."""
    fight, creatures = fight_of(party), saga.almanac.creatures
    foes = {id: fight.foes[id] for id in fight.standing()}
    edges = {id: edge_of(saga, fight, Who("foe", id)) + quarry_of(saga, party, foes[id])[1] for id in foes}
    hardest = ATTACK_DIE + max(
        blow.attack + edges[id]
        for id, foe in foes.items()
        for blow in (*creatures[foe.creature].blows, creatures[foe.creature].breath)
        if blow is not None
    )
    for hero in saga.members(party):
        worst = loss(hardest, guard_of(saga, party, Who("hero", hero.id))[0])
        if hero.id not in fight.fled and hero.life <= max(worst, hero.attributes["life"] // 3):
            return hero
    return None


def fight_moves(saga: Saga, party: Party, hero: Hero) -> list[Move]:
    """Magic aside."""
    fight, items, id = fight_of(party), saga.almanac.items, hero.id
    moves: list[Move] = [Attack(id, foe) for foe in reachable(saga, fight, saga.sheet(hero).ranged)]
    if moves and endangered(saga, party) is None:
        moves.append(FightItOut(id))
    moves.append(Hold(id))
    if fight.round:
        weapons = (thing for thing, _ in hero.bag if items[thing.item].kind == "weapon" and not thing.broken)
        moves += [Flee(id), *(ChangeWeapon(id, thing) for thing in weapons)]
    return moves
