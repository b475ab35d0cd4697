from playwright.sync_api import expect

from tests.browser.test_workshop import fill, idle, press, start


def test_an_author_sets_weights_knacks_and_habits(open_page):
    page = start(open_page(), "campaign", "blank")
    panel = page.locator("#region-panel")
    panel.get_by_text("More", exact=True).first.click()
    press(page, "Weights")
    expect(page.get_by_label("Defence for each level")).to_have_value("1")
    fill(page, "Wanderers", "0")
    expect(page.get_by_label("Wanderers")).to_have_value("0")
    for_six = panel.get_by_label("6", exact=True)
    expect(for_six).to_have_value("2")
    box = for_six.bounding_box()
    assert box["x"] + box["width"] <= page.viewport_size["width"]
    press(page, "Professions")
    press(page, "Burglar")
    page.get_by_label("Effect").select_option(label="Covers a friend")
    idle(page)
    expect(page.get_by_role("button", name="Go back to the common almanac’s")).to_be_visible()
    press(page, "Creatures")
    press(page, "Ogre")
    expect(page.get_by_label("Habit").first).to_have_value("winds_up")
    expect(panel.locator(".fault")).to_have_count(0)
