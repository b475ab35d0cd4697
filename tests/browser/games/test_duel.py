import json
import re

import pytest
from playwright.sync_api import expect

import dicehall
from dicehall.games.duel.formats.built_in import CONTENT, built_in
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.playing import begin, click, invite, play_now, set_seed, settle

BOARD = built_in("samhelin")
MASTERS = (0, 3)
SUMMON_LIFE = ("#closer-1", "#member-0", "#sheet-0 [data-compose='summon life']", ".spell:visible .choice")


def seed_that_deals(blue, crimson):
    """The first seed with which "arrange for me" gives the two Masters these runes, and blue begins."""
    for seed in range(1000):
        dice = dicehall.Dice(seed=seed)
        duel = dicehall.load("duel").new(dice)
        for seat in (0, 1):
            duel.play(seat, duel.moves(seat)[0], dice)
        if blue <= set(duel.pieces[0].runes) and crimson <= set(duel.pieces[3].runes) and not duel.first_side:
            return seed
    raise LookupError("No seed deals those runes.")


def set_up(page, opponent, seed, **numbers):
    page.get_by_role("link", name="Choose an opponent and a board").click()
    page.get_by_text(opponent).click()
    page.get_by_text("House rules", exact=True).click()
    for name, number in numbers.items():
        page.locator(f"[name={name}]").fill(str(number))
    set_seed(page, seed)


def hand_out(page):
    click(page, "text=Arrange for me")
    click(page, "#ready")


def start_against_bot(page, seed=None):
    set_up(page, "Easy bot", seed_that_deals({"attack", "fire", "life"}, set()) if seed is None else seed)
    begin(page)
    hand_out(page)
    expect(page.locator(".call.yours")).to_contain_text("Your move")
    settle(page)


def resign(page):
    for selector in ("#options > summary", "summary:has-text('Resign')", "text=Yes, concede the point"):
        click(page, selector)


def field_of(page, piece):
    return int(page.locator(f"#piece-{piece}").get_attribute("data-field"))


def click_field(page, field):
    """On its dot, as a player would."""
    x, y = BOARD.fields[field].middle
    at = page.evaluate(f"new DOMPoint({x}, {y}).matrixTransform(board.getScreenCTM()).toJSON()")
    page.mouse.click(at["x"], at["y"])
    settle(page)


def take_a_step(page, side):
    """The Masters close in. Blue throws fireballs, crimson answers what it can, and both fight."""
    master, rival = MASTERS[side], MASTERS[1 - side]
    answers, bouts = (
        page.locator(".question [data-move]"),
        page.locator(f"#desk [data-move^='attack:{master}']"),
    )
    if answers.count():
        return click(page, ".question [data-move]")
    if bouts.count() and page.locator("#log", has_text="Defence Fire").count():
        return click(page, f"#desk [data-move^='attack:{master}']")
    if not page.locator(".question").count():
        page.locator(f"#member-{master}").click()
    steps = BOARD.distances(field_of(page, rival))
    if page.locator(f"#walks-{master}").count() and steps[field_of(page, master)]:
        lit = page.locator("polygon[data-move]").evaluate_all("all => all.map(each => +each.id.slice(6))")
        page.locator(f"#field-{min(lit, key=steps.__getitem__)}").dispatch_event("click")
        return settle(page)
    fireball = page.locator(f"#sheet-{master} .spells-ready [data-compose='attack fire']")
    if side == 0 and fireball.count():
        fireball.click()
        if page.locator(f"#field-{field_of(page, rival)}[data-move]").count():
            return click(page, f"#piece-{rival}")
    return click(page, "#closer-1")


def play_out(pages):
    for _ in range(600):
        for side, page in enumerate(pages):
            settle(page)
            if page.locator("#ending").count():
                return
            if page.locator(".call.yours").count():
                take_a_step(page, side)
    pytest.fail("The duel did not end.")


