from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import begin, click


def test_five_heroes_set_out_and_fit_a_phone(open_page):
    page = open_page(PHONE)
    page.get_by_role("link", name="Choose a dungeon and heroes").click()
    expect(page.locator(".recruit:visible")).to_have_count(3)
    page.get_by_text("A big party.").click()
    expect(page.locator(".recruit:visible")).to_have_count(5)
    begin(page)
    click(page, "#map .door[data-move]")
    expect(page.locator(".way", has_text="west")).to_contain_text("Squeaking")
    click(page, ".way :text('west')")
    expect(page.locator(".matter.hostile h3")).to_have_text("Fat rat × 3")
    expect(page.locator(".member")).to_have_count(5)
    for member in page.locator(".member").all():
        expect(member).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
