"""Opening the hall to the internet with one button, through a stand-in tunnel."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import _QUIET, _SOFTWARE, CHROMIUM, PHONE
from tests.browser.playing import play_now, settle
from tests.server import Server


@pytest.fixture
def browser(browser, tunnel_programs):
    arguments = [*_QUIET, *_SOFTWARE, *tunnel_programs.with_proxy().chromium_arguments]
    with browser.browser_type.launch(executable_path=CHROMIUM, args=arguments) as through_tunnel:
        yield through_tunnel


@pytest.fixture
def server(tmp_path, tunnel_programs):
    server = Server(tmp_path).start()
    yield server
    assert server.kill() == ""


def test_one_button_gives_an_address_that_works_and_is_kept_up(open_page, server, tunnel_programs):
    tunnel_programs.install("cloudflared")
    page, own_link = open_page(), server.own_link()
    page.goto(own_link)
    page.goto("/hosting")
    page.get_by_role("button", name="Open to the internet").click()
    expect(page.locator("#tunnel")).to_contain_text("on the internet through Cloudflare", timeout=30_000)
    address = page.locator(".current .address")
    old = address.inner_text()

    tunnel_programs.drop()
    expect(address).not_to_have_text(old, timeout=30_000)
    phone = open_page(PHONE, path="/me")
    phone.goto(own_link.replace(f"{server.url}/", address.inner_text()))
    play_now(phone, "Samhelin")
    settle(phone)
    assert ".trycloudflare.com/tables/" in phone.url
    phone.close()

    page.get_by_role("button", name="Stop using this address").click()
    expect(page.get_by_role("status")).to_have_text("The hall is not running a tunnel.")
    assert tunnel_programs.running == []


def test_news_of_the_tunnel_does_not_cancel_a_form_that_has_been_sent(open_page, server, tunnel_programs):
    tunnel_programs.install("cloudflared")
    page = open_page()
    page.goto(server.own_link())
    page.goto("/hosting")
    page.get_by_role("button", name="Open to the internet").click()
    expect(page.locator("#tunnel")).to_contain_text("on the internet through Cloudflare", timeout=30_000)
    expect(page.locator(".current .address")).to_be_visible()

    def answer_after_two_polls(route):
        answer = route.fetch(max_redirects=0)
        page.wait_for_timeout(2500)
        route.fulfill(response=answer)

    page.route("**/hosting/withdraw", answer_after_two_polls)
    page.get_by_role("button", name="Stop using this address").click()
    expect(page.get_by_role("status")).to_have_text("The hall is not running a tunnel.")
