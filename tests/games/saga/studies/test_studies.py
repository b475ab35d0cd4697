import msgspec
import pytest

from dicehall.catalog import load, manifest
from dicehall.engine import Dice, Refused, Seat
from dicehall.games.saga.rules.gm.encounter_commands import (
    CallOffFight,
    InventFoe,
    SpringEncounter,
    StartFight,
)
from dicehall.games.saga.studies import forecast as forecasting
from dicehall.games.saga.studies.fights import grade
from dicehall.games.saga.studies.forecast import forecast
from dicehall.lab.tally import Played, Tally
from tests.lab.reports import report, rows

WORDS = manifest("saga").words("en")


@pytest.fixture
def saga(monkeypatch):
    monkeypatch.setattr(forecasting, "FIGHTS", 12)
    saga = load("saga").set_up([Seat(role="gm"), Seat()], {"party": ["ready"]}, dice := Dice(1))
    saga.automatic = saga.rulings
    saga.advance(dice)
    return saga


def foe(life, attack, defence):
    return InventFoe(party=0, name="It", life=life, attack=attack, defence=defence)


def test_a_forecast_grades_a_fight_and_leaves_the_table_as_it_was(saga):
    before = msgspec.json.encode(saga)
    (easy, harmless), (hopeless, _) = (forecast(WORDS, saga, it) for it in (foe(1, 0, 0), foe(900, 60, 40)))
    assert (easy, hopeless) == ("easy", "hopeless")
    assert harmless[1].startswith("A character dies in 0% of fights")
    assert msgspec.json.encode(saga) == before


def test_a_forecast_is_for_the_party_as_it_is_now(saga):
    ambush = StartFight(party=0, creature="goblin", count=3)
    fresh = forecast(WORDS, saga, ambush)
    assert forecast(WORDS, saga, ambush) == fresh
    for hero in saga.heroes.values():
        hero.life = 1
    assert fresh[0] in ("easy", "fair", "risky")
    assert forecast(WORDS, saga, ambush)[0] in ("deadly", "hopeless")


def test_a_forecast_that_runs_out_of_time_gives_what_it_has_and_says_so(saga):
    answers = iter([False, False, True])
    _, lines = forecast(WORDS, saga, foe(1, 0, 0), lambda: next(answers))
    assert "3 times" in lines[-2]
    assert lines[-1] == "Time ran out, so this is only a rough estimate."


def test_a_written_encounter_has_a_forecast_and_other_commands_have_none(saga):
    assert forecast(WORDS, saga, SpringEncounter(party=0, encounter="madam"))[0] == "hopeless"
    for command in (CallOffFight(party=0), StartFight(party=0, creature="goblin", count=999)):
        with pytest.raises(Refused):
            forecast(WORDS, saga, command)


@pytest.mark.parametrize(
    ("won", "deaths", "hurt", "expected"),
    [
        (9, 0, 0, "hopeless"),
        (90, 35, 50, "deadly"),
        (100, 5, 0, "risky"),
        (79, 0, 0, "risky"),
        (80, 4, 15, "fair"),
        (100, 0, 14, "easy"),
    ],
)
def test_grades(won, deaths, hurt, expected):
    tally = Tally()
    for number in range(100):
        tally.record(Played("won", 1, [0] * (number < won), extras={"death": number < deaths, "hurt": hurt}))
    assert grade(tally) == expected


def test_a_party_of_higher_level_is_hurt_less_by_the_same_foes():
    found = report("saga", 12, "encounters", foes="ogre, Goblin=2", against={"level": 8})
    assert rows(found, "numbers")["hurt"]["high"] < 0


def test_every_encounter_is_listed_from_the_deadliest():
    found = report("saga", 1, "encounters")
    listed = list(rows(found, "encounters").values())
    assert {row["id"] for row in listed} == set(load("saga").new(Dice(1)).content.encounters)
    assert (listed[0]["group"], listed[-1]["group"]) == ("Hopeless", "Easy")


def test_a_campaign_is_measured_in_days():
    counts = report("saga", 1, days=2).counts
    assert (counts["endings"], counts["length"]["unit"], counts["length"]["median"]) == (
        {"out_of_days": 1},
        "days",
        2,
    )
