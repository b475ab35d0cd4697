"""The dungeon editor's "Wins" keeps to its time, and never keeps the hall from stopping."""

import json
import signal
import socket
import sys
from itertools import count

import httpx2
import pytest

import dicehall
from dicehall.games.delve.odds.best_play import simulated
from dicehall.web.deps import COOKIE
from dicehall.workshop import editing
from tests.server import Server

EDITOR = editing.EditorRef("delve", "dicehall/dungeon/1", "en", "")


def corridor(rooms):
    """Bots take minutes to walk it and back."""
    plan = {f"r{n}": {"at": [n, 0]} for n in range(rooms)}
    plan[f"r{rooms - 1}"]["treasure"] = {"kind": "hoard"}
    passages = [[f"r{n}", f"r{n + 1}"] for n in range(rooms - 1)]
    return json.dumps(
        {"format": EDITOR.format, "title": "Long", "entrance": "r0", "rooms": plan, "passages": passages}
    )


def after_checks(number):
    checks = count()
    return lambda: next(checks) >= number


def test_an_estimate_that_is_cut_short_counts_only_finished_games():
    start = dicehall.load("delve").new(dicehall.Dice(0))
    estimate = simulated(start, 200, after_checks(300))
    assert 0 < estimate.sample < 200
    assert estimate == simulated(start, estimate.sample)


@pytest.mark.parametrize(
    ("checks", "said", "has_figure"),
    [(1, "could not finish even one game", False), (100, "only a rough estimate", True)],
)
def test_the_editor_says_when_time_ran_out(monkeypatch, checks, said, has_figure):
    monkeypatch.setattr(editing, "deadline", after_checks)
    shown = editing.slow_regions(EDITOR, corridor(3), {}, checks)["chance"]
    assert said in shown
    assert ("Wins" in shown) == ("≈" in shown) == has_figure


def test_an_estimate_with_time_enough_has_no_such_label():
    assert "rough" not in editing.slow_regions(EDITOR, corridor(2), {}, 3600)["chance"]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process there.")
def test_endless_estimates_hold_up_neither_a_hint_nor_ctrl_c(tmp_path):
    server = Server(tmp_path, "--limit", "estimate_seconds=3600", "--limit", "work_seconds=3600").start()
    try:
        with httpx2.Client(base_url=server.url, timeout=120, trust_env=False) as browser:
            file = browser.post("/workshop/upload?name=long.json", content=corridor(2000)).json()["address"]
            request = (
                f"POST {file}/slow HTTP/1.1\r\nHost: localhost\r\n"
                f"Cookie: {COOKIE}={browser.cookies[COOKIE]}\r\n"
                "Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}"
            )
            asking = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(4)]
            for each in asking:
                each.sendall(request.encode())
            page = browser.post("/games/delve/play").headers["location"]
            assert browser.post(f"{page}/hint", json={}).is_success
        asking.pop(0).close()
        server.process.send_signal(signal.SIGINT)
        for each in asking:
            with each:
                assert each.recv(100).startswith(b"HTTP/1.1 503")
        # A worker that lived on would hold the pipe open.
        assert server.process.communicate(timeout=120)[1] == ""
    finally:
        server.process.kill()
