import re
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.playing import begin, click, play_now, set_seed, settle
from tests.games.delve.cases import CASES

# What a player would click next, best first.
NEXT = [
    ".question [data-move]",
    ".scene .pressing",
    ".matter [data-move]",
    ".way.home [data-move]",
    ".way .choices [data-move]",
    ".way [data-move]:has-text('Unexplored')",
]


def play_to_the_end(page):
    for turn in range(400):
        settle(page)
        if page.locator("#ending").count():
            return
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        wanted = next((selector for selector in NEXT if page.locator(selector).count()), None)
        options = page.locator(wanted or ".way [data-move]")
        with suppress(PlaywrightTimeout):  # A bot may have moved first, or be the one waited for.
            options.nth(0 if wanted else Random(turn).randrange(options.count() or 1)).click(timeout=5000)
    pytest.fail("The game did not end.")


def set_up(page, seed):
    page.get_by_role("link", name="Choose a dungeon and heroes").click()
    set_seed(page, seed)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_newcomer_plays_from_the_front_page_to_the_ending_and_again(open_page, viewport):
    page = open_page(viewport)
    play_now(page, "Three Lives")
    click(page, "#map .door[data-move]")
    expect(page.locator(".scene h2")).to_have_text("Cellar steps")
    play_to_the_end(page)
    expect(page.locator("#ending .fates li")).to_have_count(3)
    finished = page.url
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".scene h2")).to_have_text("Outside")
    assert page.url != finished


@pytest.mark.slow
def test_a_game_resumes_after_the_server_is_killed_and_the_browser_closed(open_page, server):
    page = open_page()
    play_now(page, "Three Lives")
    for selector in (".matter [data-move]", "#map .door[data-move]", ".way :text('west')", "#map .foe"):
        click(page, selector)
    shown = [page.locator(part).inner_text() for part in ("#log", "#region-party", "#region-scene")]
    cookies = [cookie for cookie in page.context.cookies() if cookie["expires"] > 0]
    page.context.close()
    assert server.kill() == ""
    server.start()

    page = open_page(storage_state={"cookies": cookies})
    page.get_by_role("link", name="Your turn").click()
    settle(page)
    assert [page.locator(part).inner_text() for part in ("#log", "#region-party", "#region-scene")] == shown
    play_to_the_end(page)


def test_an_open_page_says_that_it_is_offline_and_catches_up_by_itself(open_page, server, errors):
    page = open_page()
    play_now(page, "Three Lives")
    settle(page)
    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    server.start(server.port)
    click(page, "#map .door[data-move]")
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator(".scene h2")).to_have_text("Cellar steps")
    errors[:] = [error for error in errors if "ERR_CONNECTION" not in error and "WebSocket" not in error]


@pytest.mark.slow
def test_a_person_plays_to_the_end_with_bot_companions(open_page):
    page = open_page()
    set_up(page, seed=2)
    for companion in page.locator(".recruit:visible").all()[1:]:
        companion.get_by_text("A bot").click()
    begin(page)
    expect(page.locator("#card-1 .tags")).to_contain_text("Bot")
    play_to_the_end(page)
    expect(page.locator("#ending .fates li")).to_have_count(3)


@pytest.mark.slow
def test_a_built_hero_wins_and_goes_on_as_a_survivor(open_page):
    page = open_page()
    set_up(page, seed=2)
    hero = page.locator(".recruit").first
    hero.get_by_label("Name").fill("Силач <b>")
    hero.get_by_text("Knight").click()
    expect(hero.get_by_label("Grace")).to_be_disabled()
    hero.get_by_label("Endurance 2").click()
    hero.get_by_text("A soldier for each level").click()
    begin(page)
    expect(page.locator("#card-0 h2")).to_have_text("Силач <b>")
    expect(page.locator("#card-0 .skills li")).to_have_text(["Endurance", "Fencing", "Leadership"])
    play_to_the_end(page)
    expect(page.locator("#ending h2")).to_have_text("Victory!")

    page.get_by_role("link", name="On to the next dungeon").click()
    page.get_by_role("link", name="Start a new campaign").click()
    expect(page.locator(".recruit").first).to_contain_text("A survivor")
    begin(page)
    expect(page.locator("h1")).to_have_text("The Beast of Thornwood")
    expect(page.locator("#card-0 h2")).to_have_text("Силач <b>")


def test_a_die_rolls_and_shows_its_sum_and_its_line_opens_the_rule(open_page):
    page = open_page(motion="no-preference")
    set_up(page, seed=1)
    begin(page)
    click(page, "#map .door[data-move]")
    page.locator(".way :text('north')").click()
    expect(page.locator("#tray .sum")).to_contain_text(" + 1 = ")
    line = page.locator("#log .line", has_text="flour sack")
    expect(line.locator(".throw")).to_contain_text(re.compile(r"\d \+ 1 = \d\s+against 3"))
    line.get_by_role("link").click()
    expect(page.locator("dialog#rule")).to_contain_text("A trap is spent after that one check")
    expect(page.locator("dialog#rule .mark")).to_have_text(["Original", "Ruling"])


def test_the_map_is_played_by_keyboard_and_dragging_it_is_no_move(open_page):
    page = open_page()
    play_now(page, "Three Lives")
    settle(page)
    door, view = page.locator("#map .door[data-move]"), page.locator("#map").get_attribute("viewBox")
    door.hover()
    page.mouse.down()
    page.mouse.move(500, 600, steps=4)
    page.mouse.up()
    assert page.locator("#map").get_attribute("viewBox") != view
    settle(page)
    expect(page.locator(".scene h2")).to_have_text("Outside")
    door.press("Enter")
    expect(page.locator(".scene h2")).to_have_text("Cellar steps")


def test_giving_up_asks_first(open_page):
    page = open_page()
    play_now(page, "Three Lives")
    click(page, "#give-up summary")
    expect(page.locator("#ending")).to_have_count(0)
    page.get_by_role("button", name="Yes, give up").click()
    page.get_by_role("button", name="Look at the map").click()
    expect(page.locator("#ending")).to_be_hidden()
    page.get_by_role("button", name="Show the ending").click()
    expect(page.locator("#ending h2")).to_have_text("Another day, perhaps")


def test_your_own_file_is_checked_and_then_played(open_page, errors):
    page, crypt = open_page(), (CASES / "flooded-crypt.yaml").read_bytes()
    set_up(page, seed=1)
    page.get_by_text("Your own dungeon").click()
    upload = {
        "name": "crypt.yaml",
        "mimeType": "text/plain",
        "buffer": crypt.replace(b", hall]", b", hal]", 1),
    }
    page.get_by_label("Dungeon file, in YAML").set_input_files(upload)
    page.get_by_role("button", name="Begin").click()
    expect(page.locator("#problems")).to_contain_text("Line 23 of your file: room hal does not exist")
    assert "422" in errors.pop()
    page.get_by_label("Dungeon file, in YAML").set_input_files(upload | {"buffer": crypt})
    begin(page)
    expect(page.locator("h1")).to_have_text("The Flooded Crypt")


@pytest.mark.slow
def test_a_generated_dungeon_is_played_by_one_hero(open_page):
    page = open_page()
    set_up(page, seed=5)
    page.get_by_text("Somewhere new").click()
    page.locator("[name=generate-size]").fill("5")
    page.locator("[name=generate-setting]").select_option("swamp")
    for recruit in page.locator(".recruit:visible").all()[1:]:
        recruit.get_by_text("Stays home").click()
    begin(page)
    expect(page.locator("#map")).to_have_class("map swamp")
    play_to_the_end(page)
    expect(page.locator("#ending .fates li")).to_have_count(1)
