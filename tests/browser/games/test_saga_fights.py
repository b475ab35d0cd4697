"""The party drawn in a fight, and the victory of an endless table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.games.test_saga import press
from tests.browser.playing import begin, click, set_seed, settle
from tests.browser.touch import SIDEWAYS, SMALL, Phone

CAMPAIGN = """
format: dicehall/campaign/1
title: The yard
text: It is noisy.
starts: [yard]
opening: force rats
main_quest: rats
land: |
  ...
  ...
sites:
  yard: {name: The yard, text: Mud., art: ruin, kind: landmark, at: [1, 1], encounter: rats}
encounters:
  rats: {text: Squeaks., foes: {goblin: 3}, effects: set cleared}
quests:
  rats:
    title: Vermin
    text: Clear the yard.
    experience: 10
    ending: The yard is quiet.
    leads: [{text: Fight., until: cleared}]
"""
RECORD = """() => {
  window.acted = new Set();
  const note = ({ addedNodes }) => addedNodes.forEach((node) => acted.add(node.className));
  new MutationObserver((records) => records.forEach(note)).observe(document.body, { childList: true });
}"""


def into_a_fight(page, *builds):
    page.goto("/games/saga/new")
    page.get_by_text("Your own campaign").click()
    file = {"name": "yard.yaml", "mimeType": "text/yaml", "buffer": CAMPAIGN.encode()}
    page.locator("[name=content]").set_input_files(file)
    for place in range(6):
        page.locator("[name=player]").nth(place).select_option("me" if place < len(builds) else "nobody")
    for place, build in enumerate(builds):
        page.locator("[name=build]").nth(place).select_option(build)
    set_seed(page, 1)
    begin(page)
    expect(page.locator(".arena")).to_be_visible()


def test_blows_are_acted_out_and_every_badge_tells_the_same_chance(open_page):
    page = open_page(motion="no-preference")
    into_a_fight(page, *["ashborn:mage"] * 2)
    page.evaluate(RECORD)
    click(page, '.means:has-text("Spark") .deed')
    assert "missile bolt" in page.evaluate("[...acted]")
    # Only now is the foe's defence known.
    expect(page.locator(".aims [data-odds]").first).to_be_visible()
    badges = page.locator(".aims [data-odds]").evaluate_all("all => all.map((each) => each.dataset.odds)")
    assert len(badges) > 2
    assert all(re.fullmatch(r"\d+% (wounds( · \d+% slays)?|dazes)", badge) for badge in badges)


@pytest.mark.parametrize("viewport", [PHONE, SMALL, SIDEWAYS], ids=["upright", "small", "sideways"])
def test_six_and_their_foes_fit_on_a_phone_and_wounds_show_without_motion(open_page, viewport):
    phone = Phone(open_page, viewport)
    into_a_fight(page := phone.page, *["highlander:warrior"] * 6)
    phone.check()
    for id in (*(f"figure-hero-{n}" for n in range(6)), *(f"foe-{n}" for n in range(6))):
        assert phone.spot(f"#{id} .gauge.life")
    while not phone.has(".foe .toll b:not(:empty)"):
        phone.tap(".foe[data-move]")
    life, full = map(int, page.locator("#foe-0 .gauge span").inner_text().split("/"))
    assert -int(page.locator("#foe-0 .toll").inner_text().replace("−", "-")) >= full - life > 0
    phone.check_against_reload()


def test_an_endless_table_shows_its_victory_until_it_is_put_away(open_page):
    page = open_page()
    into_a_fight(page, *["highlander:warrior"] * 2)
    while page.locator(".arena").count():
        click(page, ".foe[data-move]")
    victory = page.locator("#victory")
    expect(victory).to_contain_text("The yard is quiet.")
    page.reload()
    press(page, "Wander on")
    page.reload()
    settle(page)
    expect(victory).to_be_hidden()
    press(page, "Share it evenly")
    press(page, "Journal")
    press(page, "See the victory again")
    expect(victory).to_be_visible()
