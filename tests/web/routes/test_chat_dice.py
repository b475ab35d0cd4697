"""Rolls in chat and from a sheet."""

import pytest

from dicehall.engine import ScriptedDice
from dicehall.tables import chat_dice
from tests.web.browsers import Browser, duel, refusal


@pytest.fixture
def faces(monkeypatch):
    dice = ScriptedDice()
    monkeypatch.setattr(chat_dice, "Dice", lambda: dice)
    return dice.faces


def test_a_roll_shows_its_dice_and_no_typed_line_looks_like_one(client, faces):
    host, friend = duel(client)
    faces += [3, 5, 2]
    friend.do("say", text="/hod 2k6-k4+1 na štěstí")
    friend.do("say", text=host.table.chat[-1].text)
    friend.do("say", text="Źródło rolls d6: 6")
    assert refusal(friend.do("say", text="/roll high"))[1] == "roll-unreadable"
    assert "Źródło rolls 2k6-k4+1 (na štěstí):</bdi> [3] + [5] − [2] + 1 = <b>7</b>" in host.sees()
    assert host.sees().count('class="rolled') == 1
    assert "štěstí" not in host.markup(host.page[:-1] + "watch")


def test_rolls_leave_a_seeded_game_and_its_awaited_die_alone(client):
    player = Browser(client).open("saga", player=["me"], seed="7")
    player.do("own-dice", yes=True)
    player.move(next(move.id for move in player.table.position.observe(0).moves if move.tag == "pick_race"))
    before = player.table.position.checkpoint
    for _ in range(12):
        player.do("say", text="k100")
    assert before.pending_roll
    assert player.table.position.checkpoint == before
    assert len({message.roll.total for message in player.table.chat[-12:]}) > 1


def test_a_sheets_roll_is_its_players_own_and_stays_within_the_party(client, faces):
    gm = Browser(client).open("saga", player=["link", "link"], build=["human:warrior"] * 2, gm="me")
    link = gm.link("invite")
    ann, bob = (Browser(client).follow(link) for _ in range(2))
    ann.sit(1, "Ann")
    bob.sit(2, "Bob")
    gm.move({"type": "delegate", "kind": "all"})
    for subject in ("1:strength", "0:life", "x"):
        assert refusal(ann.do("sheet-roll", of=subject))[1] == "move-not-legal"
    faces += [4, 9]
    ann.do("sheet-roll", of="0:strength")
    bob.move("go_apart:1")
    ann.do("sheet-roll", of="0:perception")
    saga = ann.table.position.state
    name, strength = saga.heroes[0].name, saga.sheet(saga.heroes[0]).attributes["strength"]
    assert f"{name} rolls, Strength:</bdi> [4] + {strength} = <b>{4 + strength}</b>" in bob.sees()
    assert ["rolls, Perception" in each.sees() for each in (gm, ann, bob)] == [True, True, False]
