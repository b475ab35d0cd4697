"""A dungeon so large that only the part in sight is on the page."""

from playwright.sync_api import expect

from dicehall.files.serializing import dump
from tests.browser.games.test_game_master import use_tool
from tests.browser.playing import click, settle
from tests.browser.test_workshop import fill, idle, press
from tests.games.delve.grid import GM_AND_PLAYER, grid_dungeon

SIZE = 400

_OPEN = """async ([fields, text]) => {
    const body = new FormData();
    for (const [name, values] of Object.entries(fields)) {
        for (const each of [values].flat()) body.append(name, each);
    }
    body.append("content", new File([text], "warren.yaml"));
    return (await (await fetch("/games/delve/new", { method: "POST", body })).json()).address;
}"""


def open_table(gm, size):
    """Returns the player's page."""
    table = gm.evaluate(_OPEN, [GM_AND_PLAYER, dump(grid_dungeon(size))]).rpartition("/")[0]
    player = gm.context.new_page()
    for seat, page in enumerate((gm, player)):
        page.goto(f"{table}/{seat}")
        settle(page)
    return player


def test_a_gm_reaches_any_room_by_the_map_or_by_its_name(open_page):
    ann = open_table(gm := open_page(), SIZE)
    click(ann, "#map .door[data-move]")
    expect(gm.locator("#room-r0.lit")).to_be_visible()
    assert gm.locator("#map .room").count() < SIZE / 4

    gm.locator("#room-r21-pieces .nameplate").click(force=True)
    use_tool(gm, "Reveal a room")
    expect(ann.locator("#map")).to_contain_text("vault 21")
    expect(gm.locator("#room-r21:not(.unknown)")).to_be_visible()

    use_tool(gm, "Move heroes", room="vault 398")
    expect(gm.locator("#room-r398.lit")).to_be_in_viewport()
    expect(gm.locator("#room-r0")).to_have_count(0)

    gm.locator("[data-zoom=fit]").click()
    expect(gm.locator("#map .overview .lit")).to_be_in_viewport()
    expect(gm.locator("#map .room")).to_have_count(0)


def test_a_room_is_edited_dug_and_taken_back(open_page):
    page = open_page()
    page.goto(page.request.post("/workshop/upload", data=dump(grid_dungeon(SIZE))).json()["address"])
    idle(page)
    page.locator(".handle[data-room=r1]").click()
    idle(page)
    fill(page, "Name", "Pantry")
    expect(page.locator("#room-r1-pieces")).to_contain_text("Pantry")
    press(page, "Dig a room: north")
    expect(page.locator(".handle.chosen")).to_have_attribute("data-room", f"room{SIZE + 1}")
    press(page, "Undo")
    expect(page.locator(f"#room-room{SIZE + 1}")).to_have_count(0)
    assert page.locator(".handle").count() < SIZE / 2
