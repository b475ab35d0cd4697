"""The things about a campaign that go with finishing it."""

from math import log
from pathlib import Path
from statistics import fmean

from dicehall.bots.evaluation import Features, Weights
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.fight import WRITTEN_FOR
from dicehall.games.saga.rules.view import SagaView

WEIGHTS = Weights(Path(__file__).with_name("weights.json"))


def fortune(view: SagaView) -> float | None:
    return WEIGHTS.chance(found) if (found := features(view)) else None


def features(view: SagaView) -> Features:
    """None while there is no party to judge."""
    if (party := view.party) is None:
        return {}
    life = sum(hero.life for hero in party.heroes)
    foes = sum(foe.life for foe in party.fight.foes) if party.fight else 0
    return {
        "always": 1,
        "level": fmean(hero.level for hero in party.heroes) / 3,
        "health": life / sum(hero.attributes["life"] for hero in party.heroes),
        "short_handed": len(party.heroes) < WRITTEN_FOR,
        "fallen": min(3, len(view.names) - len(view.elsewhere) - len(party.heroes)),
        "days_used": day_of(party.clock) / view.day_limit if view.day_limit else 0,
        "outmatched": log(1 + foes / life),
    }
