"""Trying each teleport once, and using those that shorten a journey (W10)."""

from dicehall.engine import Move
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.pace import STRAIGHT
from dicehall.games.saga.rules.travel.routes import fathoms_between, find_route
from dicehall.games.saga.rules.view import SeenSite, SeenTopic

_WORTH_IT = 4 * STRAIGHT
"""The fathoms that a teleport must save, as the crow flies."""


def _in_reach(now: Situation) -> list[SeenTopic]:
    topics = (*now.scene.topics, *(topic for person in now.scene.people for topic in person.topics))
    return [topic for topic in topics if topic.teleports]


def step_through(now: Situation, topic: str) -> Move | None:
    return next((ask for ask in now.all(Ask) if ask.topic == topic), None)


def try_teleport(now: Situation, again: bool = False) -> Move | None:
    """A new one, to learn where it leads. With nowhere else to go, it tries any `again`."""
    topics = (topic for topic in _in_reach(now) if again or not topic.asked)
    return next(filter(None, (step_through(now, topic.id) for topic in topics)), None)


def short_cut(now: Situation, goal: SeenSite) -> tuple[SeenSite, str] | None:
    """The site to make for instead, and the topic there."""
    party = now.party

    def fathoms(site: SeenSite) -> int:
        """A party holds to its course, or a winding road could turn it to and fro."""
        return 0 if party.course[-1:] == (site.at,) else fathoms_between(party.cell, site.at)

    ways = [
        (fathoms(site) + fathoms_between(party.sites[to].at, goal.at), site.id, topic)
        for site in party.sites.values()
        for to, topic in site.teleports.items()
        if fathoms_between(party.sites[to].at, goal.at) < fathoms_between(site.at, goal.at)
    ]
    if not ways:
        return None
    length, site, topic = min(ways)
    saves = length + _WORTH_IT < fathoms(goal)
    if saves or find_route(party.chart, now.view.size, party.pace, party.cell, goal.at) is None:
        return party.sites[site], topic
    return None
