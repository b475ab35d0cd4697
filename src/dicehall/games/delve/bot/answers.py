"""Answers to the questions that interrupt a delve."""

from collections.abc import Sequence
from math import inf

from dicehall.engine import Move
from dicehall.games.delve.bot.risks import crossing_price, life_price, prowess
from dicehall.games.delve.bot.routes import Scout
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.parley import TakeHealing
from dicehall.games.delve.rules.combat.wounds import Feed, Guard, Mend, StandBy
from dicehall.games.delve.rules.exploration.travel import Cross, Land
from dicehall.games.delve.rules.party.boons import Bless, Learn
from dicehall.games.delve.rules.view import DelveView

_FAVOURITES = (
    *("fencing", "endurance", "berserker", "leadership", "bodyguard", "paladin", "grace"),
    *("archery", "pet", "medicine", "keen_eye", "stealth", "lockpicking", "acrobatics"),
    *("destruction", "minions", "healer", "teleportation", "hypnosis", "invisibility"),
)
_COMPANY_ONLY = ("bodyguard", "paladin", "medicine", "healer")


def answer(view: DelveView, moves: Sequence[Move]) -> Move:
    return max((move for move in moves if not move.free), key=lambda move: _merit(view, move))


def _merit(view: DelveView, move: Move) -> float:
    heroes = view.heroes
    match move:
        case Guard():
            return _guard_worth(view, move)
        case StandBy():
            return 0
        case Mend(on=patient) | TakeHealing(patient):
            return -heroes[patient].lives
        case Feed(hero, skill):
            return 2 if skill == "destruction" else 1 if skill else 3 if heroes[hero].lives == 1 else 1.5
        case Bless(hero):
            return (heroes[hero].hero_class == "brute") - sum(heroes[hero].skills.values())
        case Learn(hero, skill):
            alone = sum(other.lives > 0 for other in heroes) == 1
            useless = alone and (
                skill in _COMPANY_ONLY or (skill == "archery" and not heroes[hero].followers)
            )
            return -_FAVOURITES.index(skill) if skill in _FAVOURITES and not useless else -99
        case Cross(crossing, exit, _, teleporter):
            group, room = [heroes[hero] for hero in crossing], view.rooms[exit.room]
            grave = any(hero.lives == 1 for hero in group)
            # Otherwise the charge is kept for a worse crossing, or for a jump home.
            return (
                -crossing_price(group, room) if teleporter is None else -0.3 if grave else -0.45 * len(group)
            )
        case Land(hero, _, number):
            return -_distance(view, hero, number)
        case Fight(figure, slot):
            return -view.foe(figure.hero, slot).monster.strength
        case Blast(hero):
            return 0 if heroes[hero].lives == 1 else -99
    return 0


def _guard_worth(view: DelveView, move: Guard) -> float:
    """A better fighter's lives go further, and a Berserker strikes back for a blow that they take."""
    guard, ward = view.heroes[move.hero], view.heroes[move.wound.figure.hero]
    if ward.lives == 1 < guard.lives:
        return 1
    strikes = "berserker" in guard.skills.keys() - ward.skills.keys() and move.wound.cause in (
        "fight",
        "flight",
    )
    spared, lost = (life_price(hero, hero.lives) * prowess(hero) for hero in (ward, guard))
    return spared + 1.5 * strikes - lost - 0.2


def _distance(view: DelveView, hero: int, landing: int) -> float:
    room = next(exit.to for exit in view.landings if exit.number == landing)
    group = view.present(view.heroes[hero].room)
    if room is None:
        return 99
    route = Scout(view, group).plan(room)
    return route.price if route else inf
