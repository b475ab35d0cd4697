"""W13: the sides take turns until one is gone."""

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import share_out
from dicehall.games.saga.rules.character.gear import receive
from dicehall.games.saga.rules.character.sheet import skill_in
from dicehall.games.saga.rules.combat.blows import fight_of, hero_strikes, reachable, strike, weakest
from dicehall.games.saga.rules.combat.encounters import posting, survivors
from dicehall.games.saga.rules.combat.fighting import endangered, spend_turn
from dicehall.games.saga.rules.combat.foes import foes_turn
from dicehall.games.saga.rules.model.fight import Fight, Who
from dicehall.games.saga.rules.model.party import Party, Rout
from dicehall.games.saga.rules.model.things import new_thing
from dicehall.games.saga.rules.stakes import Stake
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.effects import apply
from dicehall.games.saga.rules.story.here import here
from dicehall.games.saga.rules.story.marks import credit, mark, marked
from dicehall.games.saga.rules.travel.clock import pass_time
from dicehall.games.saga.rules.travel.overland import fall_back

_PATIENCE = 20
"""Rounds of fighting it out, after which the player is asked again."""


def fight_on(saga: Saga, party: Party, dice: Dice) -> bool:
    """One step of the fight. Returns whether there was one to take without asking a player."""
    fight = fight_of(party)
    fighters = [hero.id for hero in saga.members(party) if hero.id not in fight.fled]
    fight.to_act = tuple(id for id in fight.to_act if id in fighters)
    if not fight.standing() or not fighters:
        _finish(saga, party, fight, dice)
    elif fight.to_act:
        return _press_on(saga, party, fight, dice)
    elif not fight.sides:
        _next_round(saga, party, fight)
    else:
        side, fight.sides = fight.sides[0], fight.sides[1:]
        if side == "party":
            fight.stances = {}
            fight.to_act = tuple(id for id in fighters if fight.changing.get(id, 0) < fight.round)
        elif side == "hirelings":
            _hirelings_turn(saga, party, fight, dice)
        else:
            foes_turn(saga, party)
    return True


def _next_round(saga: Saga, party: Party, fight: Fight) -> None:
    if fight.round:
        pass_time(saga, party, 1)
    fight.round, fight.defended = fight.round + 1, {}
    fight.sides = ("party", "hirelings", "foes") if fight.party_first else ("foes", "party", "hirelings")
    saga.report(party, events.RoundBegan(fight.round))
    for id in fight.standing():
        if fight.aloft(creature := saga.almanac.creatures[fight.foes[id].creature]):
            saga.report(party, events.TookWing(creature.name))


def _press_on(saga: Saga, party: Party, fight: Fight, dice: Dice) -> bool:
    if (id := next((id for id in fight.to_act if id in fight.pressing), None)) is None:
        return False
    hero, exposed = saga.heroes[id], endangered(saga, party)
    foes = reachable(saga, fight, saga.sheet(hero).ranged)
    if exposed is not None or not foes or fight.round >= fight.pressing[id] + _PATIENCE:
        fight.pressing = {}
        if exposed is not None:
            saga.report(party, events.Endangered(exposed.id))
        return False
    spend_turn(party, hero)
    hero_strikes(saga, party, hero, [weakest(fight, foes)], dice)
    return True


def _hirelings_turn(saga: Saga, party: Party, fight: Fight, dice: Dice) -> None:
    for hireling in party.hirelings:
        creature = saga.almanac.creatures[hireling.creature]
        for _ in range(creature.attacks):
            if foes := reachable(saga, fight, ranged=False):
                blow, at = creature.blows[0], Who("foe", weakest(fight, foes))
                strike(saga, party, Who("hireling", hireling.id), at, blow.attack, blow.name, dice)


def _finish(saga: Saga, party: Party, fight: Fight, dice: Dice) -> None:
    """A victory stands even if poison takes the victors as the round ends."""
    party.fight = None
    for other in saga.parties.values():
        if other is not party and other.facing is not None and other.facing == fight.encounter:
            saga.settle(other)
    _note_rout(saga, party, fight)
    if not fight.standing():
        _win(saga, party, fight, dice)
    if fight.round:
        pass_time(saga, party, 1)
    party.exposed = 0  # A fight is risk enough.
    if fight.standing() and saga.members(party):
        saga.report(party, events.Retreated())
        if fight.encounter is not None:
            fall_back(saga, party)


def _note_rout(saga: Saga, party: Party, fight: Fight) -> None:
    site, id = here(saga, party).site_id, fight.encounter
    if id is not None and site and fight.standing():
        left = {creature: float(count) for creature, count in survivors(saga, party, id).items()}
        party.routs = {**party.routs, site: Rout(id, left, party.news)}
    elif site in party.routs and party.routs[site].encounter == id:
        party.routs = {each: rout for each, rout in party.routs.items() if each != site}


def _win(saga: Saga, party: Party, fight: Fight, dice: Dice) -> None:
    id = fight.encounter
    saga.report(party, events.Won("" if id is None else saga.content.encounters[id].victory))
    _plunder(saga, party, fight, dice)
    if id is not None:
        claim_prize(saga, party, id, dice)


def claim_prize(saga: Saga, party: Party, id: str, dice: Dice) -> None:
    """Only once, though a stored table may have two parties fighting one encounter."""
    at, key = here(saga, party), posting(saga, party, id)
    saga.slain = {each: dead for each, dead in saga.slain.items() if each != key}
    if saga.lurking.get(at.spot) == id or not marked(saga, "beaten", key):
        mark(saga, party, "beaten", key)
        saga.lurking = {spot: each for spot, each in saga.lurking.items() if (spot, each) != (at.spot, id)}
        if at.site is not None:
            credit(saga, party, "victory", at.site_id)
        apply(saga, party, saga.holder(party, "leader"), saga.content.encounters[id].effects, dice)


def _plunder(saga: Saga, party: Party, fight: Fight, dice: Dice) -> None:
    almanac = saga.almanac
    fallen = [foe for foe in fight.foes if foe.gone is None]
    slain = [almanac.creatures[foe.creature] for foe in fallen]
    if coins := sum(foe.worth(each.coins, each) for foe, each in zip(fallen, slain, strict=True)):
        share_out(saga, party, coins)
        saga.report(party, events.Earned(coins))
    skinner = max(saga.members(party), key=lambda hero: skill_in(hero, "skinning", almanac.crafts))
    if chance := skill_in(skinner, "skinning", almanac.crafts):
        need = 11 - chance
        for creature in slain:
            stake = Stake(
                "skinning", 10, skinner.seat, (need,), who=skinner.name, need=need, about=creature.name
            )
            if creature.hide is not None and dice.roll(stake) >= need:
                receive(saga, party, skinner, new_thing(creature.hide, almanac.items), 1)
