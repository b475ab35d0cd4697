import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import begin, click, invite, play_now, set_seed, settle


def press(page, text, within="body"):
    click(page, f'{within} button:has-text("{text}"):visible')


def story(page):
    return page.locator("#log")


def fight(page):
    """The first blow by hand, and the rest with one click."""
    blows = 0
    settle(page)
    while page.locator(".arena").count():
        page.wait_for_selector("#table[aria-busy=false]:is(:has(.turn), :not(:has(.arena)))")
        if blows and page.get_by_role("button", name="Fight it out").count():
            press(page, "Fight it out")
        elif page.locator(".foe[data-move]").count():
            click(page, ".foe[data-move]")
            blows += 1


def travel(page, place):
    press(page, place, ".leads:visible")
    expect(page.locator(".course-call")).to_contain_text(f"To {place}: ")
    while page.locator(".course-call").count():
        press(page, "Travel")
        fight(page)
    expect(page.locator(".banner h2")).to_have_text(place)


def shut(page):
    click(page, ".shut:visible")


def start(page, *players, seed=1):
    page.goto("/games/saga/new")
    for place, player in enumerate(players):
        page.locator("[name=player]").nth(place).select_option(player)
    set_seed(page, seed)
    begin(page)


def test_the_first_quest_from_a_blank_sheet_to_a_new_level(open_page):
    page = open_page()
    start(page, "me", "bot", "bot")
    press(page, "2. Highlander")
    expect(page.locator(".rolled .die")).to_have_count(6)
    page.locator("#draft-name").fill("Šárka <b>")
    press(page, "Warrior", ".cards")
    expect(page.locator(".member.own h3")).to_contain_text("Šárka <b>")
    assert "Pennyford" not in page.content()

    press(page, "Marjory Thrupp")
    press(page, "Ask what happened to the ember")
    expect(page.locator(".said:visible")).to_contain_text("daybook")
    expect(page.locator(".said .echo:visible")).to_contain_text("Nan's Cottage is marked on the party’s map")
    press(page, "Accept", ".desk")

    press(page, "Wilf Oddment")
    press(page, "Trade", ".tabs")
    click(page, '.basket .entry:has-text("Piece of wire"):visible')
    press(page, "Trade, and pay 3")
    expect(story(page)).to_contain_text("Bought: Piece of wire")
    expect(page.locator(".basket footer button:visible")).to_be_disabled()
    shut(page)

    travel(page, "Nan's Cottage")
    press(page, "Go inside")
    press(page, "Look under the mat")
    told = []
    while not page.locator(".lock", has_text="tin box").count():
        click(page, ".room.unseen[data-move] >> nth=-1")
        told += page.locator(".scene:has(.turn) .echo").all_inner_texts()
        fight(page)
    assert "sitting in Nan's jam" in "".join(told)
    expect(story(page)).to_contain_text("Šárka <b> (Sword)")
    expect(story(page)).to_contain_text("The fight is won")
    while page.locator(".lock", has_text="tin box").count():
        press(page, "picks it")
    expect(story(page)).to_contain_text("picks the lock")
    press(page, "Go outside")

    travel(page, "Tansy Cross")
    press(page, "Marjory Thrupp")
    press(page, "Show her the daybook")
    expect(page.locator(".reward h2")).to_have_text("Nobody Home")
    press(page, "Share it evenly")
    expect(story(page)).to_contain_text("Šárka <b> reaches level 1")
    press(page, "points to spend", ".member.own")
    attack = int(page.locator(".number b:visible").first.inner_text())
    for _ in range(3):
        click(page, '.attribute:has-text("Strength") [data-move]:visible')
    expect(page.locator(".number b:visible").first).to_have_text(str(attack + 3))
    expect(page.locator('.attribute:has-text("Strength") [data-move]:visible')).to_have_count(0)
    shut(page)

    press(page, "Sleep in beds", ".pastimes")
    expect(story(page)).to_contain_text("for beds, and sleeps for 6 h")

    press(page, "Journal")
    page.get_by_label("Add the note").fill("Who is *Madam*?")
    press(page, "Add the note")
    expect(page.locator(".note")).to_contain_text("Who is *Madam*?")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save the journal").click()
    journal = saved.value.path().read_text(encoding="utf-8")
    assert r"Who is \*Madam\*?" in journal
    assert "### Nobody Home (Done)" in journal


