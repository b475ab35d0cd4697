"""The things about a delve that go with winning it."""

from math import log
from pathlib import Path

from dicehall.bots.evaluation import Features, Weights
from dicehall.games.delve.bot.risks import reserves, room_price
from dicehall.games.delve.bot.routes import Scout
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE
from dicehall.games.delve.rules.view import DelveView, HeroView

WEIGHTS = Weights(Path(__file__).with_name("weights.json"))
_HOPELESS = 12
"""Lives. Past this, a higher price changes nothing."""


def fortune(view: DelveView) -> float:
    return WEIGHTS.chance(features(view))


def features(view: DelveView) -> Features:
    """Each counts differently before the treasure is found, once it is seen, and once it is carried."""
    living = [hero for hero in view.heroes if hero.lives]
    carrier, lives = view.carrier(), reserves(living)
    seen = any(room.has_treasure for room in view.rooms.values())
    here = (carrier or living[0]).room
    fight = min(_HOPELESS, room_price(living, view.rooms[here]))
    found = {
        "always": 1.0,
        "reserves": log(lives),
        "heroes": len(living),
        "fallen": len(view.heroes) - len(living),
        "frailest": min(3, *[hero.lives for hero in living]) / 3,
        "fight": log(1 + fight),
        "fight_to_reserves": min(2, fight / lives),
        "combat": max([hero.bonuses["combat"] for hero in living]),
        "blasts": sum([hero.charges.get("destruction", 0) for hero in living]),
        "charges": sum([sum(hero.charges.values()) for hero in living]) / 2,
        "picks": sum([sum(hero.skills.values()) - 3 for hero in living]),
        "cursed": any(hero.cursed for hero in living),
        "berserker": any("berserker" in hero.skills for hero in living),
    }
    if carrier or seen:
        goal = OUTSIDE if carrier else None
        route = Scout(view, living).search(here, lambda room: room.id == goal or TREASURE in room.floor)
        way = min(_HOPELESS, route.price) if route else _HOPELESS / 4
        found |= {"way": log(1 + way), "way_to_reserves": min(2, way / lives)}
    else:
        owed = _owed(view, living, here)
        found |= {
            "explored": log(len(view.rooms)),
            "owed": log(1 + owed),
            "owed_to_reserves": min(2, owed / lives),
        }
    stage = "carried" if carrier else "seen" if seen else "dark"
    return {f"{stage} {name}": value for name, value in found.items()}


def _owed(view: DelveView, living: list[HeroView], here: str) -> float:
    """The fights that were put off, each by the share of the unopened doors that lie behind it."""
    doors = [(room, sum(exit.to is None for exit in room.exits)) for room in view.rooms.values()]
    owed = sum(n * min(_HOPELESS, room_price(living, room)) for room, n in doors if n and room.id != here)
    return owed / max(1, sum(n for _, n in doors))