@pytest.mark.slow
def test_two_browsers_duel_to_the_end_with_a_spell_and_a_counter_spell(open_page):
    blue, crimson = open_page(), open_page()
    seed = seed_that_deals({"attack", "fire"}, {"defence", "fire"})
    set_up(blue, "A friend by link", seed, master_life=6, master_magic=6, starting_power=4)
    begin(blue)
    assert "#" not in blue.url
    invite(blue, crimson, "Crimson")

    for page in (crimson, blue):  # Both screens are open at once.
        expect(page.locator("#handout")).to_be_visible()
    for page in (crimson, blue):
        hand_out(page)
    expect(crimson.locator("#member-0 .stone")).to_have_class(re.compile("unknown"))
    expect(crimson.locator("#member-3 .stone")).to_have_count(7)

    play_out([blue, crimson])
    for page in (blue, crimson):
        expect(page.locator("#ending-title")).to_contain_text("wins")
        story = page.locator("#log").text_content()
        for line in (
            "Scleroticus casts Attack Fire",
            "Rapthus casts Defence Fire",
            "A Defence spares Rapthus",
        ):
            assert line in story
    assert blue.locator("#ending-title").text_content() == crimson.locator("#ending-title").text_content()


def test_a_curtain_hides_the_hands_between_turns_on_one_screen(open_page):
    page = open_page()
    set_up(page, "A friend here", seed_that_deals(set(), set()))
    begin(page)
    for name in ("Scleroticus", "Rapthus"):
        expect(page.locator("#handout")).to_have_count(0)
        click(page, f"text=I am {name}")
        expect(page.locator("#handout-title")).to_contain_text(name)
        hand_out(page)

    def hands_on_show():
        return [side for side in (0, 1) if page.locator(f"#member-{3 * side} .stone:not(.unknown)").count()]

    expect(page.get_by_text("Pass the screen to Scleroticus")).to_be_visible()
    assert hands_on_show() == []
    click(page, "text=I am Scleroticus")
    assert hands_on_show() == [0]
    click_field(page, BOARD.fields[BOARD.starts[0]].links[0])
    click(page, "button:text('End turn')")

    for _ in ("as it falls", "after a reload"):
        expect(page.get_by_text("Pass the screen to Rapthus")).to_be_visible()
        assert hands_on_show() == []
        page.reload()
    click(page, "text=I am Rapthus")
    assert hands_on_show() == [1]
    expect(page.locator("#log")).to_contain_text("Scleroticus goes to")
    page.goto("/")
    expect(page.locator(".tables a")).to_have_count(1)


@pytest.mark.slow
def test_on_one_screen_the_dice_fall_behind_the_curtain_and_the_duel_ends_in_a_seat(open_page):
    page = open_page()
    set_up(page, "A friend here", seed_that_deals({"summon", "life"}, set()))
    begin(page)
    for name in ("Scleroticus", "Rapthus"):
        click(page, f"text=I am {name}")
        hand_out(page)
    click(page, "text=I am Scleroticus")
    for selector in SUMMON_LIFE:
        click(page, selector)
    click(page, "text=Go on to exchange or dismiss")
    click(page, "text=I am Rapthus")
    click(page, "text=Let it pass")
    expect(page.get_by_text("Pass the screen to Scleroticus")).to_be_visible()
    expect(page.locator("#tray")).to_contain_text("needs 5 or less")
    assert page.locator(".member .stone:not(.unknown)").count() == 0
    click(page, "text=I am Scleroticus")
    expect(page.locator("#log .throw")).to_have_count(1)
    resign(page)
    for _ in ("at once", "after a reload"):
        expect(page.get_by_role("button", name="Play again")).to_be_visible()
        page.reload()


def test_on_one_screen_the_ending_shows_while_the_other_seat_has_yet_to_hear_of_it(open_page):
    def hold_back_the_end(socket):
        socket.connect_to_server().on_message(lambda text: json.loads(text)["over"] or socket.send(text))

    page = open_page()
    page.route_web_socket(re.compile("/1/live$"), hold_back_the_end)
    set_up(page, "A friend here", 1)
    begin(page)
    click(page, "text=I am Scleroticus")
    resign(page)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.slow
