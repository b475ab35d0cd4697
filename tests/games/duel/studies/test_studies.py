from collections import Counter

import pytest

from dicehall.catalog import manifest
from dicehall.games.duel.studies.duels import Duels
from dicehall.lab.tally import Played, Tally
from dicehall.lab.trials import Trial, start
from tests.lab.reports import report

WORDS = manifest("duel").words("en")
QUICK = Trial("duel", ["normal"], 3, {"master_life": 3, "beast_wakes": 5})


@pytest.mark.parametrize("number", range(3))
def test_a_game_credits_the_first_player_and_each_sides_own_runes(number):
    study, game, dealt = Duels(QUICK), start(QUICK, number), []
    duel = game.state

    def note_the_deal(events):
        if not dealt and any(type(event).__name__ == "FirstDrawn" for event in events):
            dealt.extend({rune for mage in duel.mages_of(side) for rune in mage.runes} for side in (0, 1))

    study.finish(game, note_the_deal)
    played, (winner,) = study.play("", number), duel.outcome.winners
    assert (played.length, played.ending) == (duel.round, duel.outcome.reason)
    assert played.extras["first"] == (winner == duel.first_side)
    for side, score in ((winner, 1), (1 - winner, 0)):
        credited = {id for kind, id, scored in played.notes if (kind, scored) == ("runes", score)}
        assert credited == dealt[side] - dealt[1 - side]
    assert "spells" in Counter(kind for kind, *_ in played.notes)


def findings(first_wins, notes):
    tally = Tally()
    for number in range(200):
        extras = {"first": number < first_wins, "side": number % 2}
        tally.record(Played("master", 9, [0], extras=extras, notes=notes(number)))
    return " ".join(Duels(QUICK).report(WORDS, {"": tally}).findings)


def test_an_edge_and_a_rune_are_named_only_when_luck_cannot_explain_them():
    even = findings(108, lambda number: [("runes", "attack", number < 108)])
    assert "no clear edge" in even
    assert "No rune, spell or find" in even
    skewed = findings(140, lambda number: [("runes", "attack", number < 150), ("runes", "heal", number < 50)])
    assert "Going first is an advantage: the first player scores 70%" in skewed
    assert f"help the only side to be dealt them: {WORDS('rune-attack')} (75%)" in skewed
    assert f"worse off: {WORDS('rune-heal')} (25%)" in skewed


def test_a_house_rule_is_played_in_b_alone():
    found = report("duel", 2, against={"master_life": 1}, beast_wakes=5)
    assert found.chapters[0].facts == [f"B – {WORDS('house-master_life')}: 1"]
    assert found.counts["length"] != found.counts["against"]["length"]
