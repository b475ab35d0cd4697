"""Who is called to a table, when, and how often."""

import sys
import traceback

import pytest

from dicehall.web.notifications import attention
from dicehall.web.notifications.notifier import TRIES
from tests.web.browsers import Browser, duel
from tests.web.forms import PARTIES
from tests.web.halls import PUBLIC
from tests.web.notifications.calling import (
    duel_at_hosts_turn,
    glance,
    move,
    opened,
    play_until_only,
    report,
    settle,
    subscribe,
)

MOVED = "https://elsewhere.test"


@pytest.fixture
def game(client, service):
    host, friend = duel_at_hosts_turn(client)
    return host, friend, subscribe(friend, service.phone())


def calls(client, phone):
    settle(client)
    return len(phone.rest())


def test_a_call_is_in_the_persons_language_and_opens_their_seat(client, service):
    host, friend = duel_at_hosts_turn(client)
    phone = subscribe(friend, service.phone(), **{"accept-language": "pl"})
    play_until_only(friend, host)
    message = phone.next()
    assert message.pop("body").startswith("Biblioteka")
    url, table = f"http://localhost:8765{friend.page}", friend.table.setup.id
    assert message == {"title": "Twoja kolej", "url": url, "tag": table, "lang": "pl"}
    assert phone.headers["authorization"].endswith(friend.get("/notifications/key").json()["key"])
    assert phone.headers["ttl"] == "604800"


def test_one_call_a_turn_however_often_they_look_chat_or_move(client, game):
    host, friend, phone = game
    assert calls(client, phone) == 0
    play_until_only(friend, host)
    assert calls(client, phone) == 1
    glance(friend)
    host.do("say", text="Well?")
    assert calls(client, phone) == 0
    move(friend)
    assert friend.table.waiting.calls(1)
    assert calls(client, phone) == 0
    play_until_only(host, friend)
    play_until_only(friend, host)
    assert calls(client, phone) == 1


def test_nobody_is_called_while_looking_but_a_hidden_page_is_not_looking(client, game):
    host, friend, phone = game
    with friend.socket() as socket:
        report(socket, "ping")
        play_until_only(friend, host)
        assert calls(client, phone) == 0
        report(socket, "hidden")
        assert calls(client, phone) == 1


def test_a_page_that_falls_silent_is_not_looking(game, monkeypatch):
    host, friend, phone = game
    monkeypatch.setattr(attention, "SILENT_SECONDS", 0.05)
    with friend.socket() as socket:
        report(socket, "ping")
        play_until_only(friend, host)
        assert phone.next()["title"] == "Your turn"


def test_a_takeback_calls_for_the_vote_and_then_for_the_turn_again(client, game):
    host, friend, phone = game
    play_until_only(friend, host)
    assert calls(client, phone) == 1
    assert host.post(f"{host.page}/ask-export").is_success
    assert phone.next()["title"] == "The table needs your answer"
    friend.do("vote", matter="export", by=0, yes=False)
    assert calls(client, phone) == 0
    move(friend)
    assert host.do("undo", step=host.table.position.counter(0).step).is_success
    assert phone.next()["title"] == "The table needs your answer"
    glance(friend)
    friend.do("vote", matter="takeback", by=0, yes=True)
    assert not friend.table.waiting.calls(1)
    play_until_only(friend, host)
    assert calls(client, phone) == 1


def test_a_move_that_is_undone_and_made_again_calls_once(client, game):
    host, friend, phone = game
    play_until_only(friend, host)
    assert calls(client, phone) == 1
    host.do("undo", step=host.table.position.counter(0).step)
    assert not friend.table.waiting.calls(1)
    play_until_only(friend, host)
    assert calls(client, phone) == 0


def test_a_party_calls_its_leader_once_and_not_those_who_merely_could_move(client, service):
    options = {"seed": 1, "party": PARTIES["saga"][:2]}
    table = client.post("/api/tables", json={"game": "saga", "seats": ["human"] * 2, "options": options})
    leader, friend = (Browser(client).follow(seat["url"]) for seat in table.json()["seats"])
    settle(client)
    leaders, friends = (subscribe(each, service.phone()) for each in (leader, friend))
    for expected in (1, 0):
        move(leader)
        glance(friend)
        assert (calls(client, leaders), calls(client, friends)) == (expected, 0)
    assert friend.table.position.observe(1).moves


