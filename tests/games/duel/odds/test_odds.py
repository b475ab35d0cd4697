import json
import shlex
from fractions import Fraction

import pytest
from typer.testing import CliRunner

from dicehall.catalog import manifest
from dicehall.cli import app
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.deeds import Aim
from tests.games.duel.rules.position import (
    BLUE,
    MONSTER,
    RAPTHUS,
    RED,
    SCLEROTICUS,
    WORKS,
    at,
    cast,
    duel,
    spell,
    walk,
)


def odds(game, move):
    assert move in game.state.moves(BLUE)
    (found,) = manifest("duel").consult("en").odds(game.state.view(BLUE), [move])
    return {stake.text: stake.chance for stake in found.stakes}, " ".join(found.notes)


def run(command):
    return CliRunner().invoke(app, ["odds", *shlex.split(command)], catch_exceptions=False)


def test_a_bout_between_equals():
    game = duel(scleroticus=at(2), rapthus=at(2))
    game.to_phase(3)
    stakes, _ = odds(game, Attack(SCLEROTICUS, RAPTHUS))
    assert stakes == {"Rapthus loses Life": Fraction(15, 36), "Scleroticus loses Life": Fraction(15, 36)}


def test_a_fireball_counts_the_magic_roll_and_the_talisman_but_no_answer():
    game = duel(scleroticus=at(1, "attack fire"), rapthus=at(3, "talisman defence fire", life=1))
    game.to_phase(3)
    stakes, notes = odds(game, Cast(SCLEROTICUS, spell("attack fire"), Aim(field=3), 1))
    assert stakes["works"] == Fraction(5, 6)
    assert stakes["Rapthus falls"] == stakes["you win the duel"] == Fraction(5, 6) * Fraction(4, 6)
    assert "Unless it is answered" in notes


@pytest.mark.parametrize("action", ["summon", "illusion"])
def test_a_summons_is_taken_as_real_and_that_is_said(action):
    game = duel(scleroticus=at(1, "attack fire"), rapthus=at(4, f"{action} monster"))
    game.turn_of(RED)
    game.play(cast(RAPTHUS, f"{action} monster", field=4), dice=[WORKS])
    game.turn_of(BLUE)
    game.to_phase(3)
    assert MONSTER in game.state.pieces
    stakes, notes = odds(game, Cast(SCLEROTICUS, spell("attack fire"), Aim(field=4), 1))
    assert "is real" in notes
    assert [chance for text, chance in stakes.items() if "falls" in text] == [Fraction(5, 6)]


def test_a_secret_gives_no_number_and_the_pitfall_does():
    game = duel(scleroticus=at(1, life=2), tokens={1: "sword curse"}, features={"pitfall": 2})
    assert odds(game, walk(SCLEROTICUS, 2))[0]["Scleroticus falls"] == Fraction(2, 3)
    game.to_phase(3)
    assert odds(game, Search(SCLEROTICUS)) == ({}, "No odds: the tokens lie face down")


def test_the_commands():
    bout = json.loads(run('bout "life=8 sword" life=8 --json').stdout)
    assert (bout["wins"], bout["ties"]) == pytest.approx((21 / 36, 5 / 36))
    cast = json.loads(run('spell "attack fire" "life=8 magic=4" beast --json').stdout)
    assert (cast["works"], cast["resisted"], cast["fails"]) == pytest.approx((1 / 3, 1 / 3, 1 / 3))
    assert "█" in run('spell "attack rune" "life=8 magic=5"').stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("bout lif=8 golem", "life"),
        ("bout beast beast", "one Beast"),
        ('spell "attack wall" life=8', "forbidden"),
    ],
)
def test_bad_input_names_its_cause(command, cause):
    result = run(command)
    assert result.exit_code == 2
    assert cause in result.stderr
