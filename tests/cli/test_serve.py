import re
import subprocess
import sys
from importlib.metadata import version

import pytest
import uvicorn

from dicehall.web import lan, server
from dicehall.web.qr_code import qr_text
from tests.cli.test_commands import run


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs the command until it would serve. It notes what it was to bind, and binds loopback."""
    bound, listen = [], server.listen
    monkeypatch.setattr(server, "listen", lambda port, host: bound.append(host) or listen(port))
    monkeypatch.setattr(lan, "lan_addresses", lambda: ("192.168.1.20", "10.0.0.5"))
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    return lambda *flags: (run("serve", "--no-browser", "--port", 0, "--data", tmp_path, *flags), bound)


def test_a_public_address_alone_leaves_the_hall_on_loopback(serve):
    result, bound = serve("--public-url", "https://games.test/hall")
    assert (bound, "Invitations use https://games.test/hall/" in result.stdout) == (["127.0.0.1"], True)
    assert re.search(r"http://127.0.0.1:\d+/hall/host/", result.stdout)


def test_lan_prints_the_address_and_its_qr_code(serve):
    result, bound = serve("--lan", "--root-path", "/hall")
    link = re.search(r"http://192.168.1.20:\d+/hall/", result.stdout)[0]
    assert re.sub(r"\x1b\[[\d;]+m", "", qr_text(link)) in result.stdout
    assert (bound, "try http://10.0.0.5:" in result.stdout) == (["0.0.0.0"], True)


def test_lan_with_no_network_says_so(serve, monkeypatch):
    monkeypatch.setattr(lan, "lan_addresses", tuple)
    result, bound = serve("--lan")
    assert (bound, "on no network" in result.stderr) == (["127.0.0.1"], True)


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        *(
            (["--public-url", url], "should look like https://")
            for url in (
                "",
                "games.test",
                "ftp://a.test",
                "https://a.test:99999",
                "https://a.test/?b",
                "http://[",
            )
        ),
        *((["--root-path", root], "like /dicehall") for root in ("/a b", "//a", "/../a", "/a?b", "/зал")),
        (["--public-url", "https://a.test/b", "--root-path", "/c"], "make them the same"),
        *((["--limit", limit], "NAME=NUMBER") for limit in ("text", "text=0", "text=-1", "text=many")),
        (["--limit", "sokets=5"], "sockets"),
    ],
)
def test_a_bad_value_is_explained(serve, flags, advice):
    result, bound = serve(*flags)
    assert (result.exit_code, advice in result.stderr, bound) == (2, True, [])


def test_the_version_is_printed_and_no_hall_opens():
    shown = subprocess.run(
        [sys.executable, "-m", "dicehall", "--version"], capture_output=True, text=True, timeout=60
    )
    assert (shown.returncode, shown.stdout) == (0, f"dicehall {version('dicehall')}\n")
