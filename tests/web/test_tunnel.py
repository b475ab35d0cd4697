"""The real command, reached through a stand-in for a tunnel."""

import json

import httpx2
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from dicehall.web.deps import COOKIE
from tests.server import Server
from tests.tunnel import tunnel

HTML = {"Accept": "text/html"}


def browser(url):
    return httpx2.Client(base_url=url, headers={"Origin": url}, follow_redirects=True, trust_env=False)


def live(client, table):
    url, cookie = client.headers["Origin"], {"Cookie": f"{COOKIE}={client.cookies[COOKIE]}"}
    return connect(f"ws{url[4:]}{table}/live", origin=url, additional_headers=cookie, proxy=None)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("hall") / "Силач Źródło Šperhák"
    server = Server(data, "--limit", "message_kb=1", "--limit", "sockets_each=1").start()
    yield server
    assert server.kill() == ""


@pytest.fixture(scope="module")
def operator(server):
    with browser(server.url) as operator:
        operator.get(server.own_link())
        yield operator


def seat_link(client):
    return "/join/" + client.post("/api/tables", json={"game": "delve"}).json()["seats"][0]["token"]


@pytest.mark.parametrize("rewrites_host", [False, True])
def test_a_visitor_never_has_the_operators_rights(server, operator, rewrites_host):
    claims = [
        {},
        {"Host": f"127.0.0.1:{server.port}", "Origin": server.url},
        {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1", "CF-Connecting-IP": "127.0.0.1"},
        {"Forwarded": "for=127.0.0.1;host=localhost", "X-Forwarded-Host": "localhost"},
        {"Referer": f"{server.url}/hosting", "Sec-Fetch-Site": "none", "Authorization": "Bearer operator"},
        {"Cookie": f"{COOKIE}="},
        {"Cookie": f"{COOKIE}={'a' * 32}; operator=1"},
    ]
    with tunnel(server.port, rewrites_host) as url, browser(url) as visitor:
        operator.post("/hosting", data={"address": url})
        assert visitor.get("/host/guess").status_code == 403
        assert visitor.get(seat_link(operator)).is_success
        for headers in claims:
            answers = [
                visitor.get("/hosting", headers=headers),
                visitor.post("/hosting", headers=headers, data={"address": "https://other.test"}),
                visitor.post("/hosting/withdraw", headers=headers),
            ]
            assert {answer.status_code for answer in answers} == {403}, headers
        assert "ask them" in visitor.get("/hosting", headers=HTML).text
    assert (server.data / "public-url.txt").read_text(encoding="utf-8") == f"{url}\n"


def test_a_seats_link_works_after_the_address_changes(server, operator):
    link = seat_link(operator)
    with (
        tunnel(server.port, True) as old,
        tunnel(server.port, True) as new,
        browser(old) as before,
        browser(new) as after,
    ):
        operator.post("/hosting", data={"address": old})
        table = before.get(link).url.path
        with live(before, table) as socket:
            step = json.loads(socket.recv(30))["step"]
            socket.send(json.dumps({"step": step, "move": "go:0:@outside:0"}))
            while json.loads(socket.recv(30)).get("step", step) == step:
                pass
        operator.post("/hosting", data={"address": new})
        assert str(after.get(link).url) == new + table
        with live(after, table) as socket:
            first = json.loads(socket.recv(30))
        assert (first["step"] > step, "Cellar steps" in first["log"]) == (True, True)
        with pytest.raises(InvalidStatus, match="403"), live(before, table):
            pass


def test_sockets_past_a_limit_are_refused_with_nothing_in_the_log(server, operator):
    with browser(server.url) as player:
        table = player.get(seat_link(operator)).url.path
        with live(player, table) as socket:
            with pytest.raises(InvalidStatus, match="429"), live(player, table):
                pass
            socket.send("x" * 1025)
            with pytest.raises(ConnectionClosedError, match="1009"):
                while socket.recv(30):
                    pass