def test_a_phone_can_take_a_ready_character_and_walk_and_pin(open_page):
    page = open_page(PHONE, has_touch=True)
    play_now(page, "Wayfarers")
    press(page, "Play as")
    pawn = page.locator("#pawn").bounding_box()
    east = pawn["x"] + pawn["width"] / 2 + 60, pawn["y"] + 10
    page.touchscreen.tap(*east)
    expect(page.locator(".course-call")).to_contain_text("To 13, 24: 1 cell")
    press(page, "Pin")
    page.touchscreen.tap(*east)
    page.get_by_label("A name for this cell").fill("<i>Źródło")
    press(page, "Save", ".pens")
    expect(page.locator(".pin")).to_have_text("<i>Źródło")
    expect(page.locator(".course-call")).to_contain_text("To <i>Źródło")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    press(page, "Marjory Thrupp")
    assert page.locator(".desk:visible").bounding_box()["height"] > 0.7 * PHONE["height"]


def test_the_keyboard_lays_a_course_and_the_coordinates_follow(open_page):
    page = open_page()
    start(page, "me")
    press(page, "Play as")
    page.reload()
    expect(page.locator("#rulers")).to_contain_text("12")
    settle(page)
    page.locator("#map").focus()
    for key in ("ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.locator(".course-call")).to_contain_text("To 13, 25: 1 cell")
    settle(page)
    page.keyboard.press("Enter")
    expect(story(page)).to_contain_text("The party travels one cell")


def test_only_the_chunks_in_sight_are_on_the_page(open_page):
    page = open_page()
    start(page, "me")
    press(page, "Play as")
    expect(page.locator("#chunks [data-stamps] use")).not_to_have_count(0)
    for _ in range(3):
        page.mouse.move(800, 300)
        page.mouse.down()
        page.mouse.move(400, 300, steps=2)
        page.mouse.up()
    expect(page.locator("#chunks > g")).to_have_count(0)
    page.locator("[data-zoom=fit]").click()
    expect(page.locator("#chunks > g")).not_to_have_count(0)


@pytest.mark.rule("W6")
def test_a_cartographer_paints_what_is_described(open_page):
    page = open_page()
    page.goto("/games/saga/new")
    page.get_by_text("House rules").click()
    page.get_by_text("Draw it yourself").click()
    begin(page)
    press(page, "Play as")
    expect(story(page)).to_contain_text("Farmland")
    expect(page.locator("#chunks > *")).to_have_count(0)
    page.locator("#pen-paint").select_option("f")
    page.locator("#map").click(position={"x": 700, "y": 300})
    expect(page.locator("#chunks .ink-forest")).to_have_count(1)


@pytest.mark.rule("W7")
def test_two_players_part_and_join_again_when_both_agree(open_page):
    ann, bob = open_page(), open_page(PHONE)
    start(ann, "me", "link", "nobody")
    invite(ann, bob, "Bob")
    for page in (ann, bob):
        press(page, "Play as")
    click(bob, ".member.own .portrait")
    bob.get_by_text("Name, coins and place in the party").locator("visible=true").click()
    press(bob, "Leave the party")
    bob.reload()
    click(ann, '[data-move^="wait"]:visible')
    press(ann, "Ask to join")
    expect(ann.locator(".scene")).to_contain_text("Now it is up to them")
    expect(bob.locator(".scene")).to_contain_text("You first live through 1 h")
    press(bob, "Agree to join")
    expect(story(ann)).to_contain_text("Together again")
