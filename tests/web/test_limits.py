import logging
import re
import secrets
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import pytest
from starlette.testclient import WebSocketDenialResponse

from dicehall.catalog import manifest, manifests
from dicehall.tables.limits import Limits
from dicehall.web.logs import RedactingFormatter
from dicehall.web.middleware import throttle
from tests.web.halls import become_operator, guest, hall, play

FILE = "/static/die.svg"
BURST = throttle.BURST_SECONDS


@pytest.fixture(autouse=True)
def counter(monkeypatch):
    """It stands still, so that no test depends on speed."""
    now = [0.0]
    monkeypatch.setattr(throttle, "monotonic", lambda: now[0])
    return now


def test_the_manual_gives_every_limit():
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", manual, re.MULTILINE)
    assert {name: int(number.replace(",", "")) for name, number in rows} == asdict(Limits())


def test_each_kind_of_body_has_its_own_limit(tmp_path):
    sizes = {"/hosting": 2**10, "/api/tables": 2**20, "/games/duel/new": 2**20, "/restore": 2 * 2**20}
    with hall(tmp_path, body_kb=1, upload_mb=1, restore_mb=2) as client:
        for path, size in sizes.items():
            assert client.post(path, content=b" " * size).status_code != 413, path
            assert client.post(path, content=b" " * (size + 1)).json()["error"] == "body-too-large", path


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/api/tables", "application/json"), ("/games/duel/new", "application/x-www-form-urlencoded")],
)
def test_a_body_that_declares_no_length_is_counted(tmp_path, path, kind):
    with hall(tmp_path, upload_mb=1) as client:
        answer = client.post(path, content=iter([b"a=b&" * 2**19]), headers={"Content-Type": kind})
    assert (answer.status_code, "the limit is 1 MB" in answer.json()["detail"]) == (413, True)


def test_a_noisy_visitor_is_slowed_alone_and_only_for_a_moment(tmp_path, counter):
    with hall(tmp_path, requests=1) as client:
        answers = [client.get(FILE, headers=guest(1)) for _ in range(BURST + 1)]
        assert [answer.status_code for answer in answers] == [200] * BURST + [429]
        assert answers[-1].headers["Retry-After"] == "1"
        assert client.get(FILE, headers=guest(2)).is_success
        assert client.get(FILE).is_success
        counter[0] += 1
        assert client.get(FILE, headers=guest(1)).is_success


def test_inventing_cookies_locks_out_neither_players_nor_the_operator(tmp_path):
    with hall(tmp_path) as client:
        become_operator(client)
        operator = client.cookies
    with hall(tmp_path, newcomers=1) as client:
        statuses = [client.get(FILE, headers=guest(number)).status_code for number in range(BURST + 1)]
        assert statuses == [200] * BURST + [429]
        assert client.get(FILE, headers=guest(0)).is_success
        client.cookies = operator
        assert client.get("/hosting").is_success


def test_only_so_many_visitors_are_remembered(monkeypatch):
    monkeypatch.setattr(throttle, "MAX_TRACKED", 2)
    allowances = throttle.Allowances()
    for name in (1, 2, 1, 3):
        allowances.spend(name, 1)
    assert list(allowances) == [1, 3]


def test_sockets_are_limited_for_each_and_in_all_but_the_operator_gets_in(tmp_path):
    with hall(tmp_path, sockets=2, sockets_each=1) as client, ExitStack() as held:
        tables = [play(client, headers=guest(number)) for number in range(3)]

        def connect(number):
            return client.websocket_connect(f"ws://localhost{tables[number]}/live", headers=guest(number))

        def refused(number):
            with pytest.raises(WebSocketDenialResponse) as denial, connect(number):
                pass
            return denial.value.status_code, denial.value.json()["error"]

        held.enter_context(connect(0)).receive_json()
        assert refused(0) == (429, "too-many-sockets")
        with connect(1) as socket:
            socket.receive_json()
            assert refused(2) == (429, "too-many-sockets")
            client.get(f"/host/{client.app.state.hall.host_key}", headers=guest(2), follow_redirects=False)
            with connect(2) as operators:
                assert "regions" in operators.receive_json()
        assert "regions" in held.enter_context(connect(1)).receive_json()


def test_messages_past_the_rate_are_refused_and_the_socket_stays_open(tmp_path, counter):
    def too_many(socket):
        socket.send_text("nonsense")
        while "refused" not in (message := socket.receive_json()):
            pass
        return "too many messages" in message["refused"]

    with hall(tmp_path, messages=1) as client:
        live = f"ws://localhost{play(client)}/live"
        with client.websocket_connect(live) as socket:
            assert [too_many(socket) for _ in range(BURST + 1)] == [False] * BURST + [True]
            counter[0] += 1
            assert not too_many(socket)


@pytest.mark.parametrize("game", manifests())
def test_content_cannot_name_a_file(client, tmp_path, game):
    sample = next((manifest(game).folder / "content").glob("*.yaml"))
    (copy := tmp_path / "mine.yaml").write_bytes(sample.read_bytes())
    for name in (copy, copy.with_suffix(""), copy.as_uri(), f"../content/{sample.stem}", {"path": str(copy)}):
        content = name if isinstance(name, dict) else str(name)
        answer = client.post("/api/tables", json={"game": game, "options": {"content": content}})
        assert answer.status_code == 422, name


def test_a_static_path_cannot_leave_its_folder(client, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("secret")
    for folder in ("/static", "/games/duel/static"):
        for path in ("%2e%2e/__init__.py", "..%2f__init__.py", "..%5c__init__.py", secret, "%00", "a" * 5000):
            assert client.get(f"{folder}/{path}").status_code == 404, path


def test_no_path_is_passed_on_as_a_referrer(client):
    assert client.get("/join/key").headers["Referrer-Policy"] == "strict-origin"


def test_keys_are_blanked_out_of_lines_and_tracebacks():
    seat, host = "k3Vq_x9-Lm2PzR7tYw0aBc5dEf8gHj1N", "Zx4_b7-Qw1Er9Ty2Ui5OpA"
    assert (len(seat), len(host)) == (len(secrets.token_urlsafe(24)), len(secrets.token_urlsafe(16)))
    try:
        raise KeyError(f"RequestValidationError in wrap_app_handling_exceptions: {seat}")
    except KeyError:
        record = logging.LogRecord("", logging.ERROR, "", 0, "GET %s", (f"/host/{host}",), sys.exc_info())
    lines = RedactingFormatter().format(record).splitlines()
    assert lines[0] == "GET /host/[key]"
    assert lines[-1] == "KeyError: 'RequestValidationError in wrap_app_handling_exceptions: [key]'"
