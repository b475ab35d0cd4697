"""The game master looks at the map that the players have drawn."""

from playwright.sync_api import expect

from tests.browser.games.test_saga import press
from tests.browser.playing import begin, click, invite, set_seed, settle


def test_their_drawing_shows_none_of_the_true_land(open_page):
    gm, ann = open_page(), open_page()
    gm.goto("/games/saga/new")
    gm.get_by_text("I am the game master").click()
    for place, player in enumerate(("link", "nobody", "nobody")):
        gm.locator("[name=player]").nth(place).select_option(player)
    gm.locator("[name=build]").first.select_option("highlander:warrior")
    gm.locator("[name=draw_it_yourself]").evaluate("box => { box.checked = true; }")
    set_seed(gm, 1)
    begin(gm)
    invite(gm, ann, "Ann")
    click(gm, "#region-ruling [data-move]")
    land, sites = gm.locator("#chunks > g"), gm.locator("#sites .site")
    expect(land.first).to_be_attached()
    settle(ann)

    press(gm, "Their drawing", "#gm-bar")
    expect(land).to_have_count(0)
    expect(gm.locator("template[data-chunk]")).to_have_count(0)
    expect(sites).to_have_count(ann.locator("#sites .site").count())

    press(gm, "Their drawing", "#gm-bar")
    expect(land.first).to_be_attached()
