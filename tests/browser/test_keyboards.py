"""Keys as other layouts and input methods send them."""

from playwright.sync_api import expect

from tests.browser.games.test_game_master import own_dice
from tests.browser.games.test_saga import press, start, story
from tests.browser.playing import begin, settle

READ = """async ([reader, cases]) => {
    const keyboard = await import("/static/shared/keyboard.js");
    return cases.map((each) => keyboard[reader](each.code ? new KeyboardEvent("keydown", each) : each));
}"""


def key_down(page, key, code, **more):
    page.locator(":focus, body:not(:focus-within)").first.dispatch_event(
        "keydown", {"key": key, "code": code, **more}
    )


def test_a_shortcut_is_its_letter_on_a_latin_layout_and_its_place_on_another(open_page):
    cases = {
        ("я", "KeyZ", ""): "z",  # Russian
        ("Я", "KeyZ", "shiftKey"): "z",
        ("z", "KeyY", ""): "z",  # QWERTZ
        ("y", "KeyZ", ""): "y",
        ("w", "KeyZ", ""): "w",  # AZERTY
        (";", "KeyZ", ""): None,  # Dvorak
        ("ż", "KeyZ", "altKey"): None,  # AltGr in Polish
    }
    events = [{"key": key, "code": code, "ctrlKey": True, held: True} for key, code, held in cases]
    assert open_page().evaluate(READ, ["shortcutLetter", events]) == list(cases.values())


def test_a_search_ignores_case_and_accents(open_page):
    found = open_page().evaluate(READ, ["searchable", ["ZAŁÓŻ", "Čeledín", "Ёлка"]])
    assert found == ["zaloz", "celedin", "елка"]


def test_the_czech_three_enters_a_roll_and_a_browsers_shortcut_does_not(open_page):
    page = open_page()
    start(page, "me")
    own_dice(page)
    press(page, "2. Highlander")
    expect(page.locator("#die-wanted")).to_be_visible()
    key_down(page, "2", "Digit2", ctrlKey=True)
    key_down(page, "$", "Digit4", shiftKey=True)
    key_down(page, "š", "Digit3")
    expect(story(page).locator(".line", has_text="by hand")).to_contain_text(["by hand: 3"])


def test_a_game_master_types_in_russian_and_with_an_input_method(open_page):
    gm = open_page()
    gm.goto("/games/delve/new")
    gm.get_by_text("I am the game master").click()
    begin(gm)
    gm.reload()
    settle(gm)
    key_down(gm, "л", "KeyK", ctrlKey=True)
    gm.locator("#pick-narrate").click()
    gm.keyboard.type("nihon")
    key_down(gm, "Enter", "Enter", isComposing=True)
    key_down(gm, "Enter", "Enter", keyCode=229)
    key_down(gm, "Escape", "Escape", isComposing=True)
    gm.keyboard.type("go")
    gm.keyboard.press("Enter")
    expect(story(gm).locator(".spoken")).to_have_text(["nihongo"])
