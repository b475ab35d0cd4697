"""What a player does at any game's table."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def settle(page):
    expect(page.locator("[data-ready] #table")).to_have_attribute("aria-busy", "false")


def pause(page):
    """Until the same key or spot again would be no double tap. A locator's click waits for that by itself."""
    expect(page.locator("#repeat-guard")).to_have_count(0)


def click(page, selector):
    settle(page)
    page.locator(selector).first.click()
    settle(page)


def begin(page):
    page.get_by_role("button", name="Begin").click()
    settle(page)


def play_now(page, title):
    page.locator("article", has_text=title).get_by_role("button", name="Play now").click()


def set_seed(page, seed):
    page.get_by_text("Dice seed").click()
    page.locator("[name=seed]").fill(str(seed))


def invite(host, friend, name):
    """From the dialog that a table with a free seat opens with. Returns the link."""
    link = host.locator("#link").input_value()
    host.locator("#invitation").get_by_role("button", name="Close").click()
    if host.locator("#company").is_visible():
        host.locator("#close-company").click()
    friend.goto(link)
    friend.get_by_label("Your name").fill(name)
    friend.get_by_role("button", name="Sit down").first.click()
    settle(friend)
    return link
