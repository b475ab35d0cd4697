"""A personal link, a closed hall and the operator's pages, on a desktop and a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import play_now
from tests.server import Server

PUBLIC = "https://games.test"


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path, "--public-url", PUBLIC).start()
    yield server
    assert server.kill() == ""


def shown_link(page):
    return page.locator("#link").input_value()


def test_a_friend_comes_back_on_a_new_phone_and_is_then_removed(open_page, server, errors):
    operator = open_page(path=server.own_link())
    table = operator.request.post("/games/duel/new", form={"opponent": "link"}).json()["address"]
    operator.goto(table)
    friend = open_page(PHONE, path=shown_link(operator).removeprefix(PUBLIC))
    friend.get_by_label("Your name").fill("Źródło")
    friend.get_by_role("button", name="Sit down").click()
    friend.wait_for_url("**/1")
    seat = friend.url
    friend.locator("#open-settings").click()
    with friend.expect_response("**/settings"):
        friend.get_by_role("button", name="Dark").click()
    friend.locator("#settings").get_by_role("link", name="Your personal link").click()
    friend.get_by_role("button", name="Show my link").click()
    link = shown_link(friend)

    phone = open_page(PHONE)
    expect(phone.get_by_role("heading")).to_have_text("This hall is for invited friends")
    assert "403" in errors.pop()
    phone.get_by_role("textbox").fill(link)
    phone.get_by_role("button", name="Open").click()
    phone.get_by_role("button", name="Continue as Źródło").click()
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    play_now(phone, "Samhelin")
    phone.goto(seat)

    operator.locator("#invitation").get_by_role("button", name="Close").click()
    operator.locator("#open-settings").click()
    operator.get_by_role("link", name="People", exact=True).click()
    card = operator.locator("article", has_text="Źródło")
    expect(card).to_contain_text("Tables: 2")
    card.locator("summary", has_text="Remove").click()
    card.get_by_role("button", name="Remove").click()
    expect(card).to_have_count(0)
    expect(phone.locator("#offline")).to_contain_text("no seat at that table")
