"""Replays, and a table as a file."""

import json

import pytest

from tests.tables.test_hall import sql
from tests.web.browsers import Browser, duel, refusal

RESIGN = {"type": "resign"}


def hand_out(*browsers):
    for browser in browsers:
        browser.move(browser.table.position.observe(int(browser.page[-1])).moves[0].id)


def test_a_running_game_is_replayed_only_from_ones_own_seat(client):
    host, friend = duel(client)
    hand_out(host, friend)
    shown = host.get(f"{host.page}/replay?at=99").text
    assert "data-rune" in shown
    assert "data-move=" not in shown
    assert host.get(f"{host.page}/replay/1?shown=0").json()["at"] == 1
    for eyes in ("1", "all"):
        for address in ("replay", "replay/0"):
            assert refusal(host.get(f"{host.page}/{address}?eyes={eyes}")) == (403, "still-secret")


def test_a_replay_has_no_frame_for_a_move_that_the_seat_did_not_notice(client):
    host, friend = duel(client)
    for on in (True, False, True):
        friend.move({"type": "auto_pass", "on": on})
    assert [each.get(f"{each.page}/replay/99").json()["at"] for each in (host, friend)] == [0, 3]


def test_a_finished_game_is_revealed_to_its_players_but_not_to_spectators(client):
    host, friend = duel(client)
    position_queue = Browser(client).follow(host.link("watch"))
    hand_out(host, friend)
    friend.move(RESIGN)
    sides = [
        host.get(f"{host.page}/replay/2?eyes={eyes}").json()["regions"]["sides"] for eyes in ("0", "1", "all")
    ]
    assert len(set(sides)) == 3
    assert refusal(position_queue.get(f"{position_queue.page}/replay?eyes=all")) == (403, "still-secret")
    assert position_queue.get(f"{position_queue.page}/replay").status_code == 200


def test_a_running_games_file_needs_every_seat_and_is_announced(client):
    host, friend = duel(client)
    with host.socket():
        assert refusal(host.do("export")) == (403, "needs-consent")
        host.do("ask-export")
        assert refusal(host.do("export")) == (403, "needs-consent")
        assert "Whoever has the file can see every secret" in friend.sees()
        friend.do("vote", matter="export", by=0, yes=True)
        assert host.do("export").json()["format"] == "dicehall/table/1"
        assert refusal(host.do("export")) == (403, "needs-consent")
    assert "saved this game as a file" in friend.sees()


def test_neither_an_empty_seat_nor_a_stand_in_consents(client):
    host = Browser(client).open("duel", opponent="link")
    host.do("stand-in", seat=1, yes=True)
    host.do("ask-export")
    assert refusal(host.do("export")) == (403, "needs-consent")


def test_the_operator_and_the_players_of_a_finished_game_need_no_consent(client):
    host, friend = duel(client)
    position_queue = Browser(client).follow(host.link("watch"))
    assert Browser(client).become_operator().follow(host.link("watch")).do("export").status_code == 200
    host.move(RESIGN)
    assert (friend.do("export").status_code, position_queue.do("export").status_code) == (200, 403)


def test_a_restored_table_goes_on_with_its_story_chat_and_takebacks(client):
    host, friend = duel(client)
    hand_out(friend)
    friend.do("say", text="Силач was here")
    saved = host.become_operator().do("export").content
    assert host.cookie.encode() not in saved
    assert refusal(friend.post("/restore", content=saved)) == (403, "not-operator")
    address = host.post("/restore", content=saved).json()["address"]
    assert "Źródło" in host.markup(address)
    before = friend.table.position.checkpoint
    host.follow(address).sit(1, "Źródło")
    assert (host.page != friend.page, host.table.position.checkpoint) == (True, before)
    assert "Силач was here" in host.sees()
    assert host.do("undo", step=before.counters[1].step).status_code == 200
    assert host.table.position.state.to_act() == (0, 1)


def spoil(change):
    def spoilt(saved):
        change(parcel := json.loads(saved))
        return json.dumps(parcel).encode()

    return spoilt


