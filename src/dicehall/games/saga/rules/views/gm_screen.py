"""What the GM sees: one party as its players do, on the whole land, and all that is behind the screen."""

from msgspec.structs import replace

from dicehall.engine.gm import Ruling
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import variant_number
from dicehall.games.saga.rules.story.here import here
from dicehall.games.saga.rules.travel.searching import WhatIsFound, hidden_here
from dicehall.games.saga.rules.view import Abroad, Behind, SagaView, SeenParty
from dicehall.games.saga.rules.views.revealing import laid_open
from dicehall.games.saga.rules.views.view_builder import look


def _followed(saga: Saga, ruling: Ruling | None) -> Party | None:
    """The one that a ruling is about, or else the one that the GM picked."""
    if (hero := getattr(ruling, "hero", None)) is not None:
        return saga.party_of(saga.heroes[hero].seat)
    wanted = getattr(ruling, "party", saga.focus)
    ranked = sorted(saga.parties.values(), key=lambda party: (not saga.members(party), party.id != wanted))
    return ranked[0] if ranked else None


def behind_the_screen(saga: Saga) -> SagaView:
    top = saga.agenda[-1] if saga.agenda else None
    ruling = top if isinstance(top, Ruling) and saga.gm in saga.to_act() else None
    party, painted = _followed(saga, ruling), saga.draw_it_yourself and saga.shows_painted
    view = laid_open(saga, party) if party and saga.members(party) else look(saga, None, all_knowing=True)
    if party and view.party and painted:
        view = replace(view, party=_as_drawn(saga, party, view.party))
    finds: list[tuple[int, Text | None]] = []
    if party is not None and isinstance(ruling, WhatIsFound):
        finds = hidden_here(saga, party)
    behind = Behind(
        campaign=saga.content,
        following=party.id if party else None,
        painted=painted,
        charted=party.chart if party else {},
        known=tuple(party.sites) if party else (),
        entered=tuple(_entered(saga, party)) if party else (),
        parties=tuple(
            Abroad(p.id, p.seats, tuple(h.id for h in saga.members(p)), p.cell) for p in saga.parties.values()
        ),
        unseen=tuple(
            id for id in saga.content.sites if all(id not in p.sites for p in saga.parties.values())
        ),
        absences=saga.absences,
        making=tuple(vacancy.seat for vacancy in saga.vacancies),
        finished=tuple(saga.endings),
        rulings={kind: kind in saga.automatic for kind in saga.rulings},
        ruling=ruling.kind if ruling else None,
        finds=tuple(finds),
        room=party.room if party else None,
        marks=saga.marks,
        wordings=_wordings(saga, party) if party else {},
        awake={h.id: max(0, p.clock - h.woke) for p in saga.parties.values() for h in saga.members(p)},
        heroes={id: hero.copy() for id, hero in saga.heroes.items() if saga.parties},
    )
    return replace(
        view, seat=saga.gm, waiting=saga.to_act(), draw_it_yourself=saga.draw_it_yourself, behind=behind
    )


def _wordings(saga: Saga, party: Party) -> dict[str, int]:
    campaign = saga.content
    if _wordings not in campaign.memo:
        variants = {f"person-{id}": person.variants for id, person in campaign.people.items()}
        for id, site in campaign.sites.items():
            variants[f"spot-{id}"] = site.variants
            variants |= {f"spot-{id}/{key}": room.variants for key, room in site.rooms.items()}
        campaign.memo[_wordings] = {subject: each for subject, each in variants.items() if each}
    return {subject: variant_number(saga, party, each) for subject, each in campaign.memo[_wordings].items()}


def _as_drawn(saga: Saga, party: Party, whole: SeenParty) -> SeenParty:
    """With the players' own map, and nothing on it that they do not know."""
    theirs = look(saga, party.seats[0]).party
    assert theirs is not None
    return replace(whole, chart=theirs.chart, sites=theirs.sites, course_rounds=theirs.course_rounds)


def _entered(saga: Saga, party: Party) -> list[tuple[int, int]]:
    at = here(saga, party)
    return [
        room.at
        for id, room in (at.site.rooms if at.site else {}).items()
        if f"{at.site_id}/{id}" in party.visited
    ]
