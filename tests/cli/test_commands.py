import json
import os
import signal
import socket
import subprocess
import sys

import httpx2
import pytest
from typer.testing import CliRunner

from dicehall.cli import app
from dicehall.lab.simulation import Trial, simulate
from dicehall.web import server
from tests.games.delve.cases import CASES
from tests.server import Server

CRYPT = CASES / "flooded-crypt.yaml"


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.fixture
def faulty(tmp_path):
    path = tmp_path / "faulty.yaml"
    path.write_text(CRYPT.read_text().replace("[stairs, hall]", "[stairs, hal]").replace("relic", "relik"))
    return path


def test_check_passes_a_good_file(tmp_path):
    (good := tmp_path / "good.yaml").write_text(CRYPT.read_text().replace("lock: brass", "lock: iron"))
    result = run("check", good, "--json")
    expected = {"ok": True, "problems": [], "warnings": [], "title": "The Flooded Crypt", "rooms": 5}
    assert (result.exit_code, json.loads(result.stdout)) == (0, expected)


def test_check_names_file_line_and_remedy(faulty):
    result = run("check", faulty)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"{faulty}:23: room `hal` does not exist; did you mean `hall`?" in result.stderr.splitlines()
    report = json.loads(run("check", faulty, "--json").stdout)
    assert (report["ok"], [problem["line"] for problem in report["problems"]]) == (False, [21, 23])


def test_a_title_that_the_console_cannot_show_is_no_crash(tmp_path):
    path = tmp_path / "Склеп.yaml"
    path.write_text(CRYPT.read_text().replace("The Flooded Crypt", "Склеп"), encoding="utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "cp437"}
    done = subprocess.run(
        [sys.executable, "-m", "dicehall", "check", path], env=environment, capture_output=True
    )
    (warning,) = done.stderr.splitlines()
    assert (done.returncode, b"there is no key `brass`" in warning) == (0, True)


def test_sim_counts_the_same_on_any_number_of_workers():
    arguments = [
        "sim",
        "delve",
        "--games",
        60,
        "--seed",
        3,
        "--content",
        CRYPT,
        "--party",
        "sage:healer=3",
        "--json",
    ]
    one, two = (json.loads(run(*arguments, "--workers", workers).stdout) for workers in (1, 2))
    assert one == two
    assert (one["games"], one["finished"], one["draws"]) == (60, 60, 0)
    assert 10 < one["wins"][0] < 50


def test_sim_counts_a_party_of_several_bots_once():
    assert json.loads(run("sim", "delve", "--games", 5, "--bots", "normal,normal,normal", "--json").stdout)[
        "wins"
    ] == [5]


def test_rival_bots_swap_seats(with_bluff):
    tally = simulate(Trial("bluff", ["random", "random"], seed=1), 600)
    assert tally.wins[0] + tally.wins[1] + tally.draws == tally.finished == 600
    assert abs(tally.wins[0] - tally.wins[1]) < 60 < tally.draws


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "nowhere.yaml"], "no such file"),
        (["check", CASES], "cannot be read"),
        (["check", CASES / "values.tsv"], "values.tsv:1:"),
        (["sim", "dwelve"], "did you mean `delve`?"),
        (["sim", "delve", "--bots", "clever"], "no bot `clever`"),
        (["sim", "delve", "--bots", ","], "at least one bot"),
        (["sim", "delve", "--games", 0], "--games"),
        (["sim", "delve", "--content", "nowhere.yaml"], "no such file"),
        (["sim", "delve", "--content", "thornwod"], "did you mean `thornwood`?"),
        (["sim", "delve", "--party", "brute:fencng,grace,nobility"], "did you mean `fencing`?"),
        (["sim", "delve", "--party", "brute:pet,grace,nobility"], "Rogue’s skill"),
        (["sim", "delve", "--party", "brute:fencing=3"], "only one level"),
        (["serve", "--port", 0, "--no-browser", "--data", CRYPT], "cannot be saved"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_data_folder_may_start_with_a_tilde(monkeypatch, tmp_path):
    folders = []
    monkeypatch.setattr(server, "serve", lambda folder, *rest, **named: folders.append(folder))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert (run("serve", "--data=~/games").exit_code, folders) == (0, [tmp_path / "games"])


def test_a_busy_port_moves_on_unless_it_was_asked_for(monkeypatch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "FIRST_PORT", port)
        with server.listen(None) as listener:
            assert port < listener.getsockname()[1] < port + server.PORTS_TRIED
        result = run("serve", "--port", port, "--no-browser", "--data", tmp_path)
    assert (result.exit_code, f"port {port} cannot be used" in result.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT for another process")
def test_ctrl_c_closes_the_hall_quietly(tmp_path):
    hall = Server(tmp_path).start()
    try:
        assert httpx2.post(
            f"{hall.url}/api/tables", json={"game": "delve", "seats": ["bot:normal"]}
        ).is_success
        hall.process.send_signal(signal.SIGINT)
        assert hall.process.wait(30) == 0
    finally:
        assert hall.kill() == ""
