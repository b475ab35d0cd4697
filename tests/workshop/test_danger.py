"""An encounter's form says how deadly it is, tunes it, and weighs it for a GM's own table alone."""

import pytest

from dicehall.display.editor import RunningTable
from dicehall.engine import Dice
from dicehall.games.saga.editor.danger import danger_of
from dicehall.games.saga.rules.gm.encounter_commands import StartFight
from dicehall.games.saga.studies import forecast
from dicehall.games.saga.studies.tuning import bands_like
from dicehall.workshop import editing
from tests.games.saga.rules.position import SAGA
from tests.workshop.test_quests import CAVE, REF

OPEN = {"at": '["encounters", "rats"]'}


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(forecast, "FIGHTS", 10)


def weighed(foes, tables=(), **view):
    campaign = REF.read(CAVE.replace("{rat: 1}", foes)).report.content
    return danger_of(campaign, "rats", view, tables, lambda: False)


def test_the_grade_follows_the_foes_and_the_party():
    assert weighed("{rat: 1}").rehearsal.grade == "easy"
    assert weighed("{troll: 3}").rehearsal.grade == "hopeless"
    assert weighed("{troll: 3}", level="40").rehearsal.grade == "easy"
    assert len(weighed("{rat: 1}", size="5").parties[0]) == 5


@pytest.mark.parametrize(("count", "target"), [(1, "risky"), (12, "easy")])
def test_a_tuned_encounter_has_the_danger_that_was_promised(count, target):
    proposal = weighed(f"{{goblin: {count}}}", tune=f"rats {target}").proposal
    assert proposal.foes["goblin"] != count
    assert proposal.rehearsal.grade == weighed(str(proposal.foes)).rehearsal.grade == target


def test_tuning_keeps_the_mixture():
    bands = bands_like({"wolf": 4, "ogre": 2})
    assert (bands[0], bands[4], bands[-1]) == tuple(
        {"wolf": w, "ogre": o} for w, o in ((1, 1), (4, 2), (8, 4))
    )


def test_a_danger_out_of_reach_and_a_faulty_file_are_said_to_be_so():
    def shown(text, **view):
        return "".join(editing.slow_regions(REF, text, OPEN | view, 60).values())

    assert "No number of these" in shown(CAVE.replace("rat: 1", "dragon: 1"), tune="rats easy")
    assert "Mend the file" in shown(CAVE.replace("rat: 1", "rta: 1"))


def test_a_tables_party_is_weighed_as_it_is_even_in_a_fight_and_is_left_alone():
    saga = SAGA.new(dice := Dice(seed=1), seats=["gm", "human"], content=REF.read(CAVE).report.content)
    while not saga.parties or not saga.heroes:
        saga.play(seat := saga.to_act()[0], saga.moves(seat)[0], dice)
    tables = [RunningTable("t", "Cave", saga)]
    assert weighed("{goblin: 2}", tables).rehearsal.grade in ("easy", "fair")
    saga.play(0, StartFight(0, "dragon"), dice)
    assert weighed("{goblin: 2}", tables).rehearsal.grade in ("easy", "fair")
    for hero in saga.heroes.values():
        hero.life = 1
    before = SAGA.save(saga)
    assert weighed("{goblin: 2}", tables).rehearsal.grade not in ("easy", "fair")
    assert SAGA.save(saga) == before
