"""Taking a party on, and bringing a character from another table."""

import re
from io import BytesIO

import pytest
from PIL import Image

from tests.games.saga.formats.test_character_file import WREN
from tests.web.browsers import Browser, refusal

WORLD = {"land": "generated", "size": "32", "level": "4"}


def gather(client, gm=False):
    """The host, and Źródło, who has yet to make a character."""
    form = {"player": ["link", "bot"], "gm": "on"} if gm else {"player": ["me", "link", "bot"]}
    host = Browser(client).open("saga", build=["", ""] if gm else ["human:healer", "", ""], **form)
    friend = Browser(client).follow(host.link("invite"))
    friend.sit(1, "Źródło")
    if gm:
        host.move(host.table.position.observe(0).moves[0].id)
    return host, friend


def bring(browser, text=WREN):
    data = text.encode() if isinstance(text, str) else text
    return browser.post(f"{browser.page}/characters", files={"file": ("wren.yaml", data)})


def asked(browser):
    return re.search(r'id="arrival-(\w+)"', browser.sees())[1]


def names(browser):
    return browser.table.position.state.characters(int(browser.page[-1]))


@pytest.mark.parametrize("gm", [False, True])
def test_everyone_keeps_their_seat_at_the_next_table_and_the_old_one_stays(client, gm):
    host, friend = gather(client, gm)
    bring(friend)
    host.do("arrival", arrival=asked(host), yes=True)
    old, before = friend.table, friend.table.position.checkpoint
    assert refusal(friend.post(f"{friend.page}/onward", data=WORLD))[1] == ("only-gm" if gm else "not-host")
    assert "Wrzósek, Sylvan Hunter, level 4" in host.get(f"{host.page}/onward").text
    host.page = host.post(f"{host.page}/onward", data=WORLD).json()["address"]
    if gm:
        host.move(host.table.position.observe(0).moves[0].id)
    assert "The party has gone on" in friend.sees()
    friend.page = friend.post(f"{friend.page}/again").url.path
    new = friend.table
    assert (new is host.table, new is old, old.position.checkpoint) == (True, False, before)
    assert (new.setup.seats, new.meta.occupants, names(friend)) == (
        old.setup.seats,
        old.meta.occupants,
        ("Wrzósek",),
    )
    assert (new.position.state.content.level, new.position.state.day_limit) == (4, None)
    assert all(words in friend.sees() for words in ("Moth bow", "Emberwake, to day 1"))
    assert "Emberwake, to day 1" in friend.get(f"{friend.page}/journal.md").text


@pytest.mark.parametrize("gm", [False, True])
def test_a_character_waits_for_the_gm_or_the_host_who_sees_what_is_new(client, gm):
    host, friend = gather(client, gm)
    assert bring(friend).status_code == 201
    first = asked(friend)
    assert (names(friend), "Moth bow (strength 5, 200 coins)" in host.sees()) == ((), True)
    assert "Wrzósek" not in host.markup(host.page[:-1] + "watch")
    assert refusal(friend.do("arrival", arrival=first, yes=True))[1] == ("only-gm" if gm else "not-host")
    bring(friend, WREN.replace("1250", "999999"))
    assert refusal(host.do("arrival", arrival=first, yes=True))[1] == "nothing-asked"
    host.do("arrival", arrival=asked(host), yes=False)
    assert (names(friend), "was not let in" in friend.sees()) == ((), True)
    bring(friend)
    assert client.app.state.hall.read(host.table.setup.id)[0].meta.arrivals[0].text == WREN
    host.do("arrival", arrival=asked(host), yes=True)
    assert (names(friend), host.table.meta.arrivals) == (("Wrzósek",), ())


def test_one_whom_the_game_cannot_take_yet_goes_on_waiting(client):
    host = Browser(client).open("saga", player=["link"], gm="on")
    friend = Browser(client).follow(host.link("invite"))
    friend.sit(1, "Źródło")
    bring(friend)
    assert refusal(host.do("arrival", arrival=asked(host), yes=True))[1] == "answer-first"
    assert len(host.table.meta.arrivals) == 1


def test_a_download_is_the_seats_own_and_brings_its_portrait_to_another_table(client):
    host, friend = gather(client)
    assert friend.get(f"{friend.page}/characters/0").status_code == 404
    Image.new("RGB", (40, 40), "red").save(picture := BytesIO(), "PNG")
    portrait = host.post(f"{host.page}/pictures", content=picture.getvalue()).json()["picture"]
    host.move({"type": "set_portrait", "hero": 0, "portrait": portrait})
    saved = host.get(f"{host.page}/characters/0")
    stranger = Browser(client).open("saga", player=["me"])
    assert refusal(bring(stranger, f"{WREN}portrait: {portrait}\n"))[1] == "arrival-lacks-pictures"
    assert bring(stranger, saved.content).status_code == 201
    (hero,) = stranger.table.position.state.heroes.values()
    assert (hero.name, hero.portrait) == (names(host)[0], portrait)
    stranger.page = stranger.post(f"{stranger.page}/onward", data={"land": "written"}).json()["address"]
    assert stranger.get(re.search(rf'"([^"]*{portrait}[^"]*)"', stranger.sees())[1]).status_code == 200


def test_other_files_are_refused_for_what_they_are(client):
    host, _ = gather(client)
    campaign = (host.table.manifest.folder / "content/almanac.yaml").read_text(encoding="utf-8")
    assert refusal(bring(host, campaign))[1] == "not-a-character"
    assert refusal(bring(host, WREN + "#" * 70_000))[1] == "arrival-too-big"
    assert "line 3" in bring(host, WREN.replace("sylvan", "silvan")).text.casefold()
    answer = host.post("/games/saga/new", data={"player": "me"}, files={"content": ("w.yaml", WREN.encode())})
    assert "that file is a character" in answer.text.casefold()
    assert "that file is a character" in host.post("/workshop/upload", content=WREN.encode()).text.casefold()
    assert (len(names(host)), host.table.meta.arrivals) == (1, ())
