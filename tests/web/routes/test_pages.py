import pytest
from starlette.websockets import WebSocketDisconnect

from dicehall.catalog import manifest
from tests.tables.test_hall import sql
from tests.web.browsers import drawn
from tests.web.routes.test_api import open_table
from tests.web.wire import rebuilding

HTML = {"Accept": "text/html"}


def play_now(client):
    return client.post("/games/delve/play").url.path


@pytest.mark.parametrize(
    "path", ["/", "/games/delve/new", "/games/delve/rules", "/nowhere", "/static/shared/hall.css"]
)
def test_every_answer_has_the_content_policy(client, path):
    assert client.get(path, headers=HTML).headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_table_belongs_to_the_browser_that_opened_it(client):
    address = play_now(client)
    assert address in client.get("/").text
    client.cookies.clear()
    assert address not in client.get("/").text
    assert client.get(address, headers=HTML).status_code == 403
    with client.websocket_connect(f"ws://localhost{address}/live") as socket:
        assert list(socket.receive_json()) == ["closed"]


def test_the_hosts_link_brings_back_the_hosts_tables_and_nobody_elses(client):
    guests = play_now(client)
    client.cookies.clear()
    link = f"/host/{client.app.state.hall.host_key}"
    client.get(link)
    hosts = play_now(client)
    client.cookies.clear()
    assert hosts not in client.get("/host/guess").text
    page = client.get(link).text
    assert (hosts in page, guests in page) == (True, False)


def test_a_seats_link_gives_that_seat_alone_and_leaves_the_address_bar(client):
    _, _, table = open_table(client, ["human", "human"])
    assert client.get(table["seats"][1]["url"]).url.path == f"/tables/{table['id']}/1"
    assert client.get(f"/tables/{table['id']}/0").status_code == 403
    assert "data-move=" not in drawn(client, client.get(table["watch_url"]))


def test_another_site_cannot_use_the_hall(client):
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 403
    assert client.post("/games/delve/play", headers={"Origin": "http://elsewhere.example"}).status_code == 403
    live = f"ws://localhost{play_now(client)}/live"
    with (
        pytest.raises(WebSocketDisconnect),
        client.websocket_connect(live, headers={"Origin": "http://elsewhere.example"}),
    ):
        pass


def test_the_socket_sends_everything_once_and_then_only_what_changed(client):
    with rebuilding(client.websocket_connect(f"ws://localhost{play_now(client)}/live")) as socket:
        first = socket.receive_json()
        socket.send_text("nonsense")
        assert "not in the expected form" in socket.receive_json()["refused"]
        socket.send_json({"step": first["step"], "move": "go:0:@outside:0"})
        update = socket.receive_json()
    assert {"art", "board"} <= set(first["regions"])
    assert ("board" in update["regions"], "art" in update["regions"]) == (True, False)
    assert "Cellar steps" in update["beats"][0]["line"]


def test_a_table_from_a_newer_release_does_not_close_the_front_page(client, tmp_path):
    play_now(client)
    sql(tmp_path, "UPDATE tables SET format = 99")
    address = play_now(client)
    page = client.get("/").text
    assert ("cannot be opened" in page, address in page) == (True, True)


def test_a_shared_screen_opens_on_what_a_spectator_sees(client):
    address = client.post("/games/duel/new", data={"opponent": "screen"}).json()["address"]
    page = drawn(client, client.get(address))
    assert ('id="curtain"' in page, "data-hand" in page) == (True, False)
    assert "data-hand" in drawn(client, client.post("/games/duel/play"))


@pytest.mark.parametrize("watches_first", [False, True])
def test_the_front_page_leads_to_a_seat_rather_than_to_watching(client, watches_first):
    _, _, table = open_table(client, ["human", "human"])
    client.cookies.clear()
    links = [table["seats"][1]["url"], table["watch_url"]]
    for link in reversed(links) if watches_first else links:
        client.get(link)
    page = client.get("/").text
    assert (page.count(f'href="/tables/{table["id"]}/'), f"/tables/{table['id']}/1" in page) == (1, True)


@pytest.mark.parametrize(
    ("game", "file", "form"),
    [("duel", "samhelin", {}), ("saga", "emberwake", {"player": ["me"], "build": ["human:warrior"]})],
)
def test_a_file_can_be_played_in_a_hall_whose_game_is_in_use(client, game, file, form):
    assert manifest(game).game.read_events(b"[]") == []
    upload = {"content": (manifest(game).folder / f"content/{file}.yaml").read_bytes()}
    assert client.post(f"/games/{game}/new", data=form, files=upload).status_code == 201
