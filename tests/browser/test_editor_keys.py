from playwright.sync_api import expect

from tests.browser.test_workshop import fill, idle, press, source, start

ALT, CTRL, SHIFT = 1, 2, 8


def strike(page, key, code, modifiers):
    """Playwright's own keyboard knows only the US layout."""
    session = page.context.new_cdp_session(page)
    for kind in ("rawKeyDown", "keyUp"):
        session.send(
            "Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "modifiers": modifiers}
        )
    idle(page)


def test_the_editor_undoes_and_redoes_on_any_layout(open_page):
    page = start(open_page(), "dungeon", "blank")
    fill(page, "Title", "Подвал")
    for key, code, modifiers, kept in (
        ("я", "KeyZ", CTRL, False),
        ("н", "KeyY", CTRL, True),
        ("ż", "KeyZ", CTRL | ALT, True),  # AltGr on a Polish keyboard.
        ("z", "KeyY", CTRL, False),  # Czech keyboards swap Y and Z.
        ("Я", "KeyZ", CTRL | SHIFT, True),
    ):
        strike(page, key, code, modifiers)
        assert ("Подвал" in source(page)) == kept, key


def test_a_word_in_mid_composition_survives_being_saved(open_page):
    page = start(open_page(), "dungeon", "blank")
    title = page.locator("#region-panel").get_by_label("Title").first
    title.fill("")
    session = page.context.new_cdp_session(page)
    with page.expect_response(lambda answer: "ちか" in str(answer.request.post_data_json)):
        session.send("Input.imeSetComposition", {"text": "ちか", "selectionStart": 2, "selectionEnd": 2})
    idle(page)
    session.send("Input.insertText", {"text": "地下"})
    page.keyboard.press("Tab")
    idle(page)
    expect(title).to_have_value("地下")
    assert "title: 地下\n" in source(page)


def test_a_double_click_adds_one_monster(open_page):
    page = start(open_page(), "dungeon", "blank")
    press(page, "Dig a room: north")
    page.get_by_role("button", name="Monster", exact=True).first.dblclick()
    idle(page)
    assert source(page).count("strength") == 1
