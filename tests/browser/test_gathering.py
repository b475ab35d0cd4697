"""From the front page to friends at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import click, invite, play_now, settle

SHARE = "navigator.share = async (data) => { window.shared = data; }"


def with_a_friend(host):
    host.locator("article", has_text="Samhelin").get_by_role("button", name="Play with friends").click()


def arrange(page):
    page.get_by_role("button", name="Arrange for me").click()
    click(page, "#handout [data-command]")


@pytest.mark.parametrize(
    ("title", "way"), [("Three Lives", "Play with friends"), ("Wayfarers", "game master")]
)
def test_two_clicks_reach_the_invitation(open_page, title, way):
    page = open_page(PHONE)
    game = page.locator("article", has_text=title)
    game.get_by_text(way).last.click()
    game.get_by_role("button", name="2", exact=True).click()
    expect(page.get_by_role("heading", name="Invite your friends")).to_be_visible()
    expect(page.locator(".chairs b", has_text="Free seat")).to_have_count(2)


def test_a_reminder_is_shared_or_else_copied(open_page):
    host, friend = open_page(permissions=["clipboard-read", "clipboard-write"]), open_page()
    with_a_friend(host)
    invite(host, friend, "Силач")
    link = friend.url.rpartition("/")[0]
    friend.close()
    arrange(host)
    text = "Силач, it is your turn in The Library of Samhelin!"
    host.get_by_role("button", name="Tell them it is their turn").click()
    expect(host.get_by_role("button", name="Copied")).to_be_visible()
    assert host.evaluate("navigator.clipboard.readText()") == f"{text} {link}"
    host.evaluate(f"() => {{ {SHARE} }}")
    host.get_by_role("button", name="Tell them it is their turn").click()
    assert host.evaluate("shared") == {"text": text, "url": link}
    host.locator("#ask-remind").get_by_label("Close").click()
    expect(host.locator("#ask-remind")).to_be_hidden()


def test_a_television_follows_a_rematch_by_itself(open_page):
    host, friend = open_page(), open_page()
    with_a_friend(host)
    invite(host, friend, "Šperhák")
    television = host.context.new_page()
    television.goto(f"{host.url[:-1]}watch?screen=shared")
    friend.locator("#options > summary").click()
    friend.locator("#options details summary").click()
    click(friend, '[data-command*="resign"]')
    first = host.url
    host.get_by_role("button", name="Play again").click()
    expect(host).not_to_have_url(first)
    expect(television).to_have_url(f"{host.url[:-1]}watch?screen=shared")


def test_many_tables_leave_the_games_in_sight_and_one_is_put_away_and_brought_back(open_page):
    page = open_page(PHONE)
    play_now(page, "Three Lives")
    settle(page)
    page.evaluate("Promise.all([...Array(8)].map(() => fetch('/games/delve/play', {method: 'POST'})))")
    page.goto("/")
    expect(page.locator("article").first).to_be_in_viewport(ratio=0.3)
    first = page.locator(".tables a").first.get_attribute("href")
    page.get_by_role("button", name="Put away").first.click()
    expect(page.locator(f'a[href="{first}"]')).to_have_count(0)
    page.get_by_role("link", name="All tables (9)").click()
    page.get_by_role("button", name="Bring back").click()
    expect(page.locator("#tables-running li")).to_have_count(9)
