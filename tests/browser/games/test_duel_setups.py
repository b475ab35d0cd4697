"""The ten-minute duel, the named set-ups, and exchanging runes all at once."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.games.test_duel import hand_out
from tests.browser.playing import begin, click, pause, play_now, set_seed


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag_by_finger(page, thing, place):
    touch = page.context.new_cdp_session(page).send
    for kind, points in (("Start", [middle(thing)]), ("Move", [middle(place)]), ("End", [])):
        touch("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_play_now_opens_the_short_duel(open_page):
    page = open_page(PHONE)
    play_now(page, "The Library of Samhelin")
    expect(page.locator("#handout")).to_contain_text("you gain 1 each turn")
    expect(page.locator("#board polygon[id^=field-]")).to_have_count(27)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_a_setup_fills_in_the_form_and_runes_are_exchanged_in_one_move(open_page, viewport):
    page = open_page(viewport)
    page.get_by_role("link", name="Choose an opponent and a board").click()
    page.get_by_text("A duel of Masters").click()
    expect(page.locator("[name=beast_sleeps]")).to_have_value("15")
    page.get_by_text("A ten-minute duel").click()
    expect(page.locator("[name=income]")).to_be_checked()
    set_seed(page, 1)
    begin(page)
    hand_out(page)
    for selector in ("text=Finish moving, and act", "text=Go on to exchange or dismiss", "#open-exchange"):
        click(page, selector)
    master, odo, linnet = (page.locator(f"[data-mage='{mage}']") for mage in range(3))
    if viewport is PHONE:
        drag_by_finger(page, odo.locator(".rune").first, master.locator(".taker"))
    else:
        odo.locator(".rune").first.drag_to(master.locator(".taker"))
    expect(master.locator(".rune")).to_have_count(8)
    for button in (linnet.locator(".rune").first, linnet.locator(".rune").last, master.locator(".taker")):
        pause(page)
        button.press("Enter")
    expect(master.locator(".rune")).to_have_count(10)
    expect(page.locator("#member-0 .stone")).to_have_count(7)
    click(page, "[data-send-gifts]")
    for mage, count in enumerate((10, 3, 2)):
        expect(page.locator(f"#member-{mage} .stone")).to_have_count(count)
    click(page, "#open-exchange")
    expect(page.locator("[data-send-gifts]")).to_be_disabled()
    expect(master.locator(".rune")).to_have_count(10)
