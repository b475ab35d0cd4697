import re
from types import SimpleNamespace

import ifaddr
import pytest

from dicehall.web.addresses import Addresses, from_options
from dicehall.web.lan import lan_addresses
from dicehall.web.qr_code import qr_svg
from tests.web.halls import PUBLIC, become_operator, guest, hall, play

LAN = "192.168.1.20"


def test_links_use_the_address_that_reaches_furthest():
    addresses = Addresses(9000)
    assert (addresses.reach, addresses.best("localhost:9000")) == ("here", "http://localhost:9000")
    addresses.lan = (LAN, "10.0.0.5")
    assert (addresses.reach, addresses.best("localhost:9000")) == ("lan", f"http://{LAN}:9000")
    assert addresses.best("10.0.0.5:9000") == "http://10.0.0.5:9000"
    addresses.public = PUBLIC
    assert (addresses.reach, addresses.best(f"{LAN}:9000")) == ("public", PUBLIC)


@pytest.mark.parametrize(
    ("url", "root", "expected"),
    [
        ("HTTPS://Games.Test:443/", None, (PUBLIC, "")),
        (f"{PUBLIC}/a/b/", None, (PUBLIC, "/a/b")),
        (PUBLIC, "hall/", (PUBLIC, "/hall")),
        ("http://źródło.test:81", "/", ("http://xn--rdo-gna01bwk.test:81", "")),
    ],
)
def test_options_are_read_as_a_browser_would_write_them(url, root, expected):
    addresses = from_options(url, root)
    assert (addresses.public, addresses.root) == expected


def test_the_home_network_is_chosen_over_containers_and_vpns(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Adapter": "192.168.56.1",
        "eth1": "169.254.3.4",
        "eth2": ("fe80::1", 0, 2),
        "eth0": "10.0.0.5",
        "wlan0": LAN,
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == (LAN, "10.0.0.5", "192.168.56.1", "172.17.0.1")


def test_a_qr_code_fits_the_content_policy_and_holds_no_text():
    drawn = qr_svg("https://games.test/<script>")
    assert (drawn.startswith("<svg"), "style" in drawn, "script" in drawn) == (True, False, False)


def test_host_and_origin_must_be_the_halls_own(tmp_path):
    cases = {
        ("localhost:8765", "http://localhost:8765"): 200,
        (f"{LAN}:8765", f"http://{LAN}:8765"): 200,
        ("games.test", PUBLIC): 200,
        ("localhost:8765", PUBLIC): 200,
        ("games.test", "http://games.test"): 403,
        ("games.test", f"{PUBLIC}:444"): 403,
        ("localhost:8765", "http://localhost:3000"): 403,
        ("localhost:8765", "null"): 403,
        ("games.test.other.test", PUBLIC): 403,
        ("localhost:80@other.test", PUBLIC): 403,
        ("192.168.1.21:8765", "http://192.168.1.21:8765"): 403,
    }
    with hall(tmp_path, Addresses(lan=(LAN,), public=PUBLIC)) as client:
        answers = {
            (host, origin): client.get("/static/die.svg", headers={"Host": host, "Origin": origin})
            for host, origin in cases
        }
    assert {case: answer.status_code for case, answer in answers.items()} == cases


@pytest.mark.parametrize("root", ["/a/hall", "/games"])
def test_a_sub_path_may_be_stripped_or_left_on(tmp_path, root):
    with hall(tmp_path, Addresses(root=root)) as client:
        client.headers.update(guest(1))
        table = play(client)
        assert table.startswith(f"{root}/tables/")
        for path in (
            "",
            "/",
            "/games/duel/rules/",
            "/static/shared/hall.css",
            "/games/duel/static/table.css",
        ):
            assert (client.get(root + path).status_code, client.get(path).status_code) == (200, 200), path
        links = re.findall(r'(?:href|src|action)="(/[^"]*)', client.get(table).text + client.get(root).text)
        assert {link[: len(root) + 1] for link in links} == {f"{root}/"}
        for path in (table, table.removeprefix(root)):
            with client.websocket_connect(f"ws://localhost{path}/live") as socket:
                assert "regions" in socket.receive_json()


def test_the_cookie_keeps_to_the_root_and_is_secure_only_over_https(tmp_path):
    asked = [{}, {"Host": "games.test"}, {"Origin": PUBLIC}, {"X-Forwarded-Proto": "https"}]
    with hall(tmp_path, Addresses(root="/hall", public=PUBLIC, open_to_all=True)) as client:
        cookies = [client.get("/hall/", headers=headers).headers["set-cookie"] for headers in asked]
    assert all("Path=/hall;" in cookie for cookie in cookies)
    assert ["; Secure" in cookie for cookie in cookies] == [False, True, True, True]


def test_the_address_is_remembered_until_it_is_withdrawn(tmp_path):
    def answers(client):
        return client.get("/static/die.svg", headers={"Host": "games.test"}).is_success

    with hall(tmp_path) as client:
        become_operator(client)
        assert not answers(client)
        assert f"{PUBLIC}/</a>" in client.post("/hosting", data={"address": PUBLIC}).text
        assert answers(client)
    with hall(tmp_path, Addresses(public="https://other.test")) as client:
        assert not answers(client)
    with hall(tmp_path) as client:
        assert answers(client)
        become_operator(client)
        assert "close the tunnel" in client.post("/hosting/withdraw").text
        assert not answers(client)
    with hall(tmp_path) as client:
        assert not answers(client)


def test_a_spoilt_address_file_is_ignored(tmp_path):
    (tmp_path / "public-url.txt").write_bytes(b"\xff\xfe")
    addresses = Addresses()
    addresses.recall(tmp_path)
    assert addresses.reach == "here"


def test_the_page_takes_what_people_paste_and_explains_the_rest(client):
    become_operator(client)
    addresses = client.app.state.addresses
    for pasted in ("games.test", f" {PUBLIC}/ ", f"2026-01-01T10:00:00Z INF |  {PUBLIC}   |"):
        addresses.public = None
        client.post("/hosting", data={"address": pasted})
        assert addresses.public == PUBLIC, pasted
    for pasted, advice in {
        "": "Paste the address",
        "http://127.0.0.1:8765": "only on this computer",
        "https://help.test/website-terms/": "help pages",
        "https://me:secret@other.test": "should look like",
        "javascript:alert(1)": "should look like",
        '"><script>': "should look like",
    }.items():
        answer = client.post("/hosting", data={"address": pasted})
        assert (answer.status_code, advice in answer.text, "<script>" in answer.text) == (422, True, False)
    assert addresses.public == PUBLIC
