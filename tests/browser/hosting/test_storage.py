"""Notes in two tabs, and the page of a damaged table."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.tables.test_hall import sql

FORM = {"gm": "on", "player": "link", "build": "human:warrior"}


@pytest.fixture
def tabs(open_page):
    first = open_page()
    address = first.request.post("/games/saga/new", form=FORM).json()["address"].partition("#")[0]
    second = first.context.new_page()
    for tab in (first, second):
        tab.goto(f"{address}/book")
    return first, second, lambda: first.request.get(f"{address}/notes").json()["text"]


def test_a_key_in_the_older_tab_loses_neither_text(tabs, errors):
    older, newer, saved = tabs
    newer.locator("#notes").fill("Snell did it\nThe well is dry")
    expect(newer.locator("#notes-status")).to_have_text("Saved.")
    older.locator("#notes").press("x")
    expect(older.locator("#notes-status")).to_contain_text("both texts were kept")
    assert saved() == older.locator("#notes").input_value() == "Snell did it\nThe well is dry\nx"
    newer.evaluate("dispatchEvent(new Event('focus'))")
    expect(newer.locator("#notes")).to_have_value(saved())
    errors[:] = [error for error in errors if "409" not in error]


def test_notes_that_did_not_arrive_say_so_and_are_sent_again(tabs, errors):
    tab, _, saved = tabs
    tab.route("**/notes", lambda route: route.abort())
    tab.locator("#notes").fill("Snell did it")
    expect(tab.locator("#notes-status")).to_contain_text("Not saved.")
    assert saved() == ""
    tab.unroute("**/notes")
    tab.locator("#notes").press("!")
    expect(tab.locator("#notes-status")).to_have_text("Saved.")
    assert saved() == "Snell did it!"
    errors[:] = [error for error in errors if "ERR_FAILED" not in error]


def test_a_damaged_table_is_repaired_from_its_own_address(open_page, server):
    page = open_page(PHONE)
    address = page.request.post("/games/delve/play").url
    assert page.request.post(f"{address}/evening", data={"words": ""}).ok
    sql(server.data, f"UPDATE moves SET events = x'5b' WHERE table_id = '{address.split('/')[-2]}'")
    page.goto(address)
    expect(page.locator("main")).to_contain_text("move 0 cannot be read")
    expect(page.get_by_role("button", name="Go back to this backup")).to_be_visible()
    page.get_by_role("button", name="Repair and play on").click()
    expect(page).to_have_url(address)
    expect(page.locator("[data-move]").first).to_be_attached()
