"""A control that is shown works, however slowly the scripts come."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import play_now, settle

ENTER = "#table button[data-move^=go]"


class Delayed:
    """Requests for a script, which wait until they are let through."""

    def __init__(self, page, name):
        self.waiting, self.open = [], False
        page.route(f"**/{name}", lambda route: route.continue_() if self.open else self.waiting.append(route))

    def let_through(self):
        self.open = True
        for route in self.waiting:
            route.continue_()


def test_begin_tapped_twice_before_its_script_opens_one_table_as_it_was_set_up(open_page):
    page, posts = open_page(path="/health"), []
    page.on("request", lambda request: request.url.endswith("/new") and posts.append(request.method))
    script = Delayed(page, "seating/setup.js")
    page.goto("/games/duel/new", wait_until="commit")
    page.get_by_text("A friend by link").click()
    begin = page.get_by_role("button", name="Begin")
    begin.dblclick()
    expect(begin).to_have_attribute("data-held", "")
    script.let_through()
    expect(page.get_by_role("button", name="Copy the link")).to_be_visible()
    assert posts == ["GET", "POST"]


def test_a_setting_chosen_early_takes_effect_and_a_link_does_not_wait(open_page):
    page = open_page(path="/health")
    script = Delayed(page, "shared/settings.js")
    page.goto("/", wait_until="commit")
    page.get_by_role("link", name="Rulebook").first.click(no_wait_after=True)
    expect(page.locator(".rulebook")).to_be_visible()
    page.locator("#open-settings").click()
    page.locator("[name=theme][value=dark]").click()
    script.let_through()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_table_offers_no_move_until_it_can_be_made_and_the_rest_waits_for_its_script(open_page):
    page = open_page(PHONE)
    game, extras = Delayed(page, "delve/static/table.js"), Delayed(page, "table/extras.js")
    page.locator("article", has_text="Three Lives").get_by_text("Play now").click(no_wait_after=True)
    move = page.locator(ENTER).first
    expect(move).to_be_attached()
    reachable = """(move) => {
        const { left, top, width, height } = move.getBoundingClientRect();
        return move.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    }"""
    expect(page.locator("#table")).to_have_attribute("data-loading", "")
    assert not move.evaluate(reachable)
    game.let_through()
    move.click()
    expect(page.locator("#log")).to_contain_text("Cellar steps")
    page.locator("#open-company").click()
    expect(page.locator("#company")).to_be_hidden()
    extras.let_through()
    expect(page.locator("#company")).to_be_visible()
    assert page.locator("[data-held]").count() == 0


def test_a_finger_is_answered_as_it_touches(open_page):
    page = open_page(PHONE, has_touch=True, is_mobile=True)
    play_now(page, "Three Lives")
    settle(page)
    move, devtools = page.locator(ENTER).first, page.context.new_cdp_session(page)
    box = move.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    expect(move).to_have_css("opacity", "0.6")
    devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect(move).to_have_css("opacity", "1")
