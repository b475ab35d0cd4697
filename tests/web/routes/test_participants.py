"""Invitations, seats, chat and the host's rights."""

import pytest

from dicehall.tables.limits import Limits
from tests.tables.test_hall import sql
from tests.web.browsers import Browser, duel, link_in, refusal, until

RESIGN = {"type": "resign"}
PARTY = {"player": ["me", "link", "link", "link"]}


def test_one_invitation_seats_every_friend_under_their_own_name(client):
    host = Browser(client).open("saga", **PARTY)
    link, names = host.link("invite"), ["Силач", "Źródło", "Šperhák"]
    friends = [Browser(client).follow(link) for _ in names]
    for seat, (friend, name) in enumerate(zip(friends, names, strict=True), 1):
        assert friend.sit(seat, name).status_code == 200
    assert [friend.page[-1] for friend in friends] == ["1", "2", "3"]
    assert all(f"{name} has taken a seat." in host.sees() for name in names)
    assert host.get(friends[0].page).status_code == friends[0].get(host.page).status_code == 403
    assert friends[0].follow(link).page.endswith("/1")


@pytest.mark.parametrize(
    ("seat", "name", "refused"),
    [
        (1, "Late", (409, "seat-taken")),
        (0, "Thief", (409, "seat-taken")),
        (9, "Lost", (422, "no-such-seat")),
        (-1, "Lost", (422, "no-such-seat")),
        (2, "ZOE\u0308", (422, "name-taken")),
        (2, " \u202e\x00", (422, "nothing-written")),
        (2, "x" * 25, (422, "line-too-long")),
    ],
)
def test_a_seat_is_refused_with_the_reason(client, seat, name, refused):
    link = Browser(client).open("saga", **PARTY).link("invite")
    Browser(client).follow(link).sit(1, "Zoë")
    assert refusal(Browser(client).follow(link).sit(seat, name)) == refused


def test_a_spectators_link_gives_no_seat_no_chat_and_no_links(client):
    host = Browser(client).open("duel", opponent="link")
    host.do("say", text="My plan is fire")
    position_queue = Browser(client).follow(host.link("watch"))
    assert refusal(position_queue.sit(1, "Sly")) == (403, "not-your-table")
    assert refusal(position_queue.do("link", kind="invite")) == (403, "not-host")
    assert refusal(position_queue.do("say", text="Boo")) == (403, "only-watching")
    assert ("My plan" in host.sees(), "My plan" in position_queue.sees()) == (True, False)


def test_a_seats_own_link_carries_it_and_the_hosts_rights_to_another_device(client):
    host, _ = duel(client)
    phone = Browser(client).follow(host.link("own"))
    assert (phone.page, host.get(host.page).status_code) == (host.page, 200)
    assert phone.do("reissue", seat=1).status_code == 200


def test_a_reissued_link_revokes_the_old_turns_its_pages_away_and_is_announced(client):
    host, friend = duel(client)
    old = friend.link("own")
    assert refusal(friend.do("reissue", seat=0)) == (403, "not-host")
    with friend.socket() as socket:
        socket.receive_json()
        new = link_in(host.do("reissue", seat=1))
        assert "has been replaced" in until(socket, lambda message: "closed" in message)["closed"]
    assert (friend.get(friend.page).status_code, Browser(client).get(old).status_code) == (403, 404)
    assert host.get(friend.page).status_code == 403
    assert "The link to Źródło’s seat was replaced" in Browser(client).follow(new).sees()


def test_the_host_lets_a_friend_back_in_whose_browser_has_forgotten_the_seat(client):
    host, friend = duel(client)
    back, stranger = (Browser(client).follow(host.link("invite")) for _ in range(2))
    with host.socket():  # Knocks are not stored, so the table must be awake.
        for browser, name in ((stranger, "Nobody"), (back, "Źródło")):
            assert browser.sit(1, name, knock=True).json() == {"knocking": True}
        assert ("asks for Źródło’s seat" in host.sees(), "asks for" in friend.sees()) == (True, False)
        first, second = (knock.id for knock in host.table.seat_requests)
        assert refusal(friend.do("knock", knock=first, yes=True)) == (403, "not-host")
        host.do("knock", knock=first, yes=False)
        assert refusal(stranger.get(f"{stranger.page}/knock/1")) == (403, "not-let-in")
        host.do("knock", knock=second, yes=True)
    assert back.get(f"{back.page}/knock/1").json() == {"address": friend.page}
    assert friend.get(friend.page).status_code == 403


