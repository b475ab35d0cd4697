"""The manual's example game, built as a package of its own and found through its entry point."""

import os
import re
from contextlib import chdir
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.build import build_wheel
from playwright.sync_api import expect

from tests.server import Server

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    with chdir(ROOT / "tests/example"), ZipFile(site / build_wheel(str(site))) as wheel:
        wheel.extractall(site)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", os.pathsep.join([str(site), os.environ.get("PYTHONPATH", "")]))
        server = Server(tmp_path_factory.mktemp("hall")).start()
    yield server
    assert server.kill() == ""


def test_it_is_in_the_hall_and_can_be_played_to_its_end(open_page):
    page = open_page()
    page.locator("article", has_text="Roll as long as you dare").get_by_role("button").first.click()
    won = page.locator(".sty h2")
    while True:
        next_thing = won.or_(page.locator("#table[aria-busy=false] [data-move]")).first
        if "wins" in next_thing.inner_text():
            break
        next_thing.click()
    expect(page.locator("#log")).to_contain_text("banks")
    assert max(map(int, re.findall(r"(\d+) of 20", page.locator(".sty").inner_text()))) >= 20
    for path in (f"{page.url}/replay", "/games/pig/new", "/games/pig/rules"):
        assert page.goto(path).ok, path


def test_the_manual_quotes_it_truly():
    manual = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    files = [*(ROOT / "tests/example").rglob("*.py"), ROOT / "tests/example/pyproject.toml"]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    about_pig = manual.partition("## Changing what is saved")[0]
    quoted = re.findall(r"```(?:python|toml)\n(.*?)```", about_pig, re.DOTALL)
    assert len(quoted) == 3
    assert [code for code in quoted if code not in source] == []
