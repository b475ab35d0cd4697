import pytest

from dicehall.catalog import manifest
from dicehall.games.delve.formats.built_in import BUILT_IN
from dicehall.games.delve.formats.ratings import ratings
from dicehall.games.delve.studies.ratings import fingerprint, rated_trial
from dicehall.lab.reports.html_report import as_fragment
from dicehall.lab.simulation import simulate
from tests.lab.reports import LONE_HERO, PIT, content, report, rows

STALE = "Rate the dungeons again: python -m bench.difficulty --write"


def test_deaths_are_mapped_to_the_room_and_the_cause():
    found = report("delve", 30, content=content(PIT), party=LONE_HERO)
    dead = found.counts["endings"]["dead"]
    assert [(id, row["value"], row["sample"]) for id, row in rows(found, "deaths").items()] == [
        ("den", 1, dead)
    ]
    assert set(rows(found, "causes")) <= {"fight", "flight"}
    drawing = found.chapters[0].sections[0].drawing.markup
    assert "100%" in drawing
    assert "The porch" in drawing


def test_dungeons_that_differ_in_every_game_have_no_map():
    found = report("delve", 4, party=LONE_HERO, generate={"danger": "deadly"})
    assert "death-map" not in as_fragment(found, manifest("delve").words("en"))
    assert [section.id for section in found.chapters[0].sections if section.drawing] == []
    assert rows(found, "causes")


def test_the_tier_list_ranks_all_353_builds_and_finds_the_skill_that_matters():
    locked = PIT.replace("[[porch, den]]", "[{between: [porch, den], lock: iron}]")
    found = report("delve", 2, "tiers", content=content(locked.replace("6, lives: 2", "2")))
    builds = list(rows(found, "builds").values())
    assert (len(builds), found.counts["games"]) == (353, 706)
    assert [row["value"] for row in builds] == sorted((row["value"] for row in builds), reverse=True)
    assert (builds[0]["group"], builds[-1]["group"]) == ("Tier S", "Tier D")
    assert "lockpicking" in list(rows(found, "skills"))[:2]
    assert sum(row["sample"] for row in rows(found, "classes").values()) == 706


def test_no_rating_is_out_of_date():
    stored = {id: rating.of for id, rating in ratings().items()}
    assert stored == {id: fingerprint(id) for id in BUILT_IN}, STALE


@pytest.mark.slow
@pytest.mark.parametrize("id", BUILT_IN)
def test_a_rating_is_what_the_lab_finds(id):
    assert simulate(rated_trial(id), ratings()[id].games).wins[0] == ratings()[id].wins, STALE
