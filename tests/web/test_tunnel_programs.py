"""The tunnel that the hall runs by itself, against stand-in programs."""

import os
import sys
from itertools import pairwise
from pathlib import Path

import httpx2
import pytest

from dicehall.i18n.languages import languages
from dicehall.web.addresses import Addresses, from_options
from dicehall.web.tunnel import programs as definitions
from dicehall.web.tunnel import supervisor
from tests.server import Server
from tests.tunnel_programs import until
from tests.tunnel_programs.program import ANNOUNCEMENTS, APPROVAL, BANNERS, FIXED, new_host
from tests.web.halls import PUBLIC, become_operator, guest, hall

FILES = {"cloudflare": "cloudflared", "ssh": "ssh", "tailscale": "tailscale"}
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins are scripts.")


@pytest.fixture
def programs(tunnel_programs, monkeypatch):
    monkeypatch.setattr(supervisor, "FIRST_DELAY", 0.05)
    return tunnel_programs.install(*FILES.values())


@pytest.fixture
def operator(programs, tmp_path):
    with hall(tmp_path) as client:
        become_operator(client)
        yield client
    assert programs.running == []


def reaches(client, state, but_not=object):
    def check():
        now = client.get("/hosting/tunnel").json()
        return now["state"] == state and now["address"] != but_not and now

    return until(check)


def start(client, program=""):
    client.post("/hosting/tunnel", data={"program": program})
    return reaches(client, "on")["address"]


def answers_at(client, address):
    return client.get("/static/die.svg", headers={"Host": address.removeprefix("https://")}).is_success


def test_no_test_finds_a_program_on_path(tunnel_programs, monkeypatch):
    tunnel_programs.install("ssh")
    monkeypatch.undo()
    monkeypatch.setenv("PATH", str(tunnel_programs.folder))
    assert definitions.installed() == []


def test_a_mac_is_searched_for_the_tailscale_app(monkeypatch):
    monkeypatch.delenv(definitions.SEARCH_VARIABLE)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "/Applications/Tailscale.app/Contents/MacOS" in definitions.search_path().split(os.pathsep)


@pytest.mark.parametrize(
    ("name", "ending"), [("cloudflare", ".trycloudflare.com"), ("ssh", ".lhr.life"), ("tailscale", ".ts.net")]
)
def test_one_request_opens_the_hall_and_another_closes_it(operator, programs, name, ending):
    address = start(operator, name)
    assert (address.endswith(ending), answers_at(operator, address)) == (True, True)
    assert (start(operator, name), len(programs.starts)) == (address, 1)
    assert "not running a tunnel" in operator.post("/hosting/withdraw").text
    assert (programs.running, answers_at(operator, address)) == ([], False)
    assert not operator.app.state.addresses.exposed


def test_the_users_own_settings_are_kept_out(operator, programs):
    start(operator, "cloudflare")
    start(operator, "ssh")
    cloudflared, ssh = (each["arguments"] for each in programs.starts)
    assert "ingress" not in Path(cloudflared[cloudflared.index("--config") + 1]).read_text()
    assert (ssh[:2], "ServerAliveInterval=30" in ssh, len(programs.running)) == (["-F", "none"], True, 1)


def test_only_the_operator_starts_one_and_only_by_its_name(operator, programs):
    assert operator.post("/hosting/tunnel", headers=guest(1)).status_code == 403
    assert operator.get("/hosting/tunnel", headers=guest(1)).status_code == 403
    assert operator.post("/hosting/tunnel", data={"program": "ssh -v"}).json()["error"] == "unknown-tunnel"
    assert programs.starts == []


def test_with_nothing_installed_it_says_so_in_every_language(tunnel_programs, tmp_path):
    with hall(tmp_path) as client:
        become_operator(client)
        told = [
            client.post("/hosting/tunnel", headers={"Accept-Language": each}).json() for each in languages()
        ]
        assert {each["state"] for each in told} == {"failed"}
        assert len({each["sentence"] for each in told}) == len(languages())
        assert not client.app.state.addresses.exposed


def test_the_hall_is_exposed_before_the_address_is_known(operator, programs):
    programs.behave(held=True)
    operator.post("/hosting/tunnel", json={})
    waiting = reaches(operator, "waiting")
    assert (waiting["program"], waiting["action"], waiting["address"]) == ("tailscale", APPROVAL, None)
    assert operator.app.state.addresses.exposed
    programs.go_on()
    assert reaches(operator, "on")["address"] == f"https://{FIXED}"


@pytest.mark.parametrize(
    ("name", "event", "starts"), [("ssh", "go_on", 1), ("ssh", "drop", 2), ("cloudflare", "go_on", 2)]
)
def test_a_new_address_is_followed(operator, programs, name, event, starts):
    old = start(operator, name)
    getattr(programs, event)()
    new = reaches(operator, "on", but_not=old)["address"]
    assert (answers_at(operator, old), answers_at(operator, new)) == (False, True)
    assert (len(programs.starts), len(programs.running)) == (starts, 1)


def test_a_program_that_reconnects_by_itself_keeps_its_address(operator, programs):
    address = start(operator, "cloudflare")
    for state in ("retrying", "on"):
        programs.blip()
        assert reaches(operator, state)["address"] == address
    assert len(programs.starts) == 1