@pytest.mark.parametrize(
    ("spoilt", "error"),
    [
        (lambda saved: b"", "not-a-table-file"),
        (lambda saved: b"format: dicehall/dungeon/1", "not-a-table-file"),
        (lambda saved: saved[:-100], "table-file-damaged"),
        (spoil(lambda parcel: parcel.update(format="dicehall/table/2")), "data-too-new"),
        (spoil(lambda parcel: parcel.update(records=99)), "data-too-new"),
        (spoil(lambda parcel: parcel.update(game="chess")), "unknown-game"),
        (spoil(lambda parcel: parcel.update(game="delve")), "table-file-damaged"),
        (spoil(lambda parcel: parcel.update(moves=[])), "table-file-damaged"),
        (spoil(lambda parcel: parcel.update(seed=10**30)), "table-file-damaged"),
        (spoil(lambda parcel: parcel["moves"][1].__setitem__(0, 2**63)), "table-file-damaged"),
        (spoil(lambda parcel: parcel["moves"].pop(1)), "table-file-damaged"),
        (spoil(lambda parcel: parcel["seats"].append("human")), "table-file-damaged"),
    ],
)
def test_a_bad_file_is_refused_and_adds_nothing(client, tmp_path, spoilt, error):
    host, friend = duel(client)
    hand_out(host, friend)
    saved = host.become_operator().do("export").content
    assert host.post("/restore", content=spoilt(saved)).json()["error"] == error
    assert sql(tmp_path, "SELECT count(*) FROM tables") == [(1,)]


def test_names_in_a_file_are_tidied_like_typed_ones(client):
    host, _ = duel(client)
    edit = spoil(lambda parcel: parcel.update(names=["\u202eAnn\n\0", "Zoe\u0308"]))
    address = host.post("/restore", content=edit(host.become_operator().do("export").content)).json()[
        "address"
    ]
    assert [occupant.name for occupant in host.follow(address).table.meta.occupants] == ["Ann", "Zoë"]


def test_the_gms_notes_go_only_into_the_gms_own_copy(client):
    gm = Browser(client).open("saga", gm="on", player=["link"], build=["human:warrior"])
    player = Browser(client).follow(gm.link("invite"))
    player.sit(1, "Ann")
    gm.do("notes", text="The butler did it")
    gm.move({"type": "delegate", "kind": "all"})
    gm.move({"type": "retire", "hero": 0})
    assert [each.do("export").json()["notes"] for each in (gm, player)] == ["The butler did it", ""]


def test_a_restored_game_of_one_screen_takes_both_seats_again_at_once_or_one_by_one(client):
    both = Browser(client).become_operator().open("duel", opponent="screen")
    saved = both.do("export").content
    for together in (True, False):
        both.follow(both.post("/restore", content=saved).json()["address"])
        if together:
            both.page = both.post(f"{both.page}/sit-all").url.path
        else:
            both.sit(0, "Ann")
            assert "Play this seat on this screen too" in both.sees()
            both.do("sit-here", seat=1)
        assert both.page.endswith("/0")
        assert both.sees().count("data-seat=") == 2
        assert [occupant.free for occupant in both.table.meta.occupants] == [False, False]


def test_only_the_host_takes_a_second_seat_and_a_restored_tables_host_is_its_gm(client):
    gm = Browser(client).become_operator().open("saga", gm="on", player=["link"], build=["human:warrior"])
    gm.follow(gm.post("/restore", content=gm.do("export").content).json()["address"])
    player = Browser(client).follow(gm.link("invite"))
    assert refusal(player.do("sit-all")) == (403, "not-operator")
    player.sit(1, "Ann")
    assert refusal(player.do("sit-here", seat=0)) == (403, "not-host")
    gm.sit(0, "Bob")
    assert gm.table.meta.host == 0


def test_the_gm_is_shown_what_each_point_would_undo_and_nobody_else_is(client):
    gm = Browser(client).open("saga", gm="on", player=["link"], build=["human:warrior"])
    player = Browser(client).follow(gm.link("invite"))
    player.sit(1, "Ann")
    assert refusal(gm.do("undo", step=1)) == (422, "nothing-to-take-back")
    number = gm.move({"type": "narrate", "text": "A <b>dark</b> night"}).checkpoint.number
    assert "A &lt;b&gt;dark&lt;/b&gt; night" in gm.do("undo", step=1).text
    assert refusal(player.do("undo-points", before=9)) == (403, "only-gm")
    assert refusal(player.do("undo-from", number=number)) == (403, "only-gm")
    gm.do("undo-from", number=number)
    assert "dark</b> night" not in player.sees()
    assert "has undone what last happened" in player.sees()
