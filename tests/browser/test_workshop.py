import re

from playwright.sync_api import expect

from tests.browser.playing import begin, click, settle
from tests.games.delve.maps import one_page

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def idle(page):
    expect(page.locator("#editor")).to_have_attribute("aria-busy", "false")


def start(page, kind, name):
    page.goto("/workshop")
    page.locator(f"form:has([name=format][value*={kind}]):has([name=start][value={name}]) button").click()
    idle(page)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()
    idle(page)


def fill(page, label, text):
    page.locator("#region-panel").get_by_label(re.compile(f"^{label}")).first.fill(text)
    page.keyboard.press("Tab")
    idle(page)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()
    idle(page)


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def source(page):
    return page.request.get(page.url.partition("#")[0] + "/file").text()


def play(page):
    page.locator("#play").click()
    settle(page)


def test_a_dungeon_is_built_from_nothing_and_won(open_page):
    page = start(open_page(), "dungeon", "blank")
    expect(page.locator("#checks")).to_contain_text("treasure")
    fill(page, "Title", "The Wet Cellar")
    press(page, "Dig a room: north")
    fill(page, "Name", "Vault")
    press(page, "Put the treasure here")
    expect(page.locator("#region-chance")).to_contain_text("Wins 100%")

    press(page, "Monster")
    fill(page, "Strength", "9")
    fill(page, "Lives", "9")
    expect(page.locator("#region-chance")).not_to_contain_text("Wins 100%")
    for _ in range(3):
        press(page, "Undo")
    expect(page.locator("#region-chance")).to_contain_text("Wins 100%")

    press(page, "Dig a room: east")
    (_, y), (_, below) = middle(page, "[data-room=room3]"), middle(page, "[data-room=room1]")
    drag(page, spot := middle(page, "[data-room=room3]"), (spot[0], spot[1] + below - y))
    drag(page, middle(page, "[data-room=room3]"), middle(page, "[data-room=room1]"))
    fill(page, "Name of its key", "iron")
    page.reload()
    idle(page)
    assert "at: [1, 0]" in source(page)
    assert "{between: [room3, room1], lock: iron}" in source(page)

    play(page)
    expect(page.locator("h1")).to_have_text("The Wet Cellar")
    for _ in range(12):
        if page.locator(".ending.won").count():
            break
        expect(page.locator("#hint")).to_be_enabled()
        click(page, "#hint")
        click(page, "#hint-card .button")
    expect(page.locator(".ending.won")).to_be_visible()
    expect(page.locator("#log")).to_contain_text("Vault")


def test_a_board_is_generated_given_house_rules_and_played(open_page):
    page = start(open_page(), "board", "generate")
    expect(page.locator("#region-panel")).to_contain_text("This board is fair")
    fill(page, "Master’s Life", "99")
    expect(page.locator("#checks")).to_contain_text("20")
    fill(page, "Master’s Life", "13")
    page.locator("#open-file-menu").click()
    page.get_by_role("link", name="Open a table with it").click()
    begin(page)
    expect(page.locator("#piece-0 [data-life]")).to_have_text("13")


def test_a_land_is_painted_and_peopled_and_played(open_page):
    page = start(open_page(), "campaign", "blank")
    home, stones = middle(page, "[data-site=home] circle"), middle(page, "[data-site=the_old_stones] circle")
    for brush in ("Forest", "Road"):
        press(page, brush)
        drag(page, home, (stones[0], home[1]))
    assert "\n  ........FFFFFF..........\n" in source(page)
    press(page, "Town")
    page.mouse.click(home[0], stones[1])
    idle(page)
    fill(page, "Name", "Upwick")
    expect(page.locator(".site.chosen")).to_have_attribute("data-at", "[8, 6]")
    page.locator("[data-site=home]").click()
    idle(page)
    page.get_by_label("A new person").fill("Old Meg")
    page.keyboard.press("Enter")
    idle(page)
    fill(page, "Greeting", "Mind the new road.")
    play(page)
    page.get_by_role("button", name="Old Meg").first.click()
    expect(page.get_by_text("Mind the new road.").first).to_be_visible()


def test_an_almanac_takes_a_spreadsheet_and_a_change_and_is_played(open_page):
    page = start(open_page(), "almanac", "common")
    page.evaluate(DROP, ["imps.csv", "Name;Life;Attack;Defence\nSoot imp;6;3;2"])
    press(page, "Import")
    expect(page.locator("#import-notes")).to_contain_text("New entries: 1")
    press(page, "Close")
    press(page, "Soot imp")
    expect(page.get_by_label("Life", exact=True)).to_have_value("6")
    press(page, "Creatures")
    with page.expect_download() as download:
        press(page, "Download as CSV")
    assert '"Soot imp"' in download.value.path().read_text(encoding="utf-8")
    press(page, "Professions")
    press(page, "Warrior")
    fill(page, "Name", "Doorstop")
    play(page)
    while not page.locator(".company").count():  # Where to start.
        click(page, "#table button[data-move]:visible")
    expect(page.locator("#sheet-0")).to_contain_text("Doorstop")


def test_a_dropped_map_opens_in_the_editor(open_page, errors):
    page = open_page()
    page.goto("/workshop")
    page.evaluate(DROP, ["map.json", '{"rects": [], "doors": []}'])
    expect(page.locator("#import-notes")).to_contain_text("no rooms")
    assert "422" in errors.pop()
    page.evaluate(DROP, ["map.json", one_page().decode()])
    expect(page.locator("#import-notes")).to_contain_text("Imported “Tallow Vault”, with 4 rooms.")
    expect(page.locator(".handle")).to_have_count(4)
