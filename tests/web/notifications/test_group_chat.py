"""The operator's group chat."""

import logging

import pytest

from dicehall.web.notifications.group_chat import plain_name
from tests.web.browsers import Browser, refusal
from tests.web.halls import PUBLIC
from tests.web.notifications.calling import duel_at_hosts_turn, play_until_only, settle


def set_chat(client, address):
    operator = Browser(client).become_operator()
    return operator, operator.post("/notifications/chat", data={"address": address})


def test_the_chat_hears_of_a_new_address_and_of_a_turn_with_no_key(client, service):
    host, friend = duel_at_hosts_turn(client)
    friend.do("name", name="@everyone <b>Bo")
    settle(client)
    set_chat(client, (chat := service.chat()).url)
    with host.socket() as socket:
        socket.receive_json()
        client.app.state.addresses.public = PUBLIC
        assert chat.next()["message"].endswith(f"paste your personal link.\n{PUBLIC}/")
        play_until_only(friend, host)
        settle(client)
        assert [each["message"] for each in chat.rest()] == [
            f"The Library of Samhelin: everyone b Bo, the table is waiting for you.\n{PUBLIC}{friend.page}"
        ]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("Žofie O'Neil-Сила", "Žofie O'Neil-Сила"),
        ("[a](b.test)", "a b test"),
        ("<!here> *_`", "here"),
        ("🎲", ""),
    ],
)
def test_a_name_can_be_no_mention_link_or_markup(name, kept):
    assert plain_name(name) == kept


@pytest.mark.parametrize(("status", "outcome"), [(200, "The test was sent"), (500, "did not take the test")])
def test_the_test_button_tells_the_outcome_but_never_the_address(client, service, caplog, status, outcome):
    caplog.set_level(logging.DEBUG)
    (chat := service.chat()).status = status
    operator, saved = set_chat(client, f" {chat.url}\n")
    tested = operator.post("/notifications/chat/test")
    assert outcome in tested.text
    assert chat.next()["message"] == "This is a test. Dicehall can reach you here."
    assert "secret-" not in saved.text + tested.text + caplog.text
    assert "Messages go to JSON" in saved.text
    assert "Messages go to" not in operator.post("/notifications/chat/remove").text


@pytest.mark.parametrize(
    "address", ["", "secret-1", "nothing://secret-1", "json://[secret-1", "json://a json://b"]
)
def test_a_bad_address_is_refused_and_the_old_one_stays(client, service, caplog, address):
    set_chat(client, (chat := service.chat()).url)
    _, answer = set_chat(client, address)
    assert answer.status_code == 422
    assert "not the address of one chat" in answer.text
    assert "secret-" not in answer.text + caplog.text
    assert client.app.state.notifier.store.group_chat().address == chat.url


def test_a_guest_can_neither_see_nor_use_the_chat(client, service):
    set_chat(client, (chat := service.chat()).url)
    guest = Browser(client)
    for action in ("", "/test", "/remove"):
        answer = guest.post(f"/notifications/chat{action}", data={"address": chat.url})
        assert refusal(answer) == (403, "not-operator")
    assert "Group chat" not in guest.get("/notifications").text
    assert chat.rest() == []
