"""Chromium made to lack what an older browser lacks, and what iOS needs of a page."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.screens import follow, learn

ROOT = Path(__file__).parents[3]
_WITHOUT_CHECK_VISIBILITY = """
window.builtIn = Element.prototype.checkVisibility;
delete Element.prototype.checkVisibility;
"""
_DISAGREEMENTS = """[...document.querySelectorAll("button, a, input, summary, #log *, [data-move]")]
  .filter((each) => [{}, { visibilityProperty: true }]
    .some((o) => each.checkVisibility(o) !== builtIn.call(each, o)))
  .map((each) => each.outerHTML.slice(0, 100))"""


def test_the_fallback_sees_what_the_browser_would(open_page):
    page = open_page(PHONE)
    page.add_init_script(_WITHOUT_CHECK_VISIBILITY)
    learn(page, "saga")
    follow(page, 2)
    expect(page.locator("#pointer")).to_be_visible()
    assert page.evaluate("Element.prototype.checkVisibility !== builtIn")
    assert page.evaluate(_DISAGREEMENTS) == []


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "too old"), ("cs", "příliš starý"), ("pl", "za stara"), ("ru", "слишком стар")],
)
def test_only_an_older_browser_is_told_so_and_without_a_script(open_page, language, words):
    def without_container_queries(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace("(container-type:", "(unknown:"))

    page = open_page(PHONE, locale=language, java_script_enabled=False)
    assert not page.locator("#old-browser").is_visible()
    page.route("**/hall.css", without_container_queries)
    page.goto("/games/duel/rules")
    assert page.locator("#old-browser").bounding_box()["y"] == 0
    assert words in page.locator("#old-browser").inner_text()


def test_the_notice_and_the_manual_name_the_browsers_that_are_checked():
    listed = re.search(r"OLDEST = (\{.*\})", (ROOT / ".ci/compat/support.js").read_text("utf-8"))[1]
    oldest = json.loads(re.sub(r"(\w+):", r'"\1":', listed))
    names = {"iOS": "safari_ios", "Safari": "safari", "Chrome": "chrome", "Firefox": "firefox"}
    notices = list(ROOT.glob("src/dicehall/i18n/locales/*/old_browser.ftl"))
    assert len(notices) == 4
    for path in [ROOT / "docs/playing.md", *notices]:
        for name, key in names.items():
            assert f"{name} {oldest[key]}" in path.read_text("utf-8"), path


def test_a_finger_selects_the_story_but_nothing_that_explains_itself(open_page):
    page = open_page(PHONE, has_touch=True, is_mobile=True)
    learn(page, "delve")
    selectable = "(all) => all.filter((each) => getComputedStyle(each).userSelect !== 'none').length"
    explained = page.locator("[title]:not(input), [data-move], svg :has(> title)")
    assert explained.count() > 10
    assert explained.evaluate_all(selectable) == 0
    assert page.locator("#log").evaluate_all(selectable) == 1


def test_a_picker_offers_every_file_and_a_photo_is_refused_in_words(open_page, errors):
    photo = {"name": "IMG_1.jpeg", "mimeType": "image/jpeg", "buffer": b"\xff\xd8\xff\xe0\0\x10JFIF\0" * 99}
    page = open_page()
    page.goto("/workshop")
    assert page.locator("#upload").get_attribute("accept") is None
    page.locator("#upload").set_input_files(photo)
    expect(page.locator("#import-notes li").first).to_contain_text(re.compile(r"\w+ \w+"))
    assert all(re.search(r"status of 4\d\d", error) for error in errors)
    errors.clear()
