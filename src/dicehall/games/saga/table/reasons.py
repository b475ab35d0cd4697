"""Why a control is off. Each asks what `rules/play.py` does, in the same order."""

from dicehall.games.saga.rules.character.coins import purse_of
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.table.names import Names


def paused(names: Names) -> str:
    """What keeps this seat from doing anything at all."""
    view, words = names.view, names.words
    if view.outcome is not None:
        return words("unavailable.over")
    if view.seat is None or view.seat == view.gm:
        return words("unavailable.players")
    if view.rolling:
        return words("unavailable.die")
    return words("gm-deciding") if view.gm in view.waiting else ""


def in_fight(names: Names) -> str:
    """What keeps it from attacking, if not the foe."""
    party, seat = names.party, names.view.seat
    if reason := paused(names):
        return reason
    if party.fight is None:
        return names.words("unavailable.standoff")
    awaited = [hero for hero in party.heroes if hero.id in party.fight.to_act]
    return "" if any(hero.seat == seat for hero in awaited) else names.words("unavailable.turn")


def in_peace(names: Names, leaders: bool = False, in_standoff: bool = False) -> str:
    """What keeps it from a deed, coins aside. Some are the leader's, and some can be done before foes."""
    view, party, words = names.view, names.party, names.words
    if reason := paused(names):
        return reason
    if party.fight is not None:
        return words("unavailable.fight")
    if party.reward is not None:
        return words("unavailable.reward")
    if view.day_limit is not None and day_of(party.clock) > view.day_limit:
        return words("call-days-spent")
    if not party.hands:
        return words("unavailable.character")
    if party.standoff is not None and not in_standoff:
        return words("unavailable.standoff")
    if leaders and (leader := party.roles["leader"]) not in party.hands:
        return words("unavailable.leader", leader=names.hero(leader))
    return ""


def too_dear(names: Names, price: int, buyer: Hero | None = None) -> str:
    """With no buyer, the whole party pays."""
    short = price - purse_of(names.party.heroes, names.view.bots, buyer).coins
    return names.words("unavailable.coins", short=short) if short > 0 else ""
