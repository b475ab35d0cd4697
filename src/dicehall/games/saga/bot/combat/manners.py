"""W19: a bot leaves the killing blow to a person who has wounded that foe."""

from collections.abc import Sequence

from dicehall.engine import Move
from dicehall.games.saga.bot.combat.knacks import blows_of
from dicehall.games.saga.bot.combat.odds import Odds
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.combat.blows import ATTACK_DIE, loss
from dicehall.games.saga.rules.view import Fighter, SeenFight
from dicehall.games.saga.rules.views.foes import least_life


def without_poaching(now: Situation, fight: SeenFight, moves: Sequence[Move]) -> Sequence[Move]:
    """All of them if kills are shared, or if one more blow from a foe could kill someone."""
    people = {id for id, hero in now.heroes.items() if hero.seat not in (*now.view.bots, now.view.seat)}
    if now.view.share_kills or not people:
        return moves
    odds = Odds(now, fight.foes)
    if any(hero.life <= odds.worst_blow_at(hero.id) for hero in odds.heroes):
        return moves
    theirs = {
        foe.who.id: foe
        for foe in fight.foes
        if now.view.seat in now.view.bots or all(hero.id not in foe.wounded_by for hero in now.own)
        if any(id in people and _worst(foe, odds.numbers.get(id, -ATTACK_DIE)) for id in foe.wounded_by)
    }
    return [
        move
        for move in moves
        if not any(
            id in theirs and _worst(theirs[id], number) >= least_life(theirs[id])
            for id, number in blows_of(now, odds, move)
        )
    ]


def _worst(foe: Fighter, number: int) -> int:
    """Its defence is known, since it has been struck."""
    return loss(number + ATTACK_DIE, foe.defence + (foe.defences > 0))
