"""W14: the habits by which the automatic GM plays a creature. The party can see each one coming."""

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.wounds import creature_of, friends, named
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.fight import Foe, Who
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

WIND_UP_EVERY = 3


def urged(almanac: Almanac, foes: list[Foe], foe: Foe) -> int:
    """What a leader who still stands adds to its attack numbers."""
    others = (
        almanac.creatures[each.creature] for each in foes if each.life and each.creature != foe.creature
    )
    return max((each.habit_strength for each in others if each.habit == "leads"), default=0)


def quarry_of(saga: Saga, party: Party, foe: Foe) -> tuple[Who | None, int]:
    """Whom its next blow is meant for, if anyone, and what its habit adds to that blow."""
    creature = saga.almanac.creatures[foe.creature]
    if creature.habit is None or not foe.life:
        return None, 0
    present = friends(saga, party)
    if creature.habit != "stalks":
        return (foe.quarry, creature.habit_strength) if foe.quarry in present else (None, 0)
    heroes = (saga.heroes[who.id] for who in present if who.kind == "hero")
    if (prey := min(heroes, key=lambda hero: hero.life, default=None)) is None:
        return None, 0
    return Who("hero", prey.id), creature.habit_strength * (2 * prey.life <= prey.attributes["life"])


def show_habit(saga: Saga, party: Party, foe: Who, target: Who | None = None) -> None:
    creature, victim = creature_of(saga, party, foe), named(saga, party, target) if target else None
    assert creature.habit is not None
    saga.report(
        party, events.HabitShown(named(saga, party, foe), creature.habit, creature.habit_strength, victim)
    )


def take_wound(saga: Saga, party: Party, at: Who, by: Who) -> None:
    """How a foe answers a wound that it survives."""
    fight, creature = party.fight, creature_of(saga, party, at)
    assert fight is not None
    if creature.habit == "avenges":
        fight.foes[at.id].quarry = by
    elif creature.habit == "curls" and at.key not in fight.stances:
        fight.stances = {**fight.stances, at.key: creature.habit_strength}
        show_habit(saga, party, at)
