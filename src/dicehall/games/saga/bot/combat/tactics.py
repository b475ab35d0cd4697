"""One character's turn in a fight. Each move is valued by the life that it saves the party."""

from collections.abc import Iterator
from statistics import fmean

from dicehall.engine import Move
from dicehall.games.saga.bot.combat.knacks import valued_knacks
from dicehall.games.saga.bot.combat.odds import Odds, chance_of_losing, creature
from dicehall.games.saga.bot.situation import Situation, health
from dicehall.games.saga.rules.combat.fighting import Attack, ChangeWeapon, Flee, Hold
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import Fighter, SeenFight

HARD = 0.45
"""The peril from which potions and charges are worth using."""
LOST = 1.3
"""The doom from which a party that is already hurt runs."""
HOPELESS = 2
_FAIR_FLIGHT = 0.6
_MAG = 0.25
"""What a mag is worth in life, while there is still a use for it after the fight."""


def fight_move(now: Situation, fight: SeenFight) -> Move:
    hold = now.all(Hold)[0]
    hero, odds = now.heroes[hold.hero], Odds(now, fight.foes)
    if all_is_lost(now, odds) and (escape := way_out(now, hero)):
        return escape
    if move := _rescue(now, odds, hero) or rearm(now, odds, hero):
        return move
    return max(valued(now, odds, hero), key=lambda pair: pair[0], default=(0, hold))[1]


def all_is_lost(now: Situation, odds: Odds) -> bool:
    people = [hero for hero in now.party.heroes if hero.seat not in now.view.bots]
    if people and all(hero.id not in odds.friends for hero in people):
        return True
    shaken = len(odds.heroes) < len(now.heroes) or any(health(hero) < 0.5 for hero in odds.heroes)
    escape = 1 if now.casts("vanish") else fmean(odds.chance_of_flight(hero.id) for hero in odds.heroes)
    # Those who cannot outrun a foe only give it free blows by trying.
    return odds.doom * min(1, max(0.3, escape / _FAIR_FLIGHT)) > (LOST if shaken else HOPELESS)


def way_out(now: Situation, hero: Hero) -> Move | None:
    """Fog would carry off a person who means to stay."""
    alone = all(each.seat in now.view.bots for each in now.party.heroes)
    return next(iter(now.casts("vanish") if alone else ()), None) or now.offered(Flee(hero.id))


def _rescue(now: Situation, odds: Odds, hero: Hero) -> Move | None:
    """Heal whoever the next round could kill or, failing that, get out of its way."""
    if odds.rounds < 0.5:
        return None
    blows = min(1.5, sum(foe.attacks for foe in odds.foes))
    exposed = [
        each
        for each in odds.heroes
        if each.life <= blows * odds.worst_blow_at(each.id) and health(each) < 0.6
    ]
    for patient in sorted(exposed, key=lambda each: each.life):
        cures = [
            cast
            for cast in now.casts("heal")
            if cast.hero == hero.id
            and (cast.target is None or (cast.target.kind, cast.target.id) == ("hero", patient.id))
            and (cast.source is None or patient.life <= odds.worst_blow_at(patient.id) or odds.peril > HARD)
        ]
        if cures:
            return max(cures, key=lambda cast: _healed(now, odds, cast) * (1 if cast.source else 1.5))
    if hero in exposed and len(odds.heroes) > 1 and 2 * hero.life <= odds.worst_blow_at(hero.id):
        return now.offered(Flee(hero.id)) if odds.rounds > 1.5 else None
    return None


def _healed(now: Situation, odds: Odds, cast: Cast) -> int:
    patients = [odds.friends[cast.target.id]] if cast.target else odds.friends.values()
    return sum(min(now.power(cast), each.full_life - each.life) for each in patients)


def rearm(now: Situation, odds: Odds, hero: Hero) -> Move | None:
    """With a broken weapon or no arrows, in a fight that will outlast the change."""
    if now.sheets[hero.id].weapon is not None or odds.rounds < 5:
        return None
    for change in now.all(ChangeWeapon):
        if change.hero == hero.id:
            (armed := hero.copy()).wear("weapon", change.thing)
            if now.sheet(armed).attack.total > now.sheets[hero.id].attack.total + 1:
                return change
    return None


def valued(now: Situation, odds: Odds, hero: Hero) -> Iterator[tuple[float, Move]]:
    foes, edge = {foe.who.id: foe for foe in odds.foes}, odds.friends[hero.id].edge
    sheet = now.sheets[hero.id]
    for attack in now.all(Attack):
        if attack.hero == hero.id:
            yield odds.wounding(foes[attack.foe], sheet.attack.total + edge), attack
    for cast in now.casts("harm", "stun", "shield", "might"):
        spell = now.spell(cast)
        if cast.hero != hero.id or (cast.source and odds.peril < HARD):
            continue
        if spell.effect in ("shield", "might"):
            value = _boon(now, odds, cast)
        else:
            number = sheet.attributes["perception"] + now.power(cast) + edge
            worth = Odds.wounding if spell.effect == "harm" else _stunning
            value = sum(
                worth(odds, foe, number) for foe in ([foes[cast.target.id]] if cast.target else odds.foes)
            )
        if (value := value - spell.cost * _MAG * (1 if now.known(hero, "heal") else 0.2)) > 0:
            yield value, cast
    yield from valued_knacks(now, odds, hero)


def _stunning(odds: Odds, foe: Fighter, number: int) -> float:
    """It counts for half, as it brings the end no nearer and the mags will not last."""
    chance = chance_of_losing(1, number - foe.defence, foe.defences > 0)
    return 0 if foe.stunned else chance / 2 * (odds.threats[foe.who.id] + foe.fury)


def _boon(now: Situation, odds: Odds, cast: Cast) -> float:
    """A point of either kind is taken to change each blow by a point, for the rounds that are left."""
    if cast.target is not None and cast.target.kind != "hero":
        return 0
    helped = [cast.target.id] if cast.target else list(odds.friends)
    points = now.power(cast) * max(0, odds.rounds - 1)
    if now.spell(cast).effect == "might":
        life = sum(foe.life for foe in odds.foes)
        return points * len(helped) / life * sum(odds.threats.values()) * odds.rounds * 0.7
    hits = (
        foe.attacks * chance_of_losing(1, creature(foe).blows[0].attack + foe.edge - odds.defence(id))
        for foe in odds.foes
        for id in helped
    )
    return points * sum(hits) / len(odds.friends) * 0.7
