"""From the open hall to a link that works in another town, through a stand-in tunnel on loopback."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import _QUIET, _SOFTWARE, CHROMIUM, PHONE
from tests.browser.playing import invite
from tests.server import Server
from tests.tunnel_programs import until


@pytest.fixture
def programs(tunnel_programs):
    return tunnel_programs.with_proxy()


@pytest.fixture
def server(programs, tmp_path):
    server = Server(tmp_path).start()
    yield server
    assert server.kill() == ""


@pytest.fixture
def browser(browser, programs):
    arguments = [*_QUIET, *_SOFTWARE, *programs.chromium_arguments]
    with browser.browser_type.launch(executable_path=CHROMIUM, args=arguments) as named:
        yield named


def test_four_clicks_copy_a_link_that_seats_a_friend_from_elsewhere(open_page, server, programs):
    programs.install("cloudflared").behave(held=True)
    host = open_page(permissions=["clipboard-read", "clipboard-write"])
    host.goto(server.own_link())
    game = host.locator("article", has_text="Wayfarers")
    game.get_by_text("Play with friends").click()
    game.get_by_role("button", name="2", exact=True).first.click()
    host.get_by_role("button", name="Open to the internet").click()
    expect(host.get_by_role("progressbar")).to_be_visible()
    until(lambda: programs.running)
    programs.go_on()
    expect(host.locator("#invitation svg.qr")).to_be_visible()
    host.get_by_role("button", name="Copy the link").click()
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    copied = host.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"https://[\w-]+\.trycloudflare\.com/join/[\w-]+", copied)

    assert invite(host, open_page(PHONE, path="/me"), "Źródło") == copied
    expect(host.locator("#around-seats .present")).to_have_count(2)


def test_the_dialog_says_what_to_do_when_no_tunnel_opens(open_page, server, programs):
    host = open_page()
    host.goto(server.own_link())
    host.locator("article", has_text="Samhelin").get_by_role("button", name="Play with friends").click()
    start, manual = host.locator("#tunnel-start"), host.get_by_role("link", name="Invite over the internet")
    expect(manual).to_be_visible()
    expect(start).to_be_hidden()

    programs.install("cloudflared").behave(fails="no route to host")
    host.keyboard.press("Escape")
    host.locator("#company .invite").click()
    expect(manual).to_be_hidden()
    start.click()
    expect(manual).to_be_visible()
    expect(host.locator("#tunnel-state")).not_to_be_empty()
