from playwright.sync_api import expect

from tests.browser.test_workshop import idle, press, start

PHONE = {"width": 390, "height": 780}


def choose(page, name, data):
    page.locator("input[type=file]").first.set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": data}
    )
    return page.locator("#import-preview")


def test_a_sheet_is_shown_and_cleared_up_before_it_joins_an_almanac(open_page):
    page = start(open_page(), "almanac", "common")
    press(page, "Creatures")
    sheet = b"name,hp,atk,armour\n<b>Newt</b>,7,4,2\nOgre,150,60,9"
    dialog = choose(page, "beasts.csv", sheet)
    expect(dialog).to_contain_text("need the column defence")
    expect(dialog.get_by_role("button", name="Import")).to_be_disabled()
    dialog.get_by_label("The column “armour” means").select_option(label="Defence")
    expect(dialog).to_contain_text("“Ogre” is far off the game’s scale")
    expect(dialog.locator("dt")).to_have_text(["Ogre", "<b>Newt</b>"])
    press(page, "Cancel")
    idle(page)
    expect(page.locator("#undo")).to_be_disabled()

    choose(page, "beasts.csv", sheet).get_by_label("The column “armour” means").select_option(label="Defence")
    press(page, "Import")
    press(page, "Close")
    with page.expect_download() as download:
        press(page, "Download for Excel (xlsx)")
    assert download.value.suggested_filename == "creatures.xlsx"
    press(page, "<b>Newt</b>")
    expect(page.get_by_label("Defence", exact=True)).to_have_value("2")


def test_a_phone_is_asked_for_the_language_of_a_file_in_a_code_page(open_page):
    page = open_page(PHONE, path="/workshop")
    dialog = choose(page, "rzeczy.csv", "name;price\nKsięga;4\n".encode("cp1250"))
    dialog.get_by_label("The file’s language").select_option("pl")
    expect(dialog.locator("dt")).to_have_text("Księga")
    expect(dialog.get_by_role("button", name="Import")).to_be_in_viewport(ratio=1)
    press(page, "Import")
    expect(page.locator("#import-notes")).to_contain_text("New entries: 1.")
