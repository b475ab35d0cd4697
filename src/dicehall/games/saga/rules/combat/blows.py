"""W14-W16, W19: one attack."""

from collections.abc import Sequence

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import even_shares
from dicehall.games.saga.rules.character.experience import gain
from dicehall.games.saga.rules.combat.encounters import note_slain
from dicehall.games.saga.rules.combat.habits import take_wound, urged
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
    number += fight.shields.get(who.key, 0) + fight.stances.get(who.key, 0)
    return number, max(0, rolls - fight.defended.get(who.key, 0))


def edge_of(saga: Saga, fight: Fight, who: Who) -> int:
    """All that is added to their next attack number."""
    edge = fight.might.get(who.key, 0) + fight.primed.get(who.key, 0)
    if who.kind != "foe":
        return edge
    return edge + fight.foes[who.id].edge + urged(saga.almanac, fight.foes, fight.foes[who.id])


def unprime(fight: Fight, who: Who) -> None:
    if who.key in fight.primed:
        fight.primed = {key: bonus for key, bonus in fight.primed.items() if key != who.key}


def covered_by(saga: Saga, fight: Fight, hero: int) -> Who | None:
    """W17: the friend whose blows they would take now."""
    friend, _ = fight.covers.get(hero, (None, 0))
    if friend is None or any(id not in saga.heroes or id in fight.fled for id in (hero, friend)):
        return None
    return Who("hero", friend) if saga.heroes[hero].life > saga.heroes[friend].life else None


def find_out(party: Party, foe: int, what: int | str) -> None:
    """W14: a blow's number, `breath`, `defence` or `life`, which the party now knows of all of that kind."""
    if (key := f"{fight_of(party).foes[foe].creature}/{what}") not in party.blows_seen:
        party.blows_seen += (key,)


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
    cover: int = 0,
) -> int:
    """Returns the life lost."""
    fight = fight_of(party)
    attacker, target = named(saga, party, by), named(saga, party, at)
    number += edge_of(saga, fight, by)
    stake = Stake("attack", ATTACK_DIE, _seat(saga, by), who=attacker, bonus=number, about=target)
    attack = Roll(dice.roll(stake), number)
    guard, rolls = guard_of(saga, party, at)
    guard += cover
    stake = Stake(
        "defence", DEFENCE_DIE, _seat(saga, at), who=target, bonus=guard, need=attack.total, about=attacker
    )
    defence = Roll(dice.roll(stake) if rolls else 0, guard)
    fight.defended = {**fight.defended, at.key: fight.defended.get(at.key, 0) + 1}
    lost = loss(attack.total, defence.total)
    saga.report(party, events.Struck(attacker, target, weapon, attack, defence, lost, stuns))
    if at.kind == "foe":
        find_out(party, at.id, "defence")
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
    if by.kind == "hero" and by.id not in foe.wounded_by:
        foe.wounded_by += (by.id,)
    if 2 * foe.life <= foe.full_life:
        find_out(party, at.id, "life")
    if foe.life:
        take_wound(saga, party, at, by)
    else:
        saga.report(party, events.Died(named(saga, party, at), "blow"))
        if (encounter := fight_of(party).encounter) is not None:
            note_slain(saga, party, encounter, foe)
        if foe.person is not None:
            mark(saga, party, "dead", foe.person)
        creature = creature_of(saga, party, at)
        _pay_for_kill(saga, party, by, foe.worth(creature.experience, creature))


def _pay_for_kill(saga: Saga, party: Party, by: Who, experience: int) -> None:
    """W19. Under the house rule, all who are still in the fight share it."""
    if saga.share_kills:
        heroes = [hero for hero in saga.members(party) if hero.id not in fight_of(party).fled]
    else:
        heroes = [saga.heroes[by.id]] if by.kind == "hero" else []
    for hero, share in zip(heroes, even_shares(experience, len(heroes)), strict=True):
        gain(saga, party, hero, share, "kill")


def reachable(saga: Saga, fight: Fight, ranged: bool) -> list[int]:
    """W18."""
    creatures = saga.almanac.creatures
    return [id for id in fight.standing() if ranged or not fight.aloft(creatures[fight.foes[id].creature])]


def weakest(fight: Fight, foes: list[int]) -> int:
    return min(foes, key=lambda id: fight.foes[id].life)


def hero_strikes(
    saga: Saga, party: Party, hero: Hero, foes: Sequence[int], dice: Dice, bonus: int = 0
) -> None:
    sheet, own = saga.sheet(hero), Who("hero", hero.id)
    number, weapon = sheet.attack.total, saga.almanac.items[sheet.weapon.item].name if sheet.weapon else None
    ammo = sheet.ammo if sheet.ranged else None
    for foe in foes:
        if ammo is not None:
            hero.stow(ammo, -1)
        strike(saga, party, own, Who("foe", foe), number + bonus, weapon, dice)
    unprime(fight_of(party), own)


def foe_strikes(
    saga: Saga, party: Party, foe: int, blow: Blow, at: Who, dice: Dice, fury: int = 0, cover: int = 0
) -> None:
    lost = strike(saga, party, Who("foe", foe), at, blow.attack + fury, blow.name, dice, cover=cover)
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
