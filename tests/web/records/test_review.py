"""The costliest choices of a finished game."""

from random import Random

import pytest

from dicehall.bots.review import Decision, review
from dicehall.catalog import load, manifest
from dicehall.engine import Dice
from dicehall.games.delve.odds.judge import DelveJudge
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.tables.continuity.retry import decisions
from tests.web.browsers import Browser, refusal
from tests.web.records.games import person, play, start, text, walk

OGRE = "monsters: [{name: Ogre, strength: 7}]"
SAGE = ["sage:destruction=3"]


@pytest.mark.parametrize(("played", "better"), [(Fight, [Blast]), (Blast, [])])
def test_a_hopeless_fight_is_a_mistake_and_the_sure_spell_is_not(played, better):
    delve = load("delve").new(dice := Dice(1), content=walk(more=OGRE), party=SAGE)
    delve.play(0, next(move for move in delve.moves(0) if isinstance(move, Go)), dice)
    delve.heroes[0].lives = 1
    move = next(move for move in delve.moves(0) if isinstance(move, played))
    found = review(manifest("delve").judging(), 0, [Decision(2, delve.view(0), delve.moves(0), move)])
    assert [(type(each.better), each.chance, each.cost) for each in found.mistakes] == [
        (b, 0, 1) for b in better
    ]
    assert (found.weighed, found.choices) == (1, 1)


@pytest.mark.parametrize(("at_most", "costs"), [(0.3, [0.3]), (0, [])])
def test_a_second_look_lowers_a_cost_or_clears_the_choice(monkeypatch, at_most, costs):
    delve = load("delve").new(dice := Dice(1), content=walk(more=OGRE), party=SAGE)
    delve.play(0, next(move for move in delve.moves(0) if isinstance(move, Go)), dice)
    delve.heroes[0].lives = 1
    fight = next(move for move in delve.moves(0) if isinstance(move, Fight))
    monkeypatch.setattr(DelveJudge, "cost_at_most", lambda *_: at_most)
    found = review(DelveJudge(), 0, [Decision(2, delve.view(0), delve.moves(0), fight)])
    assert [each.cost for each in found.mistakes] == costs


def test_every_rival_of_a_duels_moves_can_be_played_in_an_invented_duel():
    duel, judge, random = load("duel").new(dice := Dice(3)), manifest("duel").judging(), Random(3)
    tried = 0
    while duel.outcome is None and duel.round < 4:
        view, moves = duel.view(seat := duel.to_act()[0]), duel.moves(seat)
        move = random.choice(moves) if view.round else judge.bot(0).choose(view, moves)
        for rival in judge.rivals(view, moves, move):
            judge.sample(view, random).play(seat, rival, Dice(0))
            tried += 1
        duel.play(seat, move, dice)
    assert tried > 10


def test_a_review_waits_for_the_end_and_its_retry_never_counts(client):
    ann = start(person(client, "Ann"), content=walk(more=OGRE), party=SAGE)
    play(ann, Go)
    for _ in range(3):
        for action in ("review", "retry"):
            assert refusal(ann.post(f"{ann.page}/{action}", data={"number": 1}))[1] == "game-not-over"
        before = ann.table.position.observe(0).view
        play(ann, Fight)
    assert list(decisions(ann.table, 0))[-1].view == before
    page = text(ann.post(f"{ann.page}/review"))
    assert all(words in page for words in ("Chance of winning: 0% estimate", "Destruction", "exact"))
    watcher = Browser(client).follow(ann.link("watch"))
    assert refusal(watcher.post(f"{watcher.page}/review"))[1] == "only-watching"
    assert refusal(ann.post(f"{ann.page}/retry", data={"number": 99}))[1] == "retry-no-such-choice"

    ann.page = ann.post(f"{ann.page}/retry", data={"number": 4}).url.path
    assert (ann.table.position.observe(0).view, "Practice" in ann.sees()) == (before, True)
    play(ann, Blast)
    play(ann, Go)
    assert ann.table.position.state.outcome.winners
    assert "Dungeons cleared" not in text(ann.get("/records"))


@pytest.mark.parametrize(("game", "ending"), [("duel", "resign"), ("delve", "give_up")])
def test_a_retry_gives_a_friends_seat_to_a_bot_and_leaves_the_old_table_alone(client, game, ending):
    ann, bob = Browser(client), Browser(client)
    old = start(ann, ["human", "human"], game=game, friends=[bob]).table
    while not (made := list(decisions(old, 0))):
        seat = old.position.state.to_act()[0]
        (ann, bob)[seat].move(old.position.state.moves(seat)[0].id)
    ann.move({"type": ending})
    assert "costliest choices" in ann.sees()
    ann.page = ann.post(f"{ann.page}/retry", data={"number": made[0].number}).url.path
    assert ann.table.setup.seats == ["human", "bot:normal"]
    assert set(made[0].moves) <= set(ann.table.position.observe(0).moves)
    assert (bob.get(ann.page).status_code, old.meta.rematch_id) == (403, None)
