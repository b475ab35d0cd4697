"""Generated worlds: their land, their people, and that every quest in them can be finished."""

import re
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import pairwise, product
from statistics import mean

import msgspec
import pytest

from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.formats.validation.checks import validate
from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.lore import lore
from dicehall.games.saga.generator.side_quests import SHAPES
from dicehall.games.saga.generator.terrain import shape_land
from dicehall.games.saga.generator.world import generate
from dicehall.games.saga.rules.model.campaign import LETTERS, ROAD_LETTERS, Campaign, Cell, Door
from dicehall.i18n.messages import words_for

WORLDS = [*((32, seed) for seed in range(12)), (45, 1), (64, 2), (100, 3), (256, 4)]
ON_FOOT = {*LETTERS, *ROAD_LETTERS} - set("^or~")
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
AROUND = tuple(product((-1, 0, 1), repeat=2))


@cache
def made(size: int, seed: int) -> Campaign:
    return generate(size, seed, almanac())


@pytest.fixture(params=WORLDS, ids=str)
def world(request) -> Campaign:
    return made(*request.param)


def steps(world: Campaign, start: Cell, letters, ways=AROUND, goal: Cell | None = None) -> dict[Cell, int]:
    found, queue = {start: 0}, [start]
    for x, y in queue:
        if goal in found:
            break
        for dx, dy in ways:
            if (near := (x + dx, y + dy)) not in found and world.land[y + dy][x + dx] in letters:
                found[near] = found[x, y] + 1
                queue.append(near)
    return found


def settlements(world: Campaign) -> list[str]:
    return [name for name, site in world.sites.items() if site.kind in ("town", "village")]


def danger(world: Campaign, site: str) -> int:
    x, y = world.sites[site].at
    return int(world.danger[y][x])


class Follower:
    """Wins every fight, fails every roll, has no coins, and goes only where it is sent."""

    def __init__(self, world: Campaign, *, talks: bool = True) -> None:
        self.world, self.talks = world, talks
        self.facts: set[tuple[str, str]] = set()
        self.spent: set[str] = set()
        self.opened: set[Door] = set()
        self.apply(world.opening)

    def holds(self, needs) -> bool:
        return all(((need.kind, need.what) in self.facts) != need.negated for need in needs)

    def apply(self, effects) -> None:
        kinds = {
            "set": "flag",
            "learn": "flag",
            "give": "has",
            "offer": "quest",
            "force": "quest",
            "reveal": "known",
        }
        for effect in effects:
            if effect.kind == "take":
                self.facts.remove(("has", effect.what))
            elif effect.kind in kinds:
                self.facts.add((kinds[effect.kind], effect.what))

    def ask(self, topics) -> None:
        for topic in topics:
            if topic.id not in self.spent and not topic.trap and self.holds(topic.when):
                self.spent.add(topic.id)
                self.apply(topic.effects)

    def meet(self, site: str, room: str | None) -> None:
        here = self.world.sites[site].rooms[room] if room else self.world.sites[site]
        if here.encounter and here.encounter not in self.spent:
            encounter = self.world.encounters[here.encounter]
            if self.talks and self.holds(encounter.when):
                self.ask(encounter.topics)
            if self.holds(encounter.when):
                self.spent.add(here.encounter)
                self.apply(encounter.effects)
        self.ask(here.topics)
        for person in self.world.people.values():
            if (person.site, person.room) == (site, room) and self.holds(person.when):
                self.ask(person.topics)

    def visit(self, name: str) -> None:
        site = self.world.sites[name]
        self.meet(name, None)
        rooms = list(site.rooms)[:1]
        for room in rooms:
            self.meet(name, room)
            for door in site.doors:
                opens = not door.secret and (not door.lock or ("has", door.lock.key) in self.facts)
                if (opens or door in self.opened) and not set(door.rooms).isdisjoint(rooms):
                    self.opened.add(door)
                    rooms += [beyond for beyond in door.rooms if beyond not in rooms]

    def follow(self, name: str) -> bool:
        leads = self.world.quests[name].leads
        for _ in leads:
            met = [number for number, lead in enumerate(leads, 1) if self.holds(lead.until)]
            if len(leads) not in met:
                self.visit(leads[max(met, default=0)].site)
        return ("quest", name) in self.facts and self.holds(leads[-1].until)


def test_the_survey_finds_nothing(world):
    assert validate(world) == ([], [])


def test_a_seed_gives_one_world():
    assert generate(32, 1, almanac()) == made(32, 1) != made(32, 2)


def test_the_land_is_the_same_on_every_machine():
    rows = shape_land(48, Chance(7, "land")).rows()
    assert sha256("".join(rows).encode()).hexdigest()[:12] == "5a352c8c6129"


@pytest.mark.parametrize("size", [31, 257])
def test_other_sizes_are_refused(size):
    with pytest.raises(ValueError, match="32 to 256"):
        generate(size, 1, almanac())


def test_the_land_is_an_island_with_every_terrain(world):
    rim = world.land[0] + world.land[-1] + "".join(row[0] + row[-1] for row in world.land)
    assert set(rim) == {"~"}
    assert set("".join(world.land)) >= set(".,fhmws^r~")


