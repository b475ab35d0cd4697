"""The leader's own choices: whether to fight, when to rest, and where to go."""

from collections.abc import Iterable

from dicehall.engine import Move
from dicehall.games.saga.bot.care import needs_sleep, sleep
from dicehall.games.saga.bot.combat.odds import Odds
from dicehall.games.saga.bot.combat.tactics import HARD
from dicehall.games.saga.bot.errands import errands, has_lead, last_resorts, needs
from dicehall.games.saga.bot.rooms import next_door, side_rooms_left
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.bot.teleports import try_teleport
from dicehall.games.saga.bot.ways import explore, head_for, sketch
from dicehall.games.saga.rules.combat.standoff import BackOff, Charge
from dicehall.games.saga.rules.travel.overland import Step
from dicehall.games.saga.rules.travel.places import GoIn, GoOut
from dicehall.games.saga.rules.travel.sleep import Camp, Wait
from dicehall.games.saga.rules.view import Plan, SeenSite, Standoff

_DAUNTING, _DAUNTING_TO_NEWCOMERS = 1.5, 0.5
"""The doom from which it does not go back to foes who have beaten it once."""
_WHIM = 20
"""It charges once in so many times anyway, in case the only way on is through."""


def face(now: Situation, standoff: Standoff) -> Move:
    """When words have failed."""
    plan, site = now.scene.plan, now.site
    if (plan is not None and side_rooms_left(plan)) or needs_sleep(now) or standoff.engaged:
        return BackOff(now.leader)
    bound = site is not None and has_lead(now, site) and not needs(now)
    bold = bound or Odds(now, standoff.foes).peril < HARD or not now.random.randrange(_WHIM)
    return Charge(now.leader) if bold else BackOff(now.leader)


def _is_daunting(now: Situation, site: SeenSite) -> bool:
    """The odds are by the whole party's life, and so flatter one with a successor who is not yet armed."""
    if (foes := now.party.routed_by.get(site.id)) is None:
        return False
    unarmed = any(thing.worthless for hero in now.party.heroes for thing in hero.worn.values())
    return Odds(now, foes).doom > (_DAUNTING_TO_NEWCOMERS if unarmed else _DAUNTING)


def lead_on(now: Situation) -> Move:
    plan, site = now.scene.plan, now.site
    if move := sleep(now, before_danger=plan is not None):
        return move
    if plan is not None:
        leaving = site is None or needs(now) or _is_daunting(now, site)
        onward = None if site is None or leaving else next_door(now, plan, has_lead(now, site))
        return onward or try_teleport(now) or _way_out(now, plan)
    if needs_sleep(now) and not now.first(Camp) and now.all(Step):  # No bed to be had in town (W9).
        return now.random.choice(now.all(Step))
    return (
        sketch(now)
        or _set_out(now, needs(now))
        or try_teleport(now)
        or _set_out(now, errands(now))
        or explore(now)
        or _set_out(now, last_resorts(now))
        or _bide(now)
        or try_teleport(now, again=True)
        or Wait(now.leader)
    )


def _bide(now: Situation) -> Move | None:
    """After a rout it lives in the open, where wanderers and the months make it stronger."""
    if not now.party.routed_by:
        return None
    return now.first(Camp) or (now.random.choice(now.all(Step)) if now.all(Step) else None)


def _way_out(now: Situation, plan: Plan) -> Move:
    """A party that was teleported in may have to look for it."""
    return (
        now.first(GoOut)
        or try_teleport(now, again=True)
        or next_door(now, plan, has_lead=True)
        or Wait(now.leader)
    )


def _set_out(now: Situation, sites: Iterable[SeenSite]) -> Move | None:
    tried = set()
    for site in sites:
        if site.id not in tried and not _is_daunting(now, site):
            tried.add(site.id)
            if move := now.first(GoIn) if site is now.site else head_for(now, site):
                return move
    return None
