"""W12: what a quest's step asks of a party, besides its conditions."""

from typing import Literal

from msgspec.structs import replace

from dicehall.games.saga.rules.model.campaign import Campaign, Lead, Need
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import holds
from dicehall.games.saga.rules.story.here import encounter_here, here, people_here
from dicehall.games.saga.rules.story.marks import marked

GoalKind = Literal["site", "room", "encounter", "item", "person"]
Goal = tuple[GoalKind, str]
"""A room is written `site/room`."""


def goals_of(lead: Lead) -> list[Goal]:
    named: list[tuple[GoalKind, str | None]] = [
        ("room", lead.room and f"{lead.site}/{lead.room}"),
        ("encounter", lead.encounter),
        ("item", lead.item),
        ("person", lead.person),
    ]
    goals = [(kind, what) for kind, what in named if what]
    return [("site", lead.site)] if lead.site and not (goals or lead.until) else goals


def is_done(saga: Saga, party: Party, lead: Lead, is_next: bool) -> bool:
    """Being somewhere counts only in its turn, or "go back home" would be done on setting out."""
    return holds(saga, party, lead.until) and all(
        (is_next or kind in ("encounter", "item")) and _is_met(saga, party, kind, what)
        for kind, what in goals_of(lead)
    )


def _is_met(saga: Saga, party: Party, kind: GoalKind, what: str) -> bool:
    if kind == "item":
        return holds(saga, party, [Need("has", what)])
    if kind == "encounter":
        return _is_settled(saga, party, what)
    if encounter_here(saga, party) is not None:
        return False
    if kind == "person":
        return what in people_here(saga, party) or any(each.person == what for each in party.hirelings)
    at = here(saga, party)
    return what == (at.site_id if kind == "site" else at.spot)


def _is_settled(saga: Saga, party: Party, id: str) -> bool:
    """Beaten anywhere, or talked out of fighting."""
    if any(key.startswith("beaten:") and key.endswith(f":{id}") for key in saga.marks):
        return True
    encounter = saga.content.encounters[id]
    parleyed = any(marked(saga, "topic", topic.id) for topic in encounter.topics)
    return parleyed and not holds(saga, party, encounter.when)


def sites_of_encounter(campaign: Campaign, id: str) -> list[str]:
    return [
        key
        for key, site in campaign.sites.items()
        if id in (site.encounter, *(room.encounter for room in site.rooms.values()))
    ]


def possible_goals(campaign: Campaign) -> list[Goal]:
    goals: list[Goal] = [("site", id) for id in campaign.sites]
    goals += (("room", f"{id}/{room}") for id, site in campaign.sites.items() for room in site.rooms)
    goals += (("encounter", id) for id in campaign.encounters)
    goals += (("person", id) for id in campaign.people)
    goals += (("item", id) for id in campaign.almanac.items)
    return goals


def aimed(campaign: Campaign, lead: Lead, goal: Goal) -> Lead:
    """The step with this goal alone. It points to where the goal is, if that is known."""
    (kind, what), lead = goal, Lead(lead.text, site=lead.site)
    if kind == "item":
        return replace(lead, item=what)
    if kind == "encounter":
        sites: list[str | None] = [*sites_of_encounter(campaign, what)] or [lead.site]
        return replace(lead, encounter=what, site=lead.site if lead.site in sites else sites[0])
    if kind == "person":
        home = campaign.people[what].site
        return replace(lead, person=what, site=home if home in campaign.sites else None)
    site, _, room = what.partition("/")
    return replace(lead, site=site, room=room or None)
