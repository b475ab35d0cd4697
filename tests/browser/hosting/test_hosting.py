"""A host's own set-up, in a browser: the tunnel page, and nginx as the manual gives it."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import _QUIET, CHROMIUM
from tests.browser.playing import begin, click, play_now, set_seed, settle
from tests.server import Server

MANUAL = (Path(__file__).parents[3] / "docs/hosting.md").read_text(encoding="utf-8")
NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log access.log;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    server {{ listen 127.0.0.1:{port}; {location} }}
}}
"""


@pytest.fixture
def server(tmp_path):
    """Of its own, because its address is changed."""
    server = Server(tmp_path).start()
    yield server
    assert server.kill() == ""


@pytest.fixture(scope="module")
def browser(browser):
    """One in which every name leads to loopback. Under a name, plain http is not a secure context."""
    arguments = [*_QUIET, "--no-proxy-server", "--host-resolver-rules=MAP * 127.0.0.1"]
    with browser.browser_type.launch(executable_path=CHROMIUM, args=arguments) as named:
        yield named


def test_the_operator_sets_an_address_and_copies_over_plain_http(open_page, server):
    page, own_link = open_page(), server.own_link()
    page.goto(own_link)
    page.goto("/hosting")
    page.get_by_label("Tailscale").check()
    expect(page.get_by_role("textbox", name="The command")).to_have_value(f"tailscale funnel {server.port}")
    public = f"http://games.test:{server.port}"
    page.locator("[name=address]").fill(public)
    page.get_by_role("button", name="Use this address").click()
    expect(page.locator(".qr")).to_be_visible()

    for address, secure in ((server.url, True), (public, False)):
        page.goto(own_link.replace(server.url, address))
        page.goto(f"{address}/hosting")
        assert page.evaluate("isSecureContext") is secure
        tunnel = "ssh" if secure else "cloudflare"
        page.locator(f"[value={tunnel}]").check()
        field = f"command-{tunnel}"
        page.locator(f"[data-copy={field}]").click()
        expect(page.locator(f"[data-copy={field}]")).to_have_text("Copied")
        page.locator("[name=address]").press("ControlOrMeta+V")
        expect(page.locator("[name=address]")).to_have_value(page.locator(f"#{field}").input_value())


class TestBehindNginx:
    @pytest.fixture
    def server(self, tmp_path):
        nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
        if nginx is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs nginx.")
        command, location = re.search(r"```sh\n(.*?)```.*?```nginx\n(.*?)```", MANUAL, re.DOTALL).groups()
        with socket.create_server(("127.0.0.1", 0)) as reserved:
            port = reserved.getsockname()[1]
            public = f"http://games.test:{port}"
            command = command.replace("https://games.example.org", public).replace("8765", "0")
            server = Server(tmp_path / "Силач Źródło Šperhák", *shlex.split(command)[1:]).start()
        location = location.replace("8765", str(server.port))
        (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, location=location))
        proxy = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"])
        while proxy.poll() is None and not (tmp_path / "nginx.pid").exists():  # Written once it listens.
            time.sleep(0.02)
        server.public = f"{public}/dicehall/"
        yield server
        proxy.terminate()
        proxy.wait(30)
        assert server.kill() == ""

    def test_a_game_is_played_under_a_sub_path(self, open_page, server, tmp_path):
        page = open_page(path="/dicehall/me")
        page.goto(f"{server.public}host/{server.own_link().rpartition('/')[2]}")
        page.get_by_role("link", name="Choose a dungeon and heroes").click()
        set_seed(page, 1)
        begin(page)
        click(page, "#map .door[data-move]")
        expect(page.locator(".scene h2")).to_have_text("Cellar steps")
        click(page, "#give-up summary")
        page.get_by_role("button", name="Yes, give up").click()
        expect(page.locator("#ending")).to_be_visible()
        assert page.url.startswith(f"{server.public}tables/")
        page.goto(server.public)
        play_now(page, "Samhelin")
        settle(page)
        assert [cookie["path"] for cookie in page.context.cookies(server.public)] == ["/dicehall"]
        # Only what strays outside the sub-path is logged.
        assert (tmp_path / "access.log").read_text() == ""
