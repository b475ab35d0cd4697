"""Odds, hints and the replay's chart, as a page asks for them."""

import pytest

from dicehall.catalog import manifests
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.tables.win_chart import Point, turning_points
from dicehall.web import worker_pool
from tests.web.browsers import Browser, duel, refusal


def delver(client):
    browser = Browser(client)
    browser.page = browser.post("/games/delve/play").url.path
    return browser


def test_a_seat_gets_the_odds_of_its_own_moves_and_a_hint_that_it_can_play(client):
    me = delver(client)
    odds = me.get(f"{me.page}/odds").json()["odds"]
    assert set(odds) <= {move.id for move in me.table.position.state.moves(0)}
    assert odds["talk:0:0"]["stakes"][0] == {"chance": "67%", "text": "agreed", "good": True}
    hint = me.do("hint").json()
    assert hint["text"].startswith("The bot’s choice: ")
    me.move(hint["move"])
    assert me.table.position.counter(0).step > hint["step"]


@pytest.mark.parametrize("game", manifests())
def test_hints_alone_lead_through_the_whole_guide(client, game):
    me = Browser(client)
    me.page = me.post(f"/games/{game}/learn").url.path
    with me.socket() as socket:
        while step := me.table.place_in_guide(me.table.position).step:
            if step.seat == 0:
                hint = me.do("hint").json()
                assert hint["text"].startswith("The guide’s choice: ")
                me.move(hint["move"])
            else:
                socket.receive_json()


def test_a_seat_that_owes_a_die_is_told_to_roll_it_and_has_no_odds(client):
    me = delver(client)
    assert me.do("own-dice", yes=True).is_success
    me.move("talk:0:0")
    assert refusal(me.do("hint")) == (422, "no-hint-for-a-die")
    assert me.get(f"{me.page}/odds").json()["odds"] == {}


def test_a_move_that_the_table_would_refuse_is_never_a_hint(client, monkeypatch):
    async def blunder(*args, **kwargs):
        return Talk(0, 99)

    monkeypatch.setattr(worker_pool.Work, "in_process", blunder)
    assert refusal(delver(client).do("hint")) == (422, "no-hint-found")


def test_odds_that_there_was_no_time_for_say_so(client, monkeypatch):
    monkeypatch.setattr(worker_pool, "deadline", lambda seconds: lambda: True)
    me = delver(client)
    odds = me.get(f"{me.page}/odds").json()["odds"]
    assert odds["talk:2:0"] == {"stakes": [], "notes": ["No odds: there was no time to work them out"]}


def test_nobody_else_gets_a_seats_odds_or_hint(client):
    host, friend = duel(client)
    assert refusal(friend.get(f"{host.page}/odds")) == (403, "not-your-table")
    assert refusal(friend.post(f"{host.page}/hint", json={})) == (403, "not-your-table")
    assert friend.get(host.page.removesuffix("0") + "watch/odds").json()["error"] == "only-watching"


def test_the_chart_is_drawn_only_once_the_game_is_over(client):
    me = delver(client)
    assert refusal(me.get(f"{me.page}/replay/chart")) == (403, "still-secret")
    me.move("talk:0:0")
    me.move({"type": "give_up"})
    chart = me.get(f"{me.page}/replay/chart").text
    assert "→ 0%" in chart
    assert 'data-at="2"' in chart


def test_turning_points_are_the_greatest_swings_in_the_order_of_play():
    points = [Point(at, chance) for at, chance in enumerate((0.5, 0.55, 0.3, 0.32, 0.9, 0.85))]
    assert [now.at for _, now in turning_points(points)] == [2, 4]
