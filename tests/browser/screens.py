"""Every kind of screen, each reached as a person would reach it."""

from playwright.sync_api import expect

from tests.browser.playing import click, settle
from tests.browser.test_workshop import idle, start


def learn(page, game):
    page.goto("/")
    page.locator(f"form[action$='/{game}/learn'] button").click()
    settle(page)


def follow(page, steps):
    for _ in range(steps):
        expect(page.locator("#guide-move")).to_be_visible()
        click(page, "#guide-move")


def hall(page):
    page.goto("/")
    yield "front page"
    page.locator("#open-settings").click()
    yield "settings"
    for path in ("games/duel/rules", "games/delve/new", "games/duel/new", "games/saga/new", "no-such-page"):
        page.goto(f"/{path}")
        yield path


def delve(page):
    learn(page, "delve")
    follow(page, 5)
    yield "a fight"
    page.locator("#open-in-words").click()
    expect(page.locator("#in-words li").first).to_be_visible()
    yield "the map in words"
    page.keyboard.press("Escape")
    page.locator("#open-company").click()
    yield "the company"


def duel(page):
    learn(page, "duel")
    yield "handing out runes"
    follow(page, 10)
    page.locator("#sheet-0 [data-compose='attack fire']").click()
    yield "a spell's card"
    follow(page, 2)
    yield "an answer"
    follow(page, 1)
    page.locator("#options > summary").click()
    page.locator("#options details summary").click()
    click(page, "#options details button")
    expect(page.locator(".ending")).to_be_visible()
    yield "an ending"
    page.goto(page.url + "/replay")
    expect(page.locator("#fortune-line")).to_be_visible()
    yield "a replay"


def saga(page):
    learn(page, "saga")
    yield "a village"
    follow(page, 2)
    page.locator("[data-open$='-reeve']").first.click()
    yield "a talk"
    page.keyboard.press("Escape")
    page.locator(".folk button:has([href$='#scales'])").first.click()
    page.locator(".desk:visible .tabs [data-open$=market]").click()
    yield "a market"
    page.keyboard.press("Escape")
    page.locator(".member .portrait").first.click()
    yield "a sheet"
    page.keyboard.press("Escape")
    page.locator("[data-open='desk:journal']").first.click()
    yield "the journal"
    page.keyboard.press("Escape")
    follow(page, 5)
    expect(page.locator(".foe[data-move]").first).to_be_visible()
    yield "a fight"
    page.goto("/games/saga/new")
    page.locator("#begin").click()
    settle(page)
    yield "making a character"


def game_master(page):
    page.goto("/games/delve/new")
    page.locator("[name=gm]").check()
    page.locator("[name=hero0-player][value=friend]").check(force=True)
    page.locator("#begin").click()
    expect(page.locator("#link")).to_be_visible()
    yield "an invitation"
    table, link = page.url.partition("#")[0], page.locator("#link").input_value()
    page.keyboard.press("Escape")
    page.keyboard.press("Control+k")
    expect(page.locator("#palette")).to_be_visible()
    yield "the palette"
    page.goto(f"{table}/book")
    yield "the book"
    page.context.clear_cookies()
    page.goto(link)
    yield "sitting down"


def workshop(page):
    for kind, name, part in (
        ("dungeon", "millers-cellar", "[data-room=camp]"),
        ("board", "samhelin", "#title"),
        ("campaign", "blank", "[data-site]"),
        ("almanac", "common", ".entries button"),
    ):
        start(page, kind, name).locator(part).first.click()
        idle(page)
        yield kind
    for path in ("workshop", "games/delve/print/heroes"):
        page.goto(f"/{path}")
        yield path


def lab(page):
    page.goto("/lab?game=delve")
    yield "the form"
    page.locator("[name=content]").select_option("cinder-deep")
    page.locator("[name=games]:enabled").fill("20")
    page.locator("#begin").click()
    expect(page.locator(".lab-findings")).to_be_visible(timeout=60_000)
    yield "a report"


SHORT_TOURS = (hall, delve)
LONG_TOURS = (duel, saga, game_master, workshop, lab)
