import json
import shlex
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from dicehall.catalog import manifest
from dicehall.cli import app
from dicehall.engine.branching import branches
from dicehall.games.saga.rules.combat.fighting import Attack, Flee
from dicehall.games.saga.rules.travel.sleep import Camp
from tests.games.saga.rules.position import FIRST, start


def run(command):
    return CliRunner().invoke(app, ["odds", *shlex.split(command)], catch_exceptions=False)


def figures(command):
    return json.loads(run(f"{command} --json").stdout)


def odds(game, move):
    (found,) = manifest("saga").consult("en").odds(game.state.view(0), [move])
    return {stake.text: stake.chance for stake in found.stakes}


@pytest.mark.parametrize(("times", "wins"), [(1, 0.389109184318448), (10, 0.067088013469865)])
def test_a_fight_to_the_death(times, wins):
    found = figures(f'fight "life={20 * times} attack=9 defence=6" "life={25 * times} attack=8 defence=7"')
    assert found["first_wins"] == pytest.approx(wins, abs=1e-14)
    assert found["second_wins"] == pytest.approx(1 - wins, abs=1e-12)


def test_a_fight_in_which_nobody_can_be_hurt_says_so():
    walls = 'fight "life=5 attack=0 defence=20" "life=5 attack=0 defence=20"'
    assert (figures(walls)["endless"], figures(walls)["first_wins"]) == (True, 0)
    assert "Nobody can be hurt" in run(walls).stdout
    assert figures('fight "life=5 attack=0 defence=20" "life=5 attack=12 defence=20"')["second_wins"] == 1


def test_an_attack_a_lock_and_a_trap():
    assert figures('attack attack=4 "defence=4 life=9"')["slays"] == pytest.approx(1 / 60)
    assert figures('lock "strength=6 dexterity=7" "strength=8 resistance=12"')["force"] == pytest.approx(
        {"opens": 0.4, "holds": 0.4, "jams": 0.2}
    )
    rescue = '--rescue "strength/12 saved/lost" --companion strength=7'
    assert figures('trap dexterity=6 "dexterity/11 crossed/fell"')["safe"] == pytest.approx(0.6)
    assert figures(f'trap dexterity=6 "dexterity/11 crossed/fell" {rescue}')["safe"] == pytest.approx(0.56)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ('fight "life=20 attack=9" "life=1 attack=1 defence=1"', "defence="),
        ('fight "life=x attack=9 defence=1" "life=1 attack=1 defence=1"', "whole number"),
        ("trap dexterity=6 nonsense", "nonsense"),
    ],
)
def test_bad_input_names_its_cause(command, cause):
    result = run(command)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_the_odds_of_a_blow_are_those_of_the_real_table():
    game = start(seats=2)
    game.carry("sword", worn=True)
    game.party.blows_seen = ("rat/defence", "rat/life")
    game.attacked("rat", 2, faces=[FIRST])
    lives = [(b.chance, b.state.parties[0].fight.foes[0].life) for b in branches(game.state, 0, Attack(0, 0))]
    assert odds(game, Attack(0, 0)) == {
        "wounds": sum(chance for chance, life in lives if life < 5),
        "slays": sum(chance for chance, life in lives if not life),
    }
    assert odds(game, Flee(0))["gets away"] == sum(
        b.chance for b in branches(game.state, 0, Flee(0)) if b.state.parties[0].fight.fled
    )


def test_a_night_in_the_open():
    assert odds(start(), Camp(0)) == {"attacked in the night": Fraction(1, 4)}