def test_a_newcomer_plays_the_bot_and_resigns(open_page, viewport):
    page = open_page(viewport)
    play_now(page, "The Library of Samhelin")
    hand_out(page)
    for _ in range(3):
        expect(page.locator("#closer-1")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        click(page, "#closer-1")
    resign(page)
    expect(page.locator("#ending-title")).to_have_text("Rapthus wins")
    click(page, "text=Look at the board")
    expect(page.locator("#ending")).to_be_hidden()
    click(page, "text=Show the ending")
    click(page, "text=Play again")
    expect(page.locator("#handout")).to_be_visible()


@pytest.mark.slow
def test_runes_can_be_handed_out_one_by_one(open_page):
    page = open_page()
    set_up(page, "Easy bot", 1)
    begin(page)
    pool, last = page.locator(".pool .rune:visible"), page.locator(".share").last
    dealt = pool.locator(".rune-name").all_text_contents()
    pool.first.drag_to(last)
    for _ in range(14):
        expect(page.locator("#ready")).to_be_disabled()
        pool.first.click()
    click(page, "#ready")
    held = [
        page.locator(f"#member-{mage} .kit > span").evaluate_all("all => all.map(e => e.title)")
        for mage in range(3)
    ]
    assert held == [dealt[1:8], dealt[8:12], [dealt[0], *dealt[12:]]]


def test_the_composer_shows_a_spell_with_its_range_and_says_when_a_pair_is_forbidden(open_page):
    page = open_page()
    start_against_bot(page)
    for rune in ("attack", "fire"):
        page.locator(f"#sheet-0 [data-rune={rune}]").click()
    card = page.locator(".spell:visible")
    expect(card).to_contain_text(re.compile(r"Attack Fire.*lose 1 Life.*Cost\s*1.*83%.*3 fields", re.S))
    in_range = sum(steps <= 3 for steps in BOARD.distances(BOARD.starts[0]))
    expect(page.locator("polygon[data-mark=range]")).to_have_count(in_range)
    page.locator("#sheet-0 [data-rune=life]").click()
    expect(card).to_contain_text("forbidden")
    expect(page.locator("polygon[data-mark]")).to_have_count(0)


@pytest.mark.slow
def test_a_turn_with_two_moves_takes_three_gestures_and_shows_who_can_still_act(open_page):
    page = open_page(motion="no-preference")
    start_against_bot(page)
    steps = BOARD.distances(BOARD.starts[0])
    for mark, distance in (("near", 1), ("far", 2)):
        expect(page.locator(f"polygon[data-mark={mark}]")).to_have_count(steps.count(distance))
    near, far = steps.index(1), steps.index(2)
    click_field(page, near)
    page.locator("#piece-2").drag_to(page.locator(f"#field-{far}"))
    expect(page.locator("#piece-2")).to_have_attribute("data-field", str(far))
    click(page, "button:text('End turn')")
    expect(page.locator("#log")).to_contain_text("Round 1: Rapthus")
    assert field_of(page, 0) == near


@pytest.mark.slow
def test_a_board_file_is_played_or_its_problems_are_listed(open_page, errors, tmp_path):
    written = (CONTENT / "samhelin.yaml").read_text(encoding="utf-8")
    page, file = open_page(), tmp_path / "mine.yaml"
    set_up(page, "Random bot", 1)
    page.get_by_text("Your own").click()
    file.write_text(written.replace("floor: boards", "floor: bords"), encoding="utf-8")
    page.locator("[name=content]").set_input_files(file)
    page.get_by_role("button", name="Begin").click()
    expect(page.locator("#problems")).to_contain_text("did you mean boards")
    assert "422" in errors.pop()
    file.write_text(written.replace("name: Owl Tower", "name: <b>Attic</b>"), encoding="utf-8")
    page.locator("[name=content]").set_input_files(file)
    begin(page)
    hand_out(page)
    expect(page.locator("#sheet-0 header small")).to_contain_text("<b>Attic</b>")


def test_a_friend_on_a_phone_lets_a_distant_spell_pass_with_one_tap(open_page):
    blue, crimson = open_page(), open_page(PHONE)
    set_up(blue, "A friend by link", seed_that_deals({"summon", "life"}, set()))
    begin(blue)
    invite(blue, crimson, "Crimson")
    for page in (crimson, blue):
        hand_out(page)
    settle(blue)
    for selector in SUMMON_LIFE:
        click(blue, selector)
    click(blue, "#closer-1")
    expect(crimson.locator(".call.yours")).to_contain_text("Nothing is aimed at you")
    expect(blue.locator(".call")).to_contain_text("may answer")
    expect(crimson.get_by_role("button", name="Let it pass")).to_be_in_viewport()
    click(crimson, "text=Let it pass")
    expect(crimson.locator(".call.yours")).to_contain_text("Your move")
