"""Playing with a finger. Playwright would scroll to anything, so these taps go only to what is in view."""

from difflib import unified_diff
from pathlib import Path
from time import monotonic

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import settle

SMALL, SIDEWAYS = {"width": 320, "height": 568}, {"width": 844, "height": 390}
_SCRIPT = Path(__file__).with_name("touch.js")
_NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def _at_one_step(*pages):
    """Their markup. Bots also move unasked, as when they spend a level's points, so one page may be ahead."""
    deadline = monotonic() + 20
    while True:
        for page in pages:
            settle(page)
        drawn = [page.evaluate("touch.markup()") for page in pages]
        steps = {each.pop("step") for each in drawn}
        if len(steps) == 1 and None not in steps:
            return drawn
        assert monotonic() < deadline, f"an update was lost: the pages stay at the steps {steps}"


class Phone:
    def __init__(self, open_page, viewport=PHONE):
        self.page = open_page(viewport, has_touch=True, is_mobile=True)
        self.page.context.add_init_script(path=_SCRIPT)

    def has(self, selector):
        return self.page.locator(selector).filter(visible=True).count() > 0

    def spot(self, selector, swiping=False):
        self.page.evaluate(_NEXT_FRAME)
        return self.page.locator(selector).evaluate_all("(all, swiping) => touch.find(all, swiping)", swiping)

    def tap(self, selector, swiping=False):
        """With `swiping`, the list that holds it may be scrolled first."""
        settle(self.page)
        expect(self.page.locator(selector).filter(visible=True).first).to_be_visible()
        spot = self.spot(selector, swiping)
        assert spot, f"{selector} is covered or out of view"
        assert not spot["small"], f"{spot['small']} is too small for a finger"
        if spot["guarded"]:  # So soon in the same place, it would count as a double tap.
            expect(self.page.locator("#repeat-guard")).to_have_count(0)
        self.page.touchscreen.tap(spot["x"], spot["y"])
        settle(self.page)

    def choose(self, selector):
        """Tap it in its list, and check the screen that follows."""
        self.tap(selector, swiping=True)
        self.check()

    def check(self):
        """Open questions, the story, the map and the toolbars are in view, and no badge covers a number."""
        settle(self.page)
        self.page.evaluate(_NEXT_FRAME)
        faults = self.page.evaluate("touch.faults()")
        assert not faults, faults

    def check_against_reload(self):
        """In a second tab, so that this one goes on gathering patches."""
        fresh = self.page.context.new_page()
        fresh.goto(self.page.url)
        patched, loaded = _at_one_step(self.page, fresh)
        fresh.close()
        # A fresh page has only the story's last page.
        assert loaded["story"]
        patched["story"] = patched["story"][-len(loaded["story"]) :]
        for part, lines in loaded.items():
            assert patched[part] == lines, "\n".join(unified_diff(patched[part], lines, n=1, lineterm=""))

    def speak(self, language):
        self.page.locator("#open-settings").click()
        with self.page.expect_navigation():
            self.page.locator(f"[name=language][value={language}]").click()
        settle(self.page)