def test_someone_with_a_stand_in_is_not_called(client, game):
    host, friend, phone = game
    assert friend.do("stand-in", seat=1, yes=True).is_success
    while not any(wait.bot for wait in host.table.waiting.waits()):
        move(host)
    assert calls(client, phone) == 0


@pytest.mark.parametrize("opponent", ["screen", "easy"])
def test_nobody_is_called_to_a_game_of_their_own(client, service, opponent):
    alone = Browser(client).open("duel", opponent=opponent)
    phone = subscribe(alone, service.phone())
    glance(alone)
    assert alone.table.waiting.calls(0)
    assert calls(client, phone) == 0


def test_where_all_can_move_someone_who_has_missed_nothing_is_called_only_as_the_last(client, service):
    host, friend = duel(client)  # Both arrange their runes at once.
    glance(friend)
    settle(client)
    phone = subscribe(friend, service.phone())
    glance(friend)
    assert list(host.table.position.state.to_act()) == [0, 1]
    assert calls(client, phone) == 0
    play_until_only(friend, host)
    assert calls(client, phone) == 1


def test_a_call_that_was_pending_is_made_after_a_restart_and_only_once(tmp_path, service):
    with opened(tmp_path) as client:
        host, friend = duel_at_hosts_turn(client)
    with opened(tmp_path, wait=3600) as host.client:
        friend.client = host.client
        phone = subscribe(friend, service.phone())
        play_until_only(friend, host)
    assert phone.rest() == []
    with opened(tmp_path):
        assert phone.next()["title"] == "Your turn"
    with opened(tmp_path) as client:
        assert calls(client, phone) == 0


def test_a_new_address_reaches_everyone_once_with_a_key_for_one_use(tmp_path, service):
    with opened(tmp_path) as client:
        host, friend = duel_at_hosts_turn(client)
        client.app.state.addresses.public = PUBLIC
        settle(client)
        hosts, friends = (subscribe(each, service.phone(), origin=PUBLIC) for each in (host, friend))
        glance(host)
        assert hosts.next()["url"] == PUBLIC + host.page
    with opened(tmp_path, public=MOVED) as client:
        turn, moved = hosts.next(), friends.next()
        assert (turn["title"], moved["title"]) == ("Your turn", "The hall has a new address")
        assert (calls(client, hosts), calls(client, friends)) == (0, 0)
        people = client.app.state.hall.store.people
        for message, browser, page in ((turn, host, host.page), (moved, friend, "/")):
            key, to = message["url"].removeprefix(f"{MOVED}/me/").split("?to=")
            assert (people.of_key(key), to) == (people.of_browser(browser.cookie), page)
            newcomer = Browser(client)
            assert "<form" in newcomer.get(f"/me/{key}?to={to}").text
            assert newcomer.post(f"/me/{key}?to={to}", data={"to": to}).url.path == page
            assert people.of_key(key) is None
    with opened(tmp_path, public=MOVED) as client:
        assert (calls(client, hosts), calls(client, friends)) == (0, 0)


def test_a_service_that_hangs_delays_no_move_and_no_shutdown(tmp_path, service):
    with opened(tmp_path) as client:
        host, friend = duel_at_hosts_turn(client)
        (phone := subscribe(friend, service.phone())).answering.clear()
        play_until_only(friend, host)
        phone.next()
        play_until_only(host, friend)
    assert "webpush" in running_functions()


def running_functions():
    return [each.name for top in sys._current_frames().values() for each in traceback.extract_stack(top)]


@pytest.mark.parametrize(("status", "tries", "kept"), [(404, 1, 0), (410, 1, 0), (503, TRIES, 1)])
def test_a_gone_subscription_is_dropped_and_a_failure_is_tried_again(
    client, game, caplog, status, tries, kept
):
    host, friend, phone = game
    phone.status = status
    play_until_only(friend, host)
    assert calls(client, phone) == tries
    assert len(client.app.state.notifier.store.subscriptions()) == kept
    assert "secret" not in caplog.text
