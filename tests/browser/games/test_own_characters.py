"""What a player writes and rolls for themselves."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.games.test_game_master import evening, use_tool  # noqa: F401 (a fixture)
from tests.browser.playing import begin, click, settle
from tests.browser.test_friends import drawer

NUMBERS = {"strength": 9, "dexterity": 6, "mobility": 12, "perception": 5, "life": 40, "mags": 0, "body": 2}


def fill_in_sheet(page):
    page.get_by_role("link", name="Type in my paper sheet").first.click()
    for name, value in {"name": "Old Bára", "race": "human", "profession": "Sweep", **NUMBERS}.items():
        page.locator(f"[name={name}]").fill(str(value))
    page.locator("[name=item]").fill("Gran’s poker")
    page.locator("[name=item_like]").first.select_option(label="Dagger")
    page.locator("[name=item_strength]").first.fill("30")
    page.locator("[name=item]").nth(1).fill("rope")
    expect(page.locator(".unknown:visible")).to_have_count(1)
    page.get_by_label("Back-story").fill("Born in a flue.")


def test_a_sheet_is_typed_in_on_a_phone_and_rolled_from(open_page):
    page = open_page(PHONE, path="/games/saga/new")
    begin(page)
    fill_in_sheet(page)
    page.reload()
    expect(page.locator("[name=item]").nth(1)).to_have_value("rope")
    page.get_by_role("button", name="Hand it in").click()
    click(page, ".member.own .portrait")
    expect(page.locator(".desk:visible")).to_contain_text("Gran’s poker")
    page.get_by_role("button", name="Roll d10 + Strength").click()
    expect(page.locator("#refusal.rolled")).to_contain_text("Old Bára rolls, Strength: [")
    page.get_by_text("Change the back-story").click()
    page.get_by_role("textbox", name="Back-story").fill("Born in a flue.\n\nRaised by swifts.")
    page.locator("form:has(textarea):visible").get_by_role("button", name="Save").click()
    expect(page.locator("p.backstory")).to_have_text("Born in a flue.\n\nRaised by swifts.")


def test_notes_a_roll_in_chat_and_a_long_recap(evening):  # noqa: F811
    gm, ann, bob, _, ears = evening
    drawer(bob, "Your notes")
    bob.locator("#notes").fill("Ann has the key")
    bob.locator("#invitation").get_by_role("button", name="Close").click()
    bob.locator("#saying input").fill("/rzut 2k6+1 na szczęście")
    bob.keyboard.press("Enter")
    expect(ann.locator("#refusal.rolled")).to_contain_text("Bob rolls 2k6+1 (na szczęście): [")

    use_tool(gm, "Speak as", speaker="The reeve", text="Hear me, all of you. " * 150)
    drawer(gm).locator("#evening summary").click()
    gm.locator("#evening button").click()
    expect(bob.locator("#recap-button")).to_be_attached()
    bob.reload()
    settle(bob)
    expect(bob.locator("#invitation .met")).to_have_text("Met: The reeve")
    expect(bob.locator("#invitation h2")).to_be_in_viewport()
    expect(bob.get_by_role("button", name="Play on")).not_to_be_in_viewport()
    bob.keyboard.press("Escape")
    drawer(bob, "Your notes")
    expect(bob.locator("#notes")).to_have_value("Ann has the key")
    assert ears[0].missed("has the key")