def test_every_river_reaches_a_lake_or_the_sea(world):
    rivers = {(x, y) for y, row in enumerate(world.land) for x, letter in enumerate(row) if letter in "rR"}
    while rivers:
        river = steps(world, rivers.pop(), "rR", SIDES)
        assert any(world.land[y + dy][x + dx] in "o~" for x, y in river for dx, dy in SIDES)
        rivers -= river.keys()


def test_roads_join_all_settlements_and_feet_reach_all_sites(world):
    home = world.sites[world.starts[0]].at
    assert {world.sites[name].at for name in settlements(world)} <= steps(world, home, ROAD_LETTERS).keys()
    assert {site.at for site in world.sites.values()} <= steps(world, home, ON_FOOT, SIDES).keys()


def test_danger_grows_away_from_home(world):
    assert {danger(world, name) for name in settlements(world)} == {0}
    hx, hy = world.sites[world.starts[0]].at
    assert {world.danger[hy + dy][hx + dx] for dx, dy in AROUND} == {"0", "1"}
    distances: dict[str, list[int]] = {digit: [] for digit in "012345"}
    for y, row in enumerate(world.danger):
        for x, digit in enumerate(row):
            distances[digit].append(abs(x - hx) + abs(y - hy))
    means = [mean(distances[digit]) for digit in "12345"]
    assert means == sorted(means)


def test_every_settlement_has_beds_and_wares_and_rumours(world):
    for name in settlements(world):
        folk = [person for person in world.people.values() if person.site == name]
        assert any(person.inn for person in folk)
        assert any("healing_potion" in person.sells for person in folk)
        assert any(e.kind == "reveal" for person in folk for topic in person.topics for e in topic.effects)


def test_every_service_can_be_had(world):
    for service in ("temple", "repairs", "crafts", "professions", "spells", "hireling", "variants"):
        assert any(getattr(person, service) for person in world.people.values()), service
    assert any("horse" in person.sells for person in world.people.values())


def test_places_have_five_to_twelve_rooms_and_something_of_everything(world):
    places = [site for site in world.sites.values() if site.kind == "place"]
    assert len(places) >= 6
    for place in places:
        assert 5 <= len({room.name for room in place.rooms.values()}) == len(place.rooms) <= 12
        assert any(door.lock for door in place.doors)
        for part in ("hazard", "finds", "chest", "encounter"):
            assert any(getattr(room, part) for room in place.rooms.values()), part


def test_names_are_not_shared_and_no_blank_is_left_unfilled(world):
    assert max(Counter(site.name["en"] for site in world.sites.values()).values()) == 1
    assert re.findall(r"\$\w+", msgspec.json.encode(world).decode()) == []


@pytest.mark.parametrize("talks", [True, False])
def test_following_the_leads_finishes_every_quest(world, talks):
    party = Follower(world, talks=talks)
    for name in settlements(world):
        party.visit(name)
    assert [name for name in world.quests if not party.follow(name)] == []
    assert {("flag", change.flag) for change in world.changes} <= party.facts
    assert [name for kind, name in party.facts if kind == "has" and name not in almanac().items] == []


def test_exploring_first_spoils_no_quest():
    world = made(64, 2)
    party = Follower(world)
    for name in reversed(world.sites):
        party.visit(name)
    assert [name for name in world.quests if not party.follow(name)] == []


def test_the_main_quest_leads_outward_in_short_journeys_to_a_dragon(world):
    route = [world.sites[lead.site] for lead in world.quests[world.main_quest].leads]
    assert route[0] is world.sites[world.starts[0]]
    for one, other in pairwise(route):
        assert steps(world, one.at, ON_FOOT, goal=other.at)[other.at] <= 100
    dangers = [int(world.danger[site.at[1]][site.at[0]]) for site in route if site.rooms]
    assert dangers == sorted(dangers)
    assert dangers[0] == 1 and dangers[-1] >= 4
    assert world.encounters[list(route[-1].rooms.values())[-1].encounter].foes == {"dragon": 1}


@pytest.mark.parametrize("seed", range(12))
def test_the_smallest_world_has_every_shape_of_quest_and_enough_experience(seed):
    world = made(32, seed)
    sides = [quest for name, quest in world.quests.items() if name != world.main_quest]
    for shape in SHAPES:
        titles = "|".join(re.sub(r"\$\w+", ".+", telling["title"]) for telling in lore("quests")[shape])
        assert any(re.fullmatch(titles, words_for("en").text(quest.title)) for quest in sides), shape
    foes = [foe for encounter in world.encounters.values() for foe in encounter.foes.items()]
    fights = sum(almanac().creatures[kind].experience * count for kind, count in foes if kind != "dragon")
    assert 5500 <= sum(quest.experience for quest in sides) + fights / 3 <= 8000
    assert min(quest.level for quest in sides) == 0


def test_a_world_makes_do_with_another_almanac():
    common = almanac()
    creatures = {f"odd_{kind}": creature for kind, creature in common.creatures.items()}
    items = {name: item for name, item in common.items.items() if item.kind != "mount"}
    world = generate(32, 1, msgspec.structs.replace(common, creatures=creatures, items=items))
    assert {kind for encounter in world.encounters.values() for kind in encounter.foes} <= creatures.keys()
    assert [person for person in world.people.values() if person.hireling] == []
