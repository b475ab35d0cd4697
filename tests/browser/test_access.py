"""Any player: axe in both themes, a phone, the keyboard alone, and what a screen reader is told."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.games.test_duel import set_up
from tests.browser.playing import click, pause, settle
from tests.browser.screens import LONG_TOURS, SHORT_TOURS, follow, learn

AXE = Axe()
WIDER_THAN_THE_SCREEN = "document.documentElement.scrollWidth > innerWidth"
NEXT_KEY = """selector => {
    const [held, wanted] = [document.activeElement, [...document.querySelectorAll(selector)]];
    if (wanted.includes(held)) return "Enter";
    const last = wanted.findLast((each) => each.tabIndex >= 0 && each.checkVisibility());
    const behind = last && held.compareDocumentPosition(last) & Node.DOCUMENT_POSITION_PRECEDING;
    return behind ? "Shift+Tab" : "Tab";
}"""
CHOICES_SHOWN = 250
RING_MS = 260
"""It looks for its mark every 120 ms."""


def findings(page, **options):
    found = AXE.run(page, options={"resultTypes": ["violations"], "preload": False, **options}).response[
        "violations"
    ]
    return [
        (each["id"], node["target"][0], node["failureSummary"][-160:])
        for each in found
        if each["impact"] in ("serious", "critical")
        for node in each["nodes"][:2]
    ]


@pytest.mark.parametrize(
    "tour", [*SHORT_TOURS, *(pytest.param(tour, marks=pytest.mark.slow) for tour in LONG_TOURS)]
)
def test_every_screen_passes_axe_in_both_themes_and_fits_a_phone(open_page, errors, tour):
    page, faults = open_page(color_scheme="dark"), {}
    for screen in tour(page):
        faults[screen, "dark"] = findings(page)
        page.emulate_media(color_scheme="light")  # Only the colours differ.
        faults[screen, "light"] = findings(page, runOnly=["color-contrast", "link-in-text-block"])
        page.set_viewport_size(PHONE)
        faults[screen, "phone"] = page.evaluate(WIDER_THAN_THE_SCREEN)
        page.set_viewport_size(DESKTOP)
        page.emulate_media(color_scheme="dark")
    errors[:] = [error for error in errors if not (tour.__name__ == "hall" and "404" in error)]
    assert not (found := {key: each for key, each in faults.items() if each}), "\n".join(
        map(str, found.items())
    )


def test_a_chosen_theme_outlasts_a_reload_and_overrules_the_system(open_page):
    page = open_page(color_scheme="dark")
    dark = page.evaluate("getComputedStyle(document.body).color")
    page.locator("#open-settings").click()
    page.locator("[name=theme][value=light]").click()
    page.reload()
    expect(page.locator("body")).not_to_have_css("color", dark)


def key_to(page, selector):
    """Tab until it has the focus, and press it. Nothing here uses the mouse."""
    for _ in range(CHOICES_SHOWN):
        if (key := page.evaluate(NEXT_KEY, selector)) == "Enter":
            pause(page)
        page.keyboard.press(key)
        if key == "Enter":
            settle(page)
            return
    pytest.fail(f"Tab does not reach {selector}")


def focus_is_held(page):
    return page.evaluate(
        "document.activeElement !== document.body && document.activeElement.checkVisibility()"
    )


@pytest.mark.slow
def test_a_delve_is_finished_by_keyboard(open_page):
    page = open_page()
    key_to(page, "form[action$='/delve/play'] button")
    for _ in range(80):
        if page.locator(".ending").count():
            break
        move = page.request.post(f"{page.url}/hint").json()["move"]
        if not page.locator(
            f"[data-move='{move}'][tabindex]:visible, button[data-move='{move}']:visible"
        ).count():
            key_to(page, f"details:has([data-move='{move}']) > summary")
        key_to(page, f"[data-move='{move}']")
        assert focus_is_held(page)
    expect(page.locator(".ending :focus")).to_have_count(1)


def test_a_duel_is_finished_by_keyboard(open_page):
    page = open_page()
    set_up(page, "Easy bot", 441, master_life=2, apprentice_life=1, beast_wakes=2)
    key_to(page, "#begin")
    key_to(page, "#arrange")
    key_to(page, "#ready")
    key_to(page, ".sheet:not([hidden]) .walks > summary")
    key_to(page, ".walks [data-move]")
    for _ in range(150):
        expect(page.locator(".call.yours, .ending").first).to_be_visible()
        settle(page)
        if page.locator(".ending").count():
            break
        key_to(
            page,
            "#closers .primary" if page.locator("#closers .primary").count() else ".question [data-move]",
        )
    expect(page.locator("#log")).to_contain_text("Scleroticus goes to")
    expect(page.locator(".ending :focus")).to_have_count(1)


def test_a_spell_is_composed_and_answered_by_keyboard(open_page):
    learn(page := open_page(), "duel")
    follow(page, 10)
    for control in ("[data-rune=attack]", "[data-rune=fire]"):
        key_to(page, f"#sheet-0 {control}")
    if page.locator(".spell:visible summary").count():
        key_to(page, ".spell summary")
    key_to(page, ".spell [data-on-field='44']")
    key_to(page, "#closers .primary")
    expect(page.locator(".question")).to_be_visible()
    key_to(page, f".question [data-move='{page.locator('#guide-move').get_attribute('data-move')}']")
    expect(page.locator("#log")).to_contain_text("A Defence spares Scleroticus")
    expect(page.locator("#guide")).to_contain_text("the dice are real")


def test_a_day_of_wayfarers_is_played_by_keyboard(open_page):
    page = open_page()
    key_to(page, "form[action$='/saga/learn'] button")
    for control in ("[data-open$='-reeve']", ".desk .topic", ".desk .lead .primary", ".desk .shut"):
        key_to(page, control)
    for control in (
        "#tracker [data-command]",
        ".course-call button",
        ".scene .deed.primary",
        ".pastimes .deed",
    ):
        key_to(page, control)
        assert focus_is_held(page)
    key_to(page, "#room-1_1")
    expect(page.locator(".foe[data-move]").first).to_be_visible()
    key_to(page, ".foe[data-move]:first-of-type")
    key_to(page, "#guide[data-over] #leave-guide")
    key_to(page, "#room-0_1")
    key_to(page, ".pastimes .deed:has([href$='#sun'])")
    expect(page.locator("#log")).to_contain_text("The fight is won")
    sleep_or_fight = ".pastimes .deed:has([href$='#sleep']), .turn .deed[data-move]"
    while "Day 2" not in page.locator(".clock").inner_text():  # The dice are real now, and may wake them.
        expect(page.locator(sleep_or_fight).first).to_be_visible()
        key_to(page, sleep_or_fight)
    expect(page.locator("#log")).to_contain_text("The party sleeps")


def test_each_event_is_announced_once_and_not_again_after_a_reload(open_page):
    learn(page := open_page(), "delve")
    follow(page, 3)
    said = page.locator("#announcer p").all_inner_texts()
    assert sum("Wren loses a life" in line for line in said) == 1
    page.reload()
    settle(page)
    expect(page.locator("#log")).to_contain_text("Wren loses a life")
    expect(page.locator("#announcer p")).to_have_count(0)


@pytest.mark.parametrize(
    "game", ["delve", *(pytest.param(id, marks=pytest.mark.slow) for id in ("duel", "saga"))]
)
def test_a_finger_that_follows_the_ring_finishes_the_guide(open_page, game):
    learn(page := open_page(PHONE, has_touch=True), game)
    for _ in range(40):
        expect(page.locator("#guide[data-over], #pointer:visible").first).to_be_visible()
        if page.locator("#guide[data-over]").count():
            break
        page.wait_for_timeout(RING_MS)
        pause(page)
        if box := page.locator("#pointer").bounding_box():
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            settle(page)
    expect(page.locator("#guide")).to_contain_text("the dice are real")
    expect(page.locator("#refusal")).to_be_empty()


def test_the_guide_holds_back_other_moves_until_it_is_left(open_page):
    learn(page := open_page(), "delve")
    click(page, ".way [data-move]")
    expect(page.locator("#refusal")).to_contain_text("another move in mind")
    click(page, "#leave-guide")
    click(page, ".way [data-move]")
    expect(page.locator("#log")).to_contain_text("leads the way in")


def test_animations_can_be_switched_off(open_page):
    page = open_page(motion="no-preference")
    page.clock.install()
    page.locator("#open-settings").click()
    page.locator("[name=pace][value=off]").click()
    learn(page, "delve")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)  # Any pause would now last for ever.
    follow(page, 3)
    expect(page.locator("#log")).to_contain_text("charm of agility")


def test_odds_show_on_a_choice_until_they_are_switched_off(open_page):
    learn(page := open_page(), "delve")
    talk = page.locator(".matter button[data-move]").first
    expect(talk).to_have_attribute("aria-description", re.compile("67%"))
    page.locator("#open-settings").click()
    page.locator("[name=odds][value=off]").click()
    expect(page.locator("#table [data-odds]")).to_have_count(0)
