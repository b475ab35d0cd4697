"""From an ending to its review, the campaign's next dungeon, and the records."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import begin, click, settle

LAIR = """
format: dicehall/dungeon/1
title: The Miller's Cellar
entrance: lair
rooms:
  lair: {treasure: {kind: relic}, monsters: [{name: Ogre, strength: 9}]}
passages: []
"""


def test_a_costly_win_is_reviewed_and_the_party_goes_on(open_page, tmp_path):
    (dungeon := tmp_path / "lair.yaml").write_text(LAIR)
    page = open_page(PHONE, path="/games/delve/new")
    page.locator("label.dungeon:has([value=file])").click()
    page.locator("[name=content]").set_input_files(dungeon)
    for hero in (0, 1):
        page.locator(f"label:has([name=hero{hero}-player][value=nobody])").click()
    begin(page)
    click(page, ".way [data-move]")
    for move in ("fight", "fight", "blast"):
        click(page, f".matter [data-move^={move}]")
    click(page, ".way.home [data-move]")
    ended = page.url

    page.get_by_role("link", name="On to the next dungeon").click()
    expect(page.locator(".place.cleared")).to_contain_text("The Miller's Cellar")
    page.get_by_role("button", name="Set out").click()
    settle(page)
    expect(page.locator("h1")).to_have_text("The Beast of Thornwood")

    page.goto(ended)
    page.get_by_role("link", name="Your three costliest choices").click()
    expect(page.locator("#findings")).to_contain_text("Choices weighed: 3 of 3")

    page.goto("/")
    page.get_by_role("link", name="Your records").click()
    expect(page.locator(".feats")).to_contain_text("best: 130 points")
    page.get_by_role("link", name="Dungeon of the week").click()
    title = page.locator(".banner h2").inner_text()
    page.get_by_role("button", name="Play now").click()
    expect(page.locator("h1")).to_have_text(title)