def test_presence_and_chat_arrive_without_making_a_move_stale(client):
    host, friend = duel(client)
    with host.socket() as socket:
        first = socket.receive_json()
        assert first["around"]["regions"]["seats"].count("present") == 1
        assert first["around"]["waiting"] == [0, 1]
        with friend.socket():
            assert socket.receive_json()["around"]["regions"]["seats"].count("present") == 2
            friend.do("say", text="<script>alert(1)</script>")
            said = socket.receive_json()
        assert socket.receive_json()["around"]["regions"]["seats"].count("present") == 1
    assert "step" not in said
    assert "&lt;script&gt;alert(1)" in said["around"]["regions"]["chat"]
    assert refusal(friend.do("say", text="x" * 501)) == (422, "line-too-long")


def test_a_bot_stands_in_until_its_person_returns(client, monkeypatch):
    monkeypatch.setattr("dicehall.tables.bots.scheduler.STAND_IN_PAUSE", 0)
    host, friend = duel(client)
    assert refusal(friend.do("stand-in", seat=0, yes=True)) == (403, "not-host")
    with host.socket() as socket:
        host.do("stand-in", seat=1, yes=True)
        until(socket, lambda message: message.get("around", {}).get("waiting") == [0])
    assert refusal(host.do("stand-in", seat=0, yes=True)) == (422, "last-person")
    assert "A bot is playing your seat" in friend.sees()
    with pytest.raises(ValueError, match="bot standing in"):
        friend.move(RESIGN)
    friend.do("stand-in", seat=1, yes=False)
    assert friend.move(RESIGN).state.outcome.winners == (0,)


def test_a_rematch_is_one_table_with_the_same_people_in_the_same_seats(client):
    host, friend = duel(client)
    assert refusal(host.post(f"{host.page}/again")) == (422, "game-not-over")
    friend.move(RESIGN)
    own = host.post(f"{host.page}/again").url.path
    assert "A rematch is waiting" in friend.sees()
    other = friend.post(f"{friend.page}/again").url.path
    assert (other, own == host.page) == (own[:-1] + "1", False)
    assert host.get(other).status_code == 403
    assert "Źródło" in host.markup(own)


def test_only_the_host_deletes_a_table_and_nothing_of_it_stays(client, tmp_path):
    host, friend = duel(client)
    assert refusal(friend.do("delete")) == (403, "not-host")
    with friend.socket() as socket:
        host.do("delete")
        assert "no such table" in until(socket, lambda message: "closed" in message)["closed"]
    for part in ("tables", "moves", "keys", "claims", "remarks", "contents"):
        assert sql(tmp_path, f"SELECT count(*) FROM {part}") == [(0,)]


def test_leaving_forgets_the_table_but_keeps_the_seat(client):
    host, friend = duel(client)
    link = friend.link("own")
    friend.do("forget")
    assert host.page[:-1] not in friend.get("/").text
    assert friend.follow(link).page.endswith("/1")


def test_the_front_page_lists_this_browsers_tables_with_its_turn_first(client, monkeypatch):
    me = Browser(client)
    mine = me.open(
        "delve",
        dungeon="millers-cellar",
        **{
            "hero0-player": "you",
            "hero0-class": "brute",
            "hero0-brute-pick": ["endurance"] * 2 + ["fencing"],
        },
    ).page
    theirs = me.open("duel", opponent="link").page
    me.move(me.table.position.observe(0).moves[0].id)
    strangers = Browser(client).open("duel", opponent="link").page
    page = me.get("/").text
    assert page.index(mine) < page.index(theirs)
    assert (strangers in page, page.count("Your turn")) == (False, 1)
    monkeypatch.setattr("dicehall.web.table_list.PAGE", 1)
    assert [mine in me.get(address).text for address in ("/tables", "/tables?skip=1")] == [False, True]


def test_a_hall_at_its_limits_refuses_a_new_table(client):
    hall = client.app.state.hall
    with Browser(client).open("duel", opponent="link").socket() as socket:
        socket.receive_json()
        for limits, error in ((Limits(tables=1), "too-many-tables"), (Limits(awake=1), "hall-busy")):
            hall.limits = limits
            assert refusal(client.post("/api/tables", json={"game": "delve"})) == (503, error)


def test_a_hall_with_too_much_bot_work_refuses_a_stand_in_but_lets_one_go(client, monkeypatch):
    monkeypatch.setattr("dicehall.tables.bots.scheduler.STAND_IN_PAUSE", 60)
    client.app.state.hall.limits = Limits(bot_work=1)
    (first, _), (second, _) = duel(client), duel(client)
    assert first.do("stand-in", seat=1, yes=True).status_code == 200
    assert refusal(second.do("stand-in", seat=1, yes=True)) == (503, "hall-busy")
    assert first.do("stand-in", seat=1, yes=False).status_code == 200
