from playwright.sync_api import expect

from dicehall.catalog import manifest
from tests.browser.playing import click, settle


def test_two_players_at_one_table_each_read_their_own_language(open_page):
    czech, russian = open_page(locale="cs-CZ"), open_page(locale="ru-RU")
    table = czech.request.post("/api/tables", data={"game": "delve", "seats": ["human", "human"]}).json()
    for page, seat in zip((czech, russian), table["seats"], strict=True):
        page.goto(seat["url"])
        settle(page)
    click(czech, ".way [data-move]")

    def reads(page, language):
        words = manifest("delve").words(language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator("h1")).to_have_text(words.text("The Miller's Cellar"))
        expect(page.locator("#log")).to_contain_text(words.text("Cellar steps"))
        return page.locator("#log").inner_text()

    told = {reads(czech, "cs"), reads(russian, "ru")}
    russian.locator("#open-settings").click()
    russian.get_by_role("button", name="Polski").click()
    told.add(reads(russian, "pl"))
    assert len(told) == 3
    assert not any("leads the way" in story or "Cellar steps" in story for story in told)
