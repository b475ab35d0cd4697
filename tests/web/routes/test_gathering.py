"""Getting friends to a table from the front page, keeping them there, and the list of one's tables."""

import re
from html import unescape

import pytest

from dicehall.catalog import manifests
from tests.web.browsers import Browser, duel, link_in, refusal, until

RESIGN = {"type": "resign"}
OFFERED = [
    (id, gm, friends)
    for id, game in manifests().items()
    for gm in (False, True)
    for friends in game.seats_by_friends(gm)
]


def gather(client, game, friends, gm=False):
    host = Browser(client)
    landed = host.post(f"/games/{game}/friends", data={"friends": friends, "gm": gm}).url
    assert landed.fragment == "invite"
    host.page = landed.path
    return host


def play(browser):
    seat = int(browser.page.rpartition("/")[2])
    browser.move(browser.table.position.observe(seat).moves[0].id)


def listed(browser, address="/"):
    return re.findall(r'href="(/tables/\w+/\w+)"', browser.get(address).text)


def put_away(browser, yes=True):
    return browser.post(f"{browser.page}/put-away", data={"yes": yes})


def test_each_game_offers_the_tables_that_it_has_room_for():
    offered = {
        id: [list(manifests()[id].seats_by_friends(gm)) for gm in (False, True)]
        for id in ("delve", "duel", "saga")
    }
    assert offered == {
        "delve": [[1, 2], [1, 2, 3]],
        "duel": [[1], []],
        "saga": [[1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6]],
    }


@pytest.mark.parametrize(("game", "gm", "friends"), OFFERED)
def test_a_table_has_a_free_seat_for_each_friend(client, game, gm, friends):
    table = gather(client, game, friends, gm).table
    assert [table.meta.occupants[seat].free for seat in table.people] == [False] + [True] * friends
    assert (table.meta.host, table.position.state.gm) == (0, 0 if gm else None)


@pytest.mark.parametrize(
    ("game", "gm", "friends"), [("duel", True, 1), ("duel", False, 2), ("saga", False, 0)]
)
def test_a_table_that_is_not_offered_is_refused(client, game, gm, friends):
    answer = client.post(f"/games/{game}/friends", data={"friends": friends, "gm": gm})
    assert refusal(answer) == (422, "no-table-for-friends")


@pytest.mark.parametrize(("game", "gm"), [("duel", False), ("delve", True), ("saga", True)])
def test_a_seat_that_nobody_takes_goes_to_a_bot_until_the_friend_comes(client, monkeypatch, game, gm):
    monkeypatch.setattr("dicehall.tables.bots.scheduler.STAND_IN_PAUSE", 0)
    host = gather(client, game, 1, gm)
    while host.table.waiting.calls(0):
        play(host)
    assert "Let a bot play for now" in host.sees()
    with host.socket() as socket:
        socket.receive_json()
        host.do("stand-in", seat=1, yes=True)
        until(socket, lambda message: "step" in message)
        assert "Let a bot play for now" not in host.sees()
        Browser(client).follow(host.link("invite")).sit(1, "Late")
        assert 1 not in host.table.bots


def test_a_reminder_is_offered_while_an_absent_friend_is_awaited_and_holds_no_key(client):
    host, friend = duel(client)
    assert "ask-remind" not in host.sees()
    play(host)
    text, link = re.search(r'id="reminder" [^>]*value="(.*) (\S+)" readonly', host.sees()).groups()
    assert text == "Źródło, it is your turn in The Library of Samhelin!"
    assert link == f"http://localhost/tables/{host.table.setup.id}"
    assert [each.get(link).url.path for each in (host, friend)] == [host.page, friend.page]
    assert Browser(client).get(link).status_code == 403
    assert "data-share" not in Browser(client).follow(host.link("watch")).sees()
    with friend.socket() as socket:
        socket.receive_json()
        assert ("ask-remind" in host.sees(), 'id="reminder-1"' in host.sees()) == (False, True)


def test_a_link_is_shown_again_at_the_new_address_but_only_for_its_own_table(client):
    (host, _), (other, _) = duel(client), duel(client)
    key = host.link("invite").rpartition("/")[2]
    client.app.state.addresses.public = "https://hall.example"
    again = {"kind": "invite", "key": key, "name": ""}
    assert link_in(host.do("show-link", **again)) == f"https://hall.example/join/{key}"
    assert refusal(other.do("show-link", **again)) == (404, "no-such-link")


def test_only_the_operator_is_offered_the_internet(client):
    host, friend = duel(client)
    host.become_operator()
    assert ["tunnel-offer" in each.do("link", kind="invite").text for each in (host, friend)] == [True, False]


def test_a_leaver_is_announced_but_not_a_spectator(client):
    host, friend = duel(client)
    Browser(client).follow(host.link("watch")).do("forget")
    assert "has left" not in host.sees()
    friend.do("forget")
    assert "Źródło has left the table." in host.sees()


def test_a_rematch_keeps_own_dice_and_takes_early_and_late_spectators_along(client):
    host, friend = duel(client)
    link = host.link("watch")
    early = Browser(client).follow(link)
    friend.do("own-dice", yes=True)
    friend.move(RESIGN)
    assert refusal(early.do("follow")) == (404, "no-such-table")
    host.page = host.post(f"{host.page}/again").url.path
    assert [occupant.own_dice for occupant in host.table.meta.occupants] == [False, True]
    for spectator in (early, Browser(client).follow(link)):
        assert "They are playing again" in spectator.sees()
        spectator.page = spectator.do("follow").json()["address"]
        assert spectator.page == host.page[:-1] + "watch"
        assert spectator.get(spectator.page).status_code == 200
        assert refusal(spectator.sit(1, "Sly")) == (403, "not-your-table")


def test_a_long_list_is_cut_short_but_never_where_friends_wait(client, monkeypatch):
    monkeypatch.setattr("dicehall.web.table_list.PAGE", 6)
    me, shared = Browser(client), []
    for _ in range(5):
        me.follow(Browser(client).open("duel", opponent="link").link("invite")).sit(1, "Me")
        shared.append(me.page)
    alone = [me.post("/games/delve/play").url.path for _ in range(6)]
    assert listed(me) == shared[::-1]
    assert me.get("/").text.count("/put-away") == 4
    assert listed(me, "/tables") + listed(me, "/tables?skip=6") == (shared + alone)[::-1]


def test_a_table_is_put_away_for_one_person_and_found_again(client):
    host, friend = duel(client)
    put_away(host)
    assert (listed(host), listed(friend), listed(host, "/tables")) == ([], [friend.page], [host.page])
    assert "Bring back" in unescape(host.get("/tables").text)
    put_away(host, False)
    assert listed(host) == [host.page]


def test_a_table_that_was_put_away_shows_again_when_it_asks_something_new(client):
    host, friend = duel(client)
    play(host)
    put_away(host)
    friend.do("say", text="Hello")
    assert listed(host) == []
    while not host.table.waiting.calls(0):
        play(friend)
    assert listed(host) == [host.page]
