import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.server import Server

DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
_BUILDS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The headless shell draws the same pages in a fifth less time."""
CHROMIUM = next(filter(None, map(shutil.which, _BUILDS)), None)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_SOFTWARE = ["--disable-gpu", "--disable-gpu-rasterization"]
"""With no graphics card, Chromium would imitate one, at several times the cost."""
FLAGS = _QUIET + _SOFTWARE
_REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', e => console.error(e.violatedDirective))"


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Browser tests need Chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all tests, whose browsers each have their own cookies. A test that kills it starts it again."""
    server = Server(tmp_path_factory.mktemp("hall")).start()
    yield server
    assert server.kill() == ""


@pytest.fixture
def errors():
    """All that any page complained of. A test that expects a complaint must take it out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_page(browser, server, errors):
    contexts = []

    def open_page(viewport=DESKTOP, motion="reduce", path="/", **options):
        context = browser.new_context(
            base_url=server.url, viewport=viewport, reduced_motion=motion, **options
        )
        contexts.append(context)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
