"""W14-W16, W19: one attack."""

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.experience import gain
from dicehall.games.saga.rules.combat.encounters import note_slain
from dicehall.games.saga.rules.combat.wounds import break_something, creature_of, curse, named, poison, wound
from dicehall.games.saga.rules.events import Roll
from dicehall.games.saga.rules.model.almanac import Blow, Text
from dicehall.games.saga.rules.model.fight import Fight, Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.stakes import Stake
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.marks import mark

ATTACK_DIE, DEFENCE_DIE = 10, 6
_AFFLICTS = 5


def loss(attack: int, defence: int) -> int:
    """W15."""
    return max(0, attack - defence)


def fight_of(party: Party) -> Fight:
    assert party.fight is not None
    return party.fight


def guard_of(saga: Saga, party: Party, who: Who) -> tuple[int, int]:
    """Their defence number, and how many defence rolls they have left in this round."""
    fight = fight_of(party)
    if who.kind == "hero":
        sheet = saga.sheet(saga.heroes[who.id])
        number, rolls = sheet.defence.total, sheet.defences
    else:
        creature = creature_of(saga, party, who)
        number, rolls = creature.defence, creature.defences
    return number + fight.shields.get(who.key, 0), max(0, rolls - fight.defended.get(who.key, 0))


def _seat(saga: Saga, who: Who) -> int | None:
    return saga.heroes[who.id].seat if who.kind == "hero" else None


def strike(
    saga: Saga,
    party: Party,
    by: Who,
    at: Who,
    number: int,
    weapon: Text | None,
    dice: Dice,
    stuns: bool = False,
) -> int:
    """Returns the life lost."""
    fight = fight_of(party)
    attacker, target = named(saga, party, by), named(saga, party, at)
    number += fight.might.get(by.key, 0)
    stake = Stake("attack", ATTACK_DIE, _seat(saga, by), who=attacker, bonus=number, about=target)
    attack = Roll(dice.roll(stake), number)
    guard, rolls = guard_of(saga, party, at)
    stake = Stake(
        "defence", DEFENCE_DIE, _seat(saga, at), who=target, bonus=guard, need=attack.total, about=attacker
    )
    defence = Roll(dice.roll(stake) if rolls else 0, guard)
    fight.defended = {**fight.defended, at.key: fight.defended.get(at.key, 0) + 1}
    lost = loss(attack.total, defence.total)
    saga.report(party, events.Struck(attacker, target, weapon, attack, defence, lost, stuns))
    if lost and stuns:
        fight.foes[at.id].stunned = True
    elif lost and at.kind == "foe":
        _wound_foe(saga, party, by, at, lost)
    elif lost:
        wound(saga, party, at, lost, "blow")
    return lost


def _wound_foe(saga: Saga, party: Party, by: Who, at: Who, lost: int) -> None:
    foe = fight_of(party).foes[at.id]
    foe.life = max(0, foe.life - lost)
    if not foe.life:
        saga.report(party, events.Died(named(saga, party, at), "blow"))
        if (encounter := fight_of(party).encounter) is not None:
            note_slain(saga, party, encounter, foe)
        if foe.person is not None:
            mark(saga, party, "dead", foe.person)
        if by.kind == "hero":
            creature = creature_of(saga, party, at)
            gain(saga, party, saga.heroes[by.id], foe.worth(creature.experience, creature), "kill")


def reachable(saga: Saga, fight: Fight, ranged: bool) -> list[int]:
    """W18."""
    creatures = saga.almanac.creatures
    return [id for id in fight.standing() if ranged or not fight.aloft(creatures[fight.foes[id].creature])]


def weakest(fight: Fight, foes: list[int]) -> int:
    return min(foes, key=lambda id: fight.foes[id].life)


def hero_strikes(saga: Saga, party: Party, hero: Hero, foe: int, dice: Dice) -> None:
    sheet = saga.sheet(hero)
    number, weapon = sheet.attack.total, saga.almanac.items[sheet.weapon.item].name if sheet.weapon else None
    if sheet.ranged and sheet.ammo is not None:
        hero.stow(sheet.ammo, -1)
    strike(saga, party, Who("hero", hero.id), Who("foe", foe), number, weapon, dice)


def foe_strikes(saga: Saga, party: Party, foe: int, blow: Blow, at: Who, dice: Dice) -> None:
    number = blow.attack + fight_of(party).foes[foe].edge
    lost = strike(saga, party, Who("foe", foe), at, number, blow.name, dice)
    hero = saga.heroes.get(at.id) if at.kind == "hero" else None
    if not (lost and hero and blow.effect):
        return
    stake = Stake("affliction", cuts=(_AFFLICTS,), who=hero.name, need=_AFFLICTS, about=blow.effect)
    if dice.roll(stake) >= _AFFLICTS:
        if blow.effect == "poison":
            poison(saga, party, hero)
        elif blow.effect == "curse":
            curse(saga, party, hero, dice)
        else:
            break_something(saga, party, hero, dice)
