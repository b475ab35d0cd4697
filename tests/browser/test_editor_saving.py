"""Whatever befalls the page or the line, an editor loses nothing, and says truly what is saved."""

from playwright.sync_api import expect

from tests.browser.playing import begin
from tests.browser.test_workshop import fill, idle, play, press, source, start


def title(page):
    return page.locator("#region-panel").get_by_label("Title")


def test_undo_outlives_a_game_and_a_reload(open_page):
    page = start(open_page(), "dungeon", "blank")
    fill(page, "Title", "🐀 Cellar")
    press(page, "Put it in “Entrance”")
    play(page)
    page.go_back()
    idle(page)
    press(page, "Undo")
    assert "treasure" not in source(page)
    page.reload()
    idle(page)
    press(page, "Redo")
    play(page)
    page.locator("#to-editor").click()
    idle(page)
    press(page, "Undo")
    press(page, "Undo")
    expect(title(page)).to_have_value("My dungeon")


def test_a_lost_reply_is_no_failure(open_page, errors):
    page = start(open_page(), "dungeon", "blank")
    fill(page, "Title", "🐀 Cellar")
    fill(page, "Why the heroes", "Rats.")
    page.route("**/edit", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Dig a room: north")
    assert "ERR_FAILED" in errors.pop()
    expect(page.locator("#refusal")).to_be_hidden()
    expect(page.locator("#saving")).to_have_text("Saved")
    expect(page.locator(".handle")).to_have_count(2)
    for _ in range(3):
        press(page, "Undo")
    expect(title(page)).to_have_value("My dungeon")


def test_text_refused_because_of_another_window_is_kept(open_page, errors):
    page = start(open_page(), "dungeon", "blank")
    address = page.url.partition("#")[0] + "/edit"

    def change_elsewhere(text):
        revision = page.request.post(address, data={}).json()["revision"]
        operations = [{"op": "set", "at": ["text"], "value": text}]
        assert page.request.post(address, data={"revision": revision, "operations": operations}).ok

    change_elsewhere("Theirs.")
    fill(page, "Title", "Mine")
    assert "409" in errors.pop()
    expect(page.locator("#saving")).to_have_text("Not saved")
    expect(page.locator("#not-saved")).to_contain_text("another window")
    expect(title(page)).to_have_value("Mine")
    press(page, "Save my text")
    expect(page.locator("#saving")).to_have_text("Saved")
    assert "Mine" in source(page)
    assert "Theirs." in source(page)

    change_elsewhere("Theirs again.")
    fill(page, "Title", "Second thoughts")
    errors.pop()
    press(page, "Discard it")
    expect(title(page)).to_have_value("Mine")
    expect(page.locator("#not-saved")).to_be_hidden()
    press(page, "Undo")
    press(page, "Undo")
    expect(title(page)).to_have_value("My dungeon")


def test_text_that_is_still_in_its_field_is_not_called_saved(open_page):
    page = start(open_page(), "almanac", "common")
    saving = page.locator("#saving")
    press(page, "Races")
    press(page, "Lowlander")
    page.locator("textarea[data-op]").first.fill("Zbyszko, Jagienka")
    expect(saving).to_have_text("Not saved")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    idle(page)
    expect(saving).to_have_text("Saved")
    assert "Jagienka" in source(page)
    press(page, "Creatures")
    page.locator("form[data-op] input").first.fill("Soot imp")
    expect(saving).to_have_text("Not saved")
    page.keyboard.press("Enter")
    idle(page)
    expect(saving).to_have_text("Saved")


def test_a_board_gets_a_door_and_its_rules_show_wherever_it_is_chosen(open_page):
    page = start(open_page(), "board", "samhelin")
    fill(page, "Title", "Rich")
    fill(page, "Master’s Life", "12")
    page.get_by_label("Income.").check()
    press(page, "Doors")
    doors = page.locator(".knob.remove").count()
    page.locator(".knob.add").first.click()
    expect(page.locator(".knob.remove")).to_have_count(doors + 2)

    page.goto("/lab?game=duel")
    page.locator("[name=content]").select_option(label="Rich")
    expect(page.locator("[name=set-income] :checked")).to_have_text("Unchanged (On)")
    expect(page.locator("[name=set-master_life]")).to_have_attribute("placeholder", "12")

    page.goto("/games/duel/new")
    life, income = page.locator("[name=master_life]"), page.locator("[name=income]")
    page.get_by_label("Rich").check()
    expect(life).to_have_value("12")
    expect(income).to_be_checked()
    life.fill("8")
    page.get_by_text("Another library").click()
    expect(income).not_to_be_checked()
    page.get_by_label("Rich").check()
    begin(page)
    expect(page.locator("#piece-0 [data-life]")).to_have_text("8")
    expect(page.locator(".house-rules")).to_contain_text("Income")
