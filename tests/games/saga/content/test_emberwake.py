"""The written campaign is as large and as varied as promised, and nothing in it is out of reach."""

import re
from collections import Counter

import pytest

from dicehall.games.saga.formats import built_in
from dicehall.games.saga.formats.reader import CONTENT
from dicehall.games.saga.formats.validation.checks import validate
from dicehall.games.saga.formats.validation.reach import Reach
from dicehall.games.saga.formats.validation.walk import Walk
from dicehall.games.saga.rules.model.campaign import Campaign, Effect, Encounter, Need, Person, Site

PEACEFUL_WAYS = {
    "warm_freight": ("fort_yard", "fort_captain"),
    "good_morning": ("ferry_ogre",),
    "copper_pipes": ("house_guards",),
    "last_word": ("harpies",),
    "who_stayed_up": ("ada",),
    "long_patience": ("mine_troll",),
    "the_ember": ("ardent",),
    "emberwake": ("madam", "morrowglede"),
}


@pytest.fixture(scope="module")
def campaign() -> Campaign:
    return built_in.campaign("emberwake")


def of_kind(campaign: Campaign, *kinds: str) -> dict[str, Site]:
    return {id: site for id, site in campaign.sites.items() if site.kind in kinds}


def residents(campaign: Campaign, site: str | None = None) -> list[Person]:
    """Those who are there whatever the party has done."""
    return [p for p in campaign.people.values() if not p.when and site in (None, p.site)]


def can_be_talked_away(encounter: Encounter) -> bool:
    enders = {Effect("set", need.what) for need in encounter.when if need.kind == "flag" and need.negated}
    return any(enders.intersection(topic.effects) for topic in encounter.topics)


def test_the_survey_finds_nothing_to_say(campaign: Campaign) -> None:
    assert validate(campaign) == ([], [])


def test_the_almanac_is_large_enough() -> None:
    almanac = built_in.almanac()
    assert len(almanac.races) == 10
    assert len(almanac.professions) >= 6
    assert len(almanac.creatures) >= 40
    assert sum(item.kind not in ("goods", "token", "mount", "ammo") for item in almanac.items.values()) >= 60
    assert len(almanac.spells) >= 16
    assert len(almanac.crafts) >= 6


def test_twenty_people_have_topics_and_memory(campaign: Campaign) -> None:
    people = campaign.people.values()
    assert sum(bool(person.topics and person.variants) for person in people) >= 20
    rumours = [t for person in people for t in person.topics if any(e.kind == "reveal" for e in t.effects)]
    assert len(rumours) >= 6


def test_the_quests_vary_in_structure(campaign: Campaign) -> None:
    text = (CONTENT / "emberwake.yaml").read_text(encoding="utf-8")
    structures = {id: kind for kind, id in re.findall(r"# Structure: (\w+).*\n  (\w+):", text)}
    assert structures.keys() == campaign.quests.keys()
    assert len(structures) >= 12
    counts = Counter(structures.values())
    assert len(counts) >= 6
    assert 3 * (counts["kill"] + counts["fetch"]) <= len(structures)


@pytest.mark.parametrize(("quest", "encounters"), PEACEFUL_WAYS.items())
def test_a_quest_has_a_peaceful_way(campaign: Campaign, quest: str, encounters: tuple[str, ...]) -> None:
    sites = [campaign.sites[lead.site] for lead in campaign.quests[quest].leads if lead.site]
    met = {site.encounter for site in sites} | {r.encounter for site in sites for r in site.rooms.values()}
    assert met >= set(encounters)
    assert all(can_be_talked_away(campaign.encounters[id]) for id in encounters)


def test_three_quests_change_the_map(campaign: Campaign) -> None:
    changing = {
        Need("flag", change.flag)
        for change in campaign.changes
        if all(campaign.land[y][x] != change.letter for x, y in change.cells)
    }
    changers = [
        quest
        for quest in campaign.quests.values()
        if changing & {*quest.leads[-1].until, *(need for ending in quest.variants for need in ending.when)}
    ]
    assert len(changers) >= 3


