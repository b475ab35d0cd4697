"""A quest aimed at a cave, whose encounter is tuned, in the editor and then in play."""

from playwright.sync_api import expect

from tests.browser.test_workshop import DROP, idle, play, press, source
from tests.workshop.test_quests import CAVE

SLOW = 30_000


def test_a_step_is_aimed_and_its_encounter_tuned_and_played(open_page):
    page = open_page()
    page.goto("/workshop")
    page.evaluate(DROP, ["cave.yaml", CAVE.replace("rat: 1", "goblin: 6")])
    idle(page)
    press(page, "Quests")
    press(page, "Job")
    page.get_by_label("Goal", exact=True).select_option("encounter")
    expect(page.get_by_label("Against whom", exact=True)).to_have_value("rats")
    assert "job_done" not in source(page)
    press(page, "Encounters")
    page.locator(".entries button").click()
    grade = page.locator(".deadliness output")
    expect(grade).to_have_attribute("data-grade", "fair", timeout=SLOW)
    expect(page.locator(".deadliness")).to_contain_text("This is an estimate")
    press(page, "Easy")
    page.get_by_role("button", name="Change to").click(timeout=SLOW)
    expect(grade).to_have_attribute("data-grade", "easy", timeout=SLOW)
    assert "goblin: 6" not in source(page)
    play(page)
    expect(page.locator("#table")).to_contain_text("Go there: Cave.")
