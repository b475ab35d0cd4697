from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_workshop import DROP, idle, press, source
from tests.games.delve.maps import warren


def test_restock_on_a_phone_and_its_undo(open_page):
    page = open_page(PHONE, path="/workshop")
    page.evaluate(DROP, ["map.json", warren(3, 2).decode()])
    page.get_by_role("button", name="Close").click()
    page.get_by_label("Danger").select_option("deadly")
    expect(page.locator("#restock")).to_contain_text("still stocked for “Fair”")
    idle(page)
    before = source(page)
    press(page, "Restock")
    expect(page.locator("#restock")).to_contain_text("are stocked for “Deadly”")
    assert source(page) != before
    press(page, "Undo")
    expect(page.locator("#restock")).to_contain_text("still stocked for “Fair”")
    assert source(page) == before
