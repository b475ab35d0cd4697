"""A group that lives apart, from the first invitation to the next evening at a new address."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.hosting.test_tunnel import browser as browser
from tests.browser.playing import click, invite, settle
from tests.browser.test_workshop import idle
from tests.push_service import PushService
from tests.server import Server


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def server(tmp_path, tunnel_programs, service, monkeypatch):
    tunnel_programs.install("cloudflared")
    for name, value in service.environment.items():
        monkeypatch.setenv(name, value)
    server = Server(tmp_path, "--limit", "call-seconds=1").start()
    yield server
    assert server.kill() == ""


def origin(link):
    return f"https://{urlsplit(link).netloc}"


def path(link):
    return urlsplit(link).path


def switch_notifications_on(page):
    page.locator("#open-company").click()
    with page.expect_response("**/notifications/subscribe") as subscribed:
        page.get_by_label("notify").check()
    assert subscribed.value.ok


def call_to(phone, wanted):
    while wanted not in (message := phone.next())["url"]:
        pass
    return message


def test_friends_are_invited_called_and_come_back_at_a_new_address(open_page, server, service, errors):
    operator = open_page(path=server.own_link())
    ann, bob = open_page(PHONE), open_page(PHONE, locale="en-GB")
    phones = {ann: service.phone(), bob: service.phone()}
    for page, phone in phones.items():
        phone.install(page.context)

    # Two clicks give a link that works in another town.
    operator.locator("article", has_text="Samhelin").get_by_role("button", name="Play with friends").click()
    operator.locator("#tunnel-start").click()
    expect(operator.locator("#link")).to_contain_text(".trycloudflare.com/join/", timeout=30_000)
    old = origin(invite(operator, ann, "Ann"))
    duel, anns_seats = operator.url, [path(ann.url)]
    switch_notifications_on(ann)
    ann.goto(f"{old}/workshop")
    ann.locator("form:has([name=format][value*=dungeon]):has([name=start][value=blank]) button").click()
    idle(ann)
    anns_file = path(ann.url)

    operator.goto("/")
    game = operator.locator("article", has_text="Wayfarers")
    game.get_by_text("game master").last.click()
    game.get_by_role("button", name="2", exact=True).click()
    link = invite(operator, bob, "Bob")
    switch_notifications_on(bob)
    ann.goto(link)
    ann.get_by_role("button", name="Sit down").click()
    settle(ann)
    anns_seats.append(path(ann.url))
    seats = {ann: anns_seats, bob: [path(bob.url)]}
    for page in phones:
        page.close()

    click(operator, "#ruling [data-move]")
    assert call_to(phones[bob], old + seats[bob][0])["title"] == "Your turn"
    operator.goto(duel)
    operator.get_by_role("button", name="Arrange for me").click()
    click(operator, "#handout [data-command]")
    assert call_to(phones[ann], old + anns_seats[0])["title"] == "Your turn"

    operator.goto("about:blank")
    assert server.kill() == ""
    operator.goto(server.start(server.port).own_link())
    operator.goto("/hosting")
    operator.get_by_role("button", name="Open to the internet").click()
    new = origin(operator.locator(".current .address").inner_text())
    assert new != old

    for gone, name in ((ann, "Ann"), (bob, "Bob")):
        back = gone.context.new_page()
        back.goto(call_to(phones[gone], f"{new}/me/")["url"])
        back.get_by_role("button", name=f"Continue as {name}").click()
        for seat in seats[gone]:
            assert back.goto(new + seat).ok
            settle(back)
        assert back.goto(new + anns_file).status == (200 if name == "Ann" else 404)
    assert "404" in errors.pop()

    stranger = open_page(PHONE, path=f"{new}/me")
    for place in ("/", "/workshop", "/lab", "/admin", anns_file, *anns_seats, *seats[bob]):
        assert stranger.goto(new + place).status == 403
        assert "403" in errors.pop()
        assert "Ann" not in stranger.locator("body").inner_text()
