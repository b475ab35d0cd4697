"""Rivals at one screen: typed dice, votes, and what the curtain hides."""

import re

from playwright.sync_api import expect

from tests.browser.games.test_duel import hand_out, seed_that_deals, set_up, take_a_step
from tests.browser.games.test_game_master import own_dice
from tests.browser.playing import begin, click, pause, settle

NAMES = ("Scleroticus", "Rapthus")
OPEN_RUNES = ".member .stone:not(.unknown)"


def sit_down(page, blue, crimson):
    set_up(page, "A friend here", seed_that_deals(blue, crimson))
    begin(page)
    for name in NAMES:
        click(page, f"text=I am {name}")
        own_dice(page)
        hand_out(page)
    click(page, "text=I am Scleroticus")


def type_die(page, face):
    """In front of the curtain, with no hand open and nobody asked to take the screen."""
    step = page.locator(f"[data-key='{face}']").get_attribute("data-body")
    expect(page.get_by_text("Both of you may watch")).to_be_visible()
    expect(page.locator(OPEN_RUNES)).to_have_count(0)
    expect(page).to_have_title(re.compile("Your turn"))
    pause(page)
    page.keyboard.press(face)
    expect(page.locator(f"[data-key][data-body='{step}']")).to_have_count(0)


def cast_something(page, mage):
    click(page, f"#member-{mage}")
    for spell in page.locator(f"#sheet-{mage} .spells-ready [data-compose]").all():
        spell.click()
        if page.locator(".spell:visible .choice").count():
            return click(page, ".spell:visible .choice")
    raise LookupError(f"Mage {mage} has nothing to cast.")


def test_two_mages_dice_are_typed_in_front_of_the_curtain_even_after_a_reload(open_page):
    page = open_page()
    sit_down(page, {"summon", "life"}, set())
    click(page, "#closer-1")
    for mage in (0, 1):
        cast_something(page, mage)
    click(page, "text=Go on to exchange or dismiss")
    click(page, "text=I am Rapthus")
    click(page, "text=Let it pass")
    expect(page.locator("[data-key]").first).to_be_visible()
    page.reload()
    for _ in range(2):
        type_die(page, "6")
    expect(page.locator("#log .line", has_text="by hand: 6")).to_have_count(2)
    click(page, "text=I am Scleroticus")
    expect(page.locator(".call.yours")).to_be_visible()


def test_the_attacker_types_a_die_after_the_defender_lets_it_come(open_page):
    page = open_page()
    sit_down(page, {"attack", "fire"}, {"defence", "fire"})
    side, let_it_come = 0, page.get_by_role("button", name="Let it come")
    lift = page.locator("#curtain button:visible")
    for _ in range(60):
        page.wait_for_selector(
            "#table[aria-busy=false] :is(.call.yours, #curtain [data-seat]:not([hidden]) button):visible"
        )
        if let_it_come.count():
            break
        if lift.count():
            side = NAMES.index(lift.inner_text().removeprefix("I am "))
            lift.click()
        else:
            take_a_step(page, side)
    assert side == 1
    let_it_come.click()
    type_die(page, "1")
    expect(page.locator("#log")).to_contain_text("Scleroticus casts Attack Fire")


def test_nothing_that_a_seat_was_told_stays_behind_the_curtain(open_page):
    page = open_page()
    sit_down(page, {"summon", "life"}, set())
    click(page, "#open-in-words")
    expect(page.locator("#in-words")).to_be_visible()
    page.keyboard.press("Escape")
    click(page, "#closer-1")
    cast_something(page, 0)
    expect(page.locator("#announcer")).to_contain_text("Summon Life")
    click(page, "#hint")
    expect(page.locator("#hint-text")).not_to_be_empty()
    page.get_by_role("button", name="Go on to exchange or dismiss").press("Enter")
    expect(page.locator("#curtain")).to_be_visible()
    settle(page)
    for part in ("#announcer", "#hint-text", "#in-words div", "#tray", "#refusal"):
        expect(page.locator(part)).to_be_empty()
    expect(page.locator("[data-odds]:not(html, body)")).to_have_count(0)


def test_the_screen_goes_to_the_rival_who_must_agree_to_a_takeback(open_page):
    page = open_page()
    sit_down(page, {"summon", "life"}, set())
    click(page, "#closer-1")
    cast_something(page, 0)
    click(page, "text=Go on to exchange or dismiss")
    click(page, "text=I am Rapthus")
    click(page, "text=Let it pass")
    type_die(page, "6")
    click(page, "text=I am Scleroticus")
    click(page, "#undo")
    expect(page.get_by_text("Pass the screen to Rapthus")).to_be_visible()
    expect(page.locator(OPEN_RUNES)).to_have_count(0)
    click(page, "text=I am Rapthus")
    page.get_by_role("button", name="Agree").click()
    expect(page.get_by_text("Pass the screen to Scleroticus")).to_be_visible()
    click(page, "text=I am Scleroticus")
    expect(page.locator("#log")).not_to_contain_text("by hand")