def test_a_dead_address_is_dropped_and_tries_grow_further_apart(operator, programs):
    start(operator, "ssh")
    programs.behave(fails="ssh: Could not resolve hostname localhost.run: Name or service not known")
    programs.drop()
    until(lambda: len(programs.starts) >= 5)
    assert (reaches(operator, "retrying")["address"], operator.app.state.addresses.exposed) == (None, True)
    gaps = [later["time"] - earlier["time"] for earlier, later in pairwise(programs.starts[:5])]
    assert all(gap >= 0.05 * 2**number for number, gap in enumerate(gaps))
    programs.behave()
    assert reaches(operator, "on")["address"]


@pytest.mark.parametrize(
    ("name", "line", "state", "advice"),
    [
        (
            "tailscale",
            "sending serve config: Access denied: serve config denied",
            "failed",
            "--operator=$USER",
        ),
        ("tailscale", "Tailscale is stopped.", "retrying", "sign in"),
        ("tailscale", "foreground already exists under this port", "retrying", "something else"),
        ("ssh", "Host key verification failed.", "failed", "identify itself"),
        ("ssh", "<b>odd</b>", "retrying", "“<b>odd</b>”"),
        ("cloudflare", 'ERR status_code="429 Too Many Requests"', "retrying", "too many addresses"),
        (
            "cloudflare",
            'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF',
            "retrying",
            "no connection to Cloudflare",
        ),
    ],
)
def test_a_failure_has_a_plain_cause(operator, programs, name, line, state, advice):
    programs.behave(fails=line)
    operator.post("/hosting/tunnel", data={"program": name})
    told = reaches(operator, state)
    assert (advice in told["sentence"], told["address"]) == (True, None)
    assert "<b>odd" not in operator.get("/hosting").text


def test_a_program_that_never_connects_is_started_again(operator, programs, monkeypatch):
    monkeypatch.setattr(supervisor, "CONNECT_SECONDS", 0.5)
    programs.behave(held=True)
    operator.post("/hosting/tunnel", data={"program": "cloudflare"})
    assert "no connection" in reaches(operator, "retrying")["sentence"]
    until(lambda: len(programs.starts) > 1)


def test_a_killed_hall_leaves_no_tunnel_even_a_stubborn_one(programs, tmp_path):
    programs.behave(stubborn=True)
    server = Server(tmp_path).start()
    try:
        with httpx2.Client(base_url=server.url, trust_env=False, timeout=60) as client:
            client.get(server.own_link())
            start(client, "ssh")
        assert programs.running
    finally:
        assert server.kill() == ""
    until(lambda: not programs.running)


def test_the_next_evening_takes_one_click_and_has_a_new_address(programs, tmp_path):
    with hall(tmp_path) as client:
        become_operator(client)
        old = start(client, "ssh")
    with hall(tmp_path) as client:
        become_operator(client)
        assert (reaches(client, "off")["address"], programs.running) == (None, [])
        assert start(client) != old
    assert [each["name"] for each in programs.starts] == ["ssh", "ssh"]


def test_a_fixed_address_comes_back_until_it_is_withdrawn(programs, tmp_path):
    with hall(tmp_path) as client:
        become_operator(client)
        address = start(client, "tailscale")
    with hall(tmp_path, Addresses(public=PUBLIC)) as client:
        become_operator(client)
        assert reaches(client, "off")["address"] == PUBLIC
    with hall(tmp_path) as client:
        become_operator(client)
        assert reaches(client, "on")["address"] == address
        client.post("/hosting/withdraw")
    with hall(tmp_path) as client:
        assert not client.app.state.addresses.exposed
    assert len(programs.starts) == 2


def test_a_fixed_address_outlasts_a_drop_but_not_a_change_of_tunnel(operator, programs):
    address = start(operator, "tailscale")
    programs.behave(fails="Tailscale is stopped.")
    programs.drop()
    assert reaches(operator, "retrying")["address"] == address
    assert operator.post("/hosting/tunnel", data={"program": "ssh"}).json()["address"] is None


def test_a_pasted_address_takes_over_and_may_outlast_its_withdrawal(operator, programs, tmp_path):
    start(operator, "tailscale")
    operator.post("/hosting", data={"address": PUBLIC})
    assert (reaches(operator, "off")["address"], programs.running) == (PUBLIC, [])
    assert not (tmp_path / "tunnel.txt").exists()
    operator.post("/hosting/withdraw")
    assert operator.app.state.addresses.exposed


@pytest.mark.parametrize("stored", ["a-b.trycloudflare.com", "1f.lhr.life", "admin.localhost.run"])
def test_a_stored_throwaway_address_is_not_reused(tmp_path, stored):
    (tmp_path / "public-url.txt").write_text(f"https://{stored}\n")
    addresses = Addresses(lan=("192.168.1.20",))
    addresses.recall(tmp_path)
    assert addresses.best("localhost") == "http://192.168.1.20:8765"


@pytest.mark.parametrize("joint", ["\n", " ", ""])
def test_all_that_a_program_printed_may_be_pasted(operator, joint):
    for name in FILES.values():
        host = new_host(name)
        printed = f"{BANNERS[name]}\n{ANNOUNCEMENTS[name].format(host=host, port=8765)}"
        operator.post("/hosting", data={"address": joint.join(printed.splitlines())})
        assert operator.app.state.addresses.public == f"https://{host}"


def test_a_services_own_site_is_never_the_address(operator):
    for pasted in ("https://admin.localhost.run/", "Admin.localhost.run.", "https://api.trycloudflare.com"):
        assert "own site" in operator.post("/hosting", data={"address": pasted}).text, pasted
    assert "several links" in operator.post("/hosting", data={"address": BANNERS["ssh"]}).text
    assert operator.app.state.addresses.public is None
    with pytest.raises(ValueError, match="address of service"):
        from_options("https://admin.localhost.run/", None)
