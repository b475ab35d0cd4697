import re

import pytest
from fastapi.openapi.utils import get_openapi

from dicehall.web.addresses import Addresses
from dicehall.web.people.gate import PUBLIC as LISTED
from tests.web.browsers import Browser, refusal
from tests.web.halls import PUBLIC, hall
from tests.web.people.steps import dump, new_file, opens, person, personal_link

CLOSED = (403, "by-invitation")
ROOMS = ("/", "/workshop", "/lab", "/games/duel/new")


def routes(client, table):
    for path, methods in get_openapi(title="", version="1", routes=client.app.routes)["paths"].items():
        filled = path.replace("{id}", table).replace("{game}", "duel").replace("{place}", "watch")
        yield from ((path, method, re.sub(r"\{\w+\}", "1", filled)) for method in methods)


def test_a_stranger_is_refused_by_every_route_that_is_not_listed(closed, operator, tmp_path):
    asked, before = list(routes(closed, operator.page.split("/")[2])), dump(tmp_path)
    assert len(asked) > 80
    closed.cookies.clear()
    for path, method, address in asked:
        answer = closed.request(method, address, follow_redirects=False)
        assert (answer.status_code == 403 and refusal(answer) == CLOSED) == (path not in LISTED), path
    assert dump(tmp_path) == before


def test_a_route_that_is_added_is_closed(closed):
    closed.app.add_api_route("/added", lambda: "secret")
    assert refusal(closed.get("/added")) == CLOSED


def test_a_stranger_gets_a_friendly_page_with_its_styles(closed):
    page = closed.get("/", headers={"accept": "text/html"})
    assert (page.status_code, "for invited friends" in page.text) == (403, True)
    files = re.findall(r'"(/[^"]*static/[^"]+)"', page.text)
    assert {closed.get(file).status_code for file in files} == {200}


def test_a_spectators_link_only_watches(closed, operator):
    watcher = Browser(closed).follow(operator.link("watch").removeprefix(PUBLIC))
    assert opens(watcher, watcher.page, f"{watcher.page}/replay", "/games/duel/rules") == [True] * 3
    for path, method, address in routes(closed, watcher.page.split("/")[2]):
        if path not in LISTED and (not address.startswith(watcher.page) or address.endswith("/next")):
            assert refusal(getattr(watcher, method)(address)) == CLOSED, path
    assert watcher.do("link", kind="invite").status_code == watcher.sit(1, "Me").status_code == 403


@pytest.mark.parametrize("kind", ["invite", "own"])
def test_an_invitation_or_a_seats_link_opens_the_hall(closed, operator, kind):
    friend = Browser(closed).follow(operator.link(kind).removeprefix(PUBLIC))
    assert all(opens(friend, *ROOMS, new_file(friend), friend.open("duel", opponent="link").page))


@pytest.mark.parametrize(
    ("addresses", "is_open"),
    [
        (Addresses(), True),
        (Addresses(lan=("192.168.1.5",)), True),
        (Addresses(public=PUBLIC, open_to_all=True), True),
        (Addresses(public=PUBLIC), False),
        (Addresses(public=PUBLIC, root="/games"), False),
        (Addresses(tunnel_running=True), False),
    ],
)
def test_only_a_hall_that_the_internet_reaches_is_closed(tmp_path, addresses, is_open):
    with hall(tmp_path, addresses) as client:
        for root in {"", addresses.root}:
            assert opens(Browser(client), *(root + room for room in ROOMS)) == [is_open] * len(ROOMS)
            assert client.post(f"{root}/api/tables", json={"game": "duel"}).is_success == is_open


def test_a_program_opens_a_table_with_a_persons_key(closed, friend):
    def open_with(key):
        closed.cookies.clear()
        return closed.post("/api/tables", json={"game": "duel"}, headers={"authorization": f"Bearer {key}"})

    table = open_with(personal_link(friend).rpartition("/")[2]).json()
    token = table["seats"][0]["token"]
    assert closed.get(f"/api/tables/{table['id']}", headers={"authorization": f"Bearer {token}"}).is_success
    for key in (
        "guess",
        table["watch_token"],
        closed.app.state.hall.store.people.new_sign_in_key(person(friend).id),
    ):
        assert refusal(open_with(key)) == CLOSED
