"""What a knack, or holding back, saves the party in life (W17)."""

from collections.abc import Iterator

from dicehall.engine import Move
from dicehall.games.saga.bot.combat.odds import Odds, chance_of_losing, creature
from dicehall.games.saga.bot.situation import Situation, health
from dicehall.games.saga.rules.combat.fighting import Attack, Hold
from dicehall.games.saga.rules.combat.knacks import LUNGE_COST, UseKnack, swept
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.almanac import Knack
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero

_LATER = 0.85
"""What is gained in a later round may come too late."""
_MARGIN = 5
"""A cover lapses once the two have the same life, so it needs this much between them."""


def _knack(now: Situation, move: UseKnack) -> Knack:
    return now.view.professions[now.heroes[move.hero].profession or ""].knacks[move.knack]


def blows_of(now: Situation, odds: Odds, move: Move) -> list[tuple[int, int]]:
    """Each foe that a move could wound, with the attack number."""
    if not isinstance(move, Attack | Cast | UseKnack):
        return []
    sheet, edge = now.sheets[move.hero], odds.friends[move.hero].edge
    if isinstance(move, Attack):
        return [(move.foe, sheet.attack.total + edge)]
    if isinstance(move, Cast):
        foes = [move.target.id] if move.target else [foe.who.id for foe in odds.foes]
        number = sheet.attributes["perception"] + now.power(move) + edge
        return [(id, number) for id in foes] if now.spell(move).effect == "harm" else []
    knack, foe = _knack(now, move), move.target.id if move.target else 0
    if knack.effect == "sweep":
        in_reach = [each.who.id for each in odds.foes if sheet.ranged or not each.aloft]
        return [(id, sheet.attack.total + edge - knack.strength) for id in swept(in_reach, foe)]
    return [(foe, sheet.attack.total + edge + knack.strength)] if knack.effect == "lunge" else []


def valued_knacks(now: Situation, odds: Odds, hero: Hero) -> Iterator[tuple[float, Move]]:
    for move in now.all(UseKnack):
        if move.hero == hero.id and (value := _value(now, odds, hero, move)) > 0:
            yield value, move
    if any(creature(foe).habit == "winds_up" and foe.quarry == Who("hero", hero.id) for foe in odds.foes):
        saved = odds.incoming(hero.id, hero.id) - odds.incoming(hero.id, hero.id, now.view.weights.guard)
        yield saved * _dearness(hero), Hold(hero.id)


def _dearness(hero: Hero) -> float:
    """A point of life counts for more when there are few left."""
    return 1 / max(0.3, health(hero))


def _value(now: Situation, odds: Odds, hero: Hero, move: UseKnack) -> float:
    knack, at = _knack(now, move), move.target.id if move.target else hero.id
    foes, strength = {foe.who.id: foe for foe in odds.foes}, knack.strength
    wounds = sum(odds.wounding(foes[id], number) for id, number in blows_of(now, odds, move))
    match knack.effect:
        case "sweep":
            return wounds
        case "lunge":
            return wounds - _risk(odds, hero, LUNGE_COST * strength)
        case "aim" | "aid":
            return _priming(odds, at, strength) * _LATER if odds.rounds > 1.5 else 0
        case "cover":
            covered = odds.friends[hero.id].covers
            before = _covering(odds, hero, now.heroes[covered.id], strength) if covered else 0
            return _covering(odds, hero, now.heroes[at], strength) - before
        case "expose":
            foe, numbers = foes[at], odds.numbers.values()
            gain = sum(odds.wounding(foe, each + strength) - odds.wounding(foe, each) for each in numbers)
            return gain * (foe.life / odds.dealt(foe) - 1) * _LATER
        case "hinder":
            foe = foes[at]
            saved = sum(odds.blow_at(id, foe) - odds.blow_at(id, foe, -strength) for id in odds.friends)
            return saved * foe.attacks / len(odds.friends) * foe.life / odds.dealt(foe) * _LATER
        case "distract":
            foe = foes[at]
            number = now.sheets[hero.id].attributes["perception"] + strength + odds.friends[hero.id].edge
            return chance_of_losing(1, number - foe.defence, foe.defences > 0) * (odds.threats[at] + foe.fury)


def _risk(odds: Odds, hero: Hero, lowered: int) -> float:
    """Of a lower defence. It is never worth a blow that could then kill."""
    if hero.life <= odds.worst_blow_at(hero.id) + lowered:
        return float("inf")
    return (odds.incoming(hero.id, hero.id, -lowered) - odds.incoming(hero.id, hero.id)) * _dearness(hero)


def _priming(odds: Odds, id: int, strength: int) -> float:
    number = odds.numbers[id]
    before, after = (
        max(odds.wounding(foe, each) for foe in odds.foes) for each in (number, number + strength)
    )
    return after - before


def _covering(odds: Odds, hero: Hero, friend: Hero, strength: int) -> float:
    if hero.life < friend.life + _MARGIN:
        return 0
    taken = odds.incoming(friend.id, hero.id, strength) * _dearness(hero)
    rounds = min(odds.rounds - 0.5, 3)
    return (odds.incoming(friend.id, friend.id) * _dearness(friend) - taken) * max(0, rounds) * _LATER