def test_the_main_quest_is_forced_and_leads_from_home_to_a_dragon(campaign: Campaign) -> None:
    assert Effect("force", campaign.main_quest) in campaign.opening
    leads = campaign.quests[campaign.main_quest].leads
    assert leads[0].site == campaign.starts[0]
    lair = campaign.sites[leads[-2].site or ""]
    foes = [
        f for room in lair.rooms.values() if room.encounter for f in campaign.encounters[room.encounter].foes
    ]
    assert any(campaign.almanac.creatures[foe].breath for foe in foes)


def test_every_lead_names_a_site(campaign: Campaign) -> None:
    assert [
        id for id, q in campaign.quests.items() for lead in q.leads if lead.site not in campaign.sites
    ] == []


def test_quests_alone_reach_level_five_before_the_dragon(campaign: Campaign) -> None:
    pay = [quest.experience for id, quest in campaign.quests.items() if id != campaign.main_quest]
    assert sum(pay) >= 6000
    assert all(150 <= experience <= 800 for experience in pay)


def test_the_first_quest_is_near_and_pays_a_level(campaign: Campaign) -> None:
    quest = campaign.quests["nobody_home"]
    home, place = campaign.sites[campaign.starts[0]], campaign.sites[quest.leads[0].site or ""]
    assert quest.experience >= 200
    assert 3 <= max(abs(a - b) for a, b in zip(home.at, place.at, strict=True)) <= 5
    assert [room.chest.lock.resistance for room in place.rooms.values() if room.chest] == [9]


def test_closed_places_have_locks_traps_and_finds(campaign: Campaign) -> None:
    furnished = []
    for id, place in of_kind(campaign, "place").items():
        rooms = place.rooms.values()
        assert 5 <= len(rooms) <= 12, id
        locked = any(room.chest for room in rooms) or any(door.lock for door in place.doors)
        trapped = any(room.hazard for room in rooms) or any(door.hazard for door in place.doors)
        furnished.append(locked and trapped and any(room.finds for room in rooms))
    assert sum(furnished) >= 6


def test_every_settlement_is_safe_and_has_a_bed_a_healer_and_supplies(campaign: Campaign) -> None:
    for id, site in of_kind(campaign, "town", "village").items():
        people = residents(campaign, id)
        assert campaign.danger[site.at[1]][site.at[0]] == "0", id
        assert any(person.inn for person in people), id
        assert any(person.temple for person in people), id
        assert {"healing_potion", "arrows", "bolts", "lockpick"} <= {i for p in people for i in p.sells}, id


def test_everything_can_be_learned_or_bought(campaign: Campaign) -> None:
    almanac, people = campaign.almanac, residents(campaign)
    assert {id for p in people for id, rank in p.crafts.items() if rank == 3} == set(almanac.crafts)
    assert {id for p in people for id in p.professions} == set(almanac.professions)
    assert {id for p in people for id in p.spells} == set(almanac.spells)
    mounts = {almanac.items[id].creature for p in people for id in p.sells} - {None}
    assert mounts == {id for id, creature in almanac.creatures.items() if creature.carries}
    assert {p.repairs for p in people} >= {1, 2, 3}
    assert any(p.hireling for p in people)


def test_every_quest_can_be_finished_and_every_site_visited(campaign: Campaign) -> None:
    facts = Reach(campaign, campaign.starts[0]).facts
    assert {id for kind, id in facts if kind == "done"} == set(campaign.quests)
    assert {id for kind, id in facts if kind == "site"} == set(campaign.sites)


def test_only_the_dragons_valley_waits_for_the_pass(campaign: Campaign) -> None:
    walk = Walk(campaign.land, campaign.sites[campaign.starts[0]].at)
    assert {id for id, site in campaign.sites.items() if site.at not in walk} == {"glassworks", "kettle"}
    walk.change(next(change for change in campaign.changes if change.flag == "pass_open"))
    assert all(site.at in walk for site in campaign.sites.values())
