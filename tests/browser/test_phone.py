"""Each game on a phone, played with a finger: upright, 320 wide in Russian, and sideways."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.games.test_duel import set_up
from tests.browser.games.test_saga import start
from tests.browser.playing import begin, invite, set_seed
from tests.browser.touch import SIDEWAYS, SMALL, Phone

OTHER_SHAPES = pytest.mark.parametrize("viewport", [SMALL, SIDEWAYS], ids=["small", "sideways"])
SHAPES = pytest.mark.parametrize("viewport", [PHONE, SMALL, SIDEWAYS], ids=["upright", "small", "sideways"])
LIVE = "#table :is([data-move], [data-command], form button), .ending .button, [href$=replay], .bar .menu"
CENTRE = "map => { const box = map.viewBox.baseVal; return [box.x + box.width / 2, box.y + box.height / 2]; }"


def roll_own_dice(phone):
    phone.tap("#open-company")
    phone.tap("#company [data-post$=own-dice]", swiping=True)
    expect(phone.page.locator("#company [data-post$=own-dice]")).to_have_attribute("aria-checked", "true")
    phone.tap("#close-company", swiping=True)


def type_die(phone):
    asked = phone.page.locator(".faces-wanted .button").last
    phone.check()
    body = asked.get_attribute("data-body")
    phone.tap(".faces-wanted .button >> nth=4")
    expect(phone.page.locator(f".faces-wanted [data-body='{body}']")).to_have_count(0)


def await_turn(phone):
    """Until the bots have moved and the table asks for something."""
    expect(phone.page.locator(".call.yours, .faces-wanted, .ending").first).to_be_visible()
    phone.check()


def start_delve(phone):
    phone.page.goto("/games/delve/new")
    set_seed(phone.page, 1)
    begin(phone.page)


def move_in_delve(phone):
    """What the hint advises, by its own control."""
    if phone.has(".faces-wanted"):
        return type_die(phone)
    move = f"[data-move='{phone.page.request.post(f'{phone.page.url}/hint').json()['move']}']"
    if phone.has("#question"):
        phone.check()
    elif phone.has(f".escapes:not([open]):has({move})"):
        phone.tap(".escapes > summary", swiping=True)
    elif not phone.has(f"#region-scene {move}"):
        card = phone.page.locator(f".card:has({move})").first.get_attribute("id")
        phone.tap(f"[aria-controls={card}]")
        if not phone.has(f".card {move}"):
            phone.tap(f".bag details:has({move}) > summary", swiping=True)
        phone.tap(move, swiping=True)
        if phone.has(".member[aria-expanded=true]"):
            phone.tap(".member[aria-expanded=true]")
        return phone.check()
    return phone.choose(move)


def watch_replay(phone):
    phone.tap(".exits a[href$=replay]")
    phone.page.wait_for_url("**/replay")
    step_through(phone)
    expect(phone.page.locator(".ending")).to_be_visible()
    phone.choose(".exits button")


def step_through(phone):
    page = phone.page
    expect(page.locator("#fortunes[aria-busy=true]")).to_have_count(0)
    last = page.locator("#replay input").get_attribute("max")
    for step in range(1, min(3, int(last))):
        phone.tap("[data-replay=next]")
        expect(page.locator("#replay output")).to_have_text(f"{step} / {last}")
        phone.check()
        assert not phone.has(LIVE)
    page.locator("#replay input").fill(last)
    expect(page.locator("#replay output")).to_have_text(f"{last} / {last}")
    phone.check()
    assert not phone.has(LIVE)


def test_three_lives_is_played_to_its_end_and_replayed(open_page):
    start_delve(phone := Phone(open_page))
    roll_own_dice(phone)
    for turn in range(120):
        await_turn(phone)
        if turn % 10 == 5 or phone.has(".ending"):
            phone.check_against_reload()
        if phone.has(".ending"):
            break
        move_in_delve(phone)
    expect(phone.page.locator("#log")).to_contain_text("by hand")
    watch_replay(phone)


@OTHER_SHAPES
def test_three_lives_in_other_shapes(open_page, viewport):
    start_delve(phone := Phone(open_page, viewport))
    phone.speak("ru")
    roll_own_dice(phone)
    for _ in range(7):
        await_turn(phone)
        move_in_delve(phone)
    while phone.has(".faces-wanted"):
        type_die(phone)
    phone.choose("#roster-2")
    assert phone.spot("#card-2 h2")
    phone.tap("#give-up summary")
    phone.choose("#give-up button")
    watch_replay(phone)


def start_duel(phone):
    set_up(phone.page, "Random bot", 441, master_life=1, apprentice_life=1, beast_wakes=2)
    begin(phone.page)


def hand_out(phone):
    phone.check()
    phone.tap("#arrange")
    phone.tap("#ready")
    await_turn(phone)


def move_in_duel(phone):
    if phone.has(".faces-wanted"):
        type_die(phone)
    else:
        phone.tap("#closers .primary" if phone.has("#closers .primary") else ".question [data-move]")
    await_turn(phone)


def walk(phone):
    phone.tap(".sheet:not([hidden]) .walks > summary", swiping=True)
    phone.choose(".sheet:not([hidden]) .walks [data-move]")


def test_the_duel_is_played_to_its_end_and_replayed(open_page):
    start_duel(phone := Phone(open_page))
    hand_out(phone)
    roll_own_dice(phone)
    walk(phone)
    for turn in range(120):
        if turn % 10 == 0 or phone.has(".ending"):
            phone.check_against_reload()
        if phone.has(".ending"):
            break
        move_in_duel(phone)
    watch_replay(phone)


@OTHER_SHAPES
def test_the_duel_in_other_shapes(open_page, viewport):
    start_duel(phone := Phone(open_page, viewport))
    phone.speak("ru")
    hand_out(phone)
    walk(phone)
    phone.tap("#member-0")
    for rune in ("attack", "fire"):
        phone.choose(f".sheet:not([hidden]) [data-rune={rune}]")
    assert phone.spot(".spell:not([hidden])")
    for _ in range(2):
        move_in_duel(phone)
    phone.tap("#options > summary")
    phone.tap("#options details summary", swiping=True)
    phone.choose("#options details button")
    watch_replay(phone)


@OTHER_SHAPES
def test_rivals_at_one_screen_pass_the_phone(open_page, viewport):
    phone = Phone(open_page, viewport)
    set_up(phone.page, "A friend here", 441)
    begin(phone.page)
    phone.speak("ru")
    for _ in range(2):
        phone.check()
        for selector in ("#curtain button", "#arrange", "#ready"):
            phone.tap(selector)
    phone.tap("#curtain button")
    phone.check()


def test_the_duels_map_stays_where_it_was_when_its_area_changes_size(open_page):
    start_duel(phone := Phone(open_page))
    hand_out(phone)
    page, board = phone.page, phone.page.locator("#board")
    home = board.evaluate(CENTRE)
    phone.tap("#member-3")
    for viewport in ({"width": 390, "height": 760}, SIDEWAYS, PHONE):
        page.set_viewport_size(viewport)
        assert phone.spot("#piece-3")
    rival = board.evaluate(CENTRE)
    assert rival != pytest.approx(home, abs=100)

    page.mouse.move(200, 200)
    page.mouse.down()
    page.mouse.move(260, 250)
    page.mouse.up()
    dragged = board.evaluate(CENTRE)
    assert dragged != pytest.approx(rival, abs=20)
    page.set_viewport_size(SIDEWAYS)
    phone.check()
    assert board.evaluate(CENTRE) == pytest.approx(dragged, abs=1)


def press(phone, text, within="body"):
    phone.choose(f'{within} button:has-text("{text}")')


def fight(phone):
    while phone.has(".arena"):
        phone.page.wait_for_selector("#table[aria-busy=false]:is(:has(.turn), :not(:has(.arena)))")
        phone.check()
        if phone.has(".turn"):
            phone.tap(".foe[data-move]")


def travel(phone, lead):
    phone.choose(lead)
    while phone.has(".course-call"):
        phone.tap(".course-call button")
        fight(phone)
        phone.check()


def test_the_first_quest_of_wayfarers_is_played_to_its_reward(open_page):
    phone = Phone(open_page)
    start(page := phone.page, "me", "bot", "bot")
    for text, within in (("2. Highlander", "body"), ("Warrior", ".cards"), ("Marjory Thrupp", ".folk")):
        press(phone, text, within)
    press(phone, "Ask what happened to the ember", ".desk")
    press(phone, "Accept", ".desk")
    phone.tap(".shut")
    press(phone, "Wilf Oddment", ".folk")
    press(phone, "Trade", ".tabs")
    phone.choose('.basket .entry:has-text("Piece of wire")')
    press(phone, "Trade, and pay 3")
    phone.tap(".shut")
    phone.check_against_reload()

    travel(phone, '.scene .leads button:has-text("Nan\'s Cottage")')
    press(phone, "Go inside")
    press(phone, "Look under the mat")
    while not phone.has('.lock:has-text("tin box")'):
        phone.tap(".room.unseen[data-move] >> nth=-1")
        phone.check_against_reload()
        fight(phone)
    while phone.has('.lock:has-text("tin box")'):
        press(phone, "picks it")
    press(phone, "Go outside")
    travel(phone, '.scene .leads button:has-text("Tansy Cross")')
    press(phone, "Marjory Thrupp", ".folk")
    press(phone, "Show her the daybook")
    phone.check_against_reload()
    phone.tap('.reward button:has-text("Share it evenly")')
    expect(page.locator("#log")).to_contain_text("reaches level 1")
    phone.check_against_reload()


def use_tool(gm, tool, **fields):
    gm.tap("#gm-bar [data-tool='']")
    gm.tap(f"#pick-{tool}", swiping=True)
    for name, value in fields.items():
        gm.page.locator(f"#tool-{tool} [name={name}]").fill(value)
    gm.tap(f"#tool-{tool} > button", swiping=True)
    expect(gm.page.locator("#palette")).to_be_hidden()


@SHAPES
def test_a_game_master_and_a_player_of_wayfarers(open_page, viewport):
    gm, ann = Phone(open_page, viewport), Phone(open_page, viewport)
    gm.page.goto("/games/saga/new")
    gm.page.get_by_text("I am the game master").click()
    for place, player in enumerate(("link", "nobody", "nobody")):
        gm.page.locator("[name=player]").nth(place).select_option(player)
    gm.page.locator("[name=build]").first.select_option("highlander:warrior")
    set_seed(gm.page, 1)
    begin(gm.page)
    invite(gm.page, ann.page, "Ann")
    if viewport is SMALL:
        gm.speak("pl")
        ann.speak("ru")
    expect(gm.page.locator("#ruling")).to_be_visible()
    gm.tap("#gm-bar [data-tool='']")
    assert gm.spot("#ruling .primary") and gm.spot("[data-tool-close]")
    gm.tap("[data-tool-close]")
    gm.check()
    gm.tap("#ruling .primary")

    # A long narration opens at its first word, and can be read to its last.
    use_tool(gm, "narrate", text=f"Hark. {'The mist rolls down from the hills. ' * 60}Farewell.")
    expect(ann.page.locator("#unfold-story")).to_have_attribute("aria-expanded", "true")
    ann.check()
    speech, log = ann.page.locator(".line.spoken").last, ann.page.locator("#log")
    assert 0 <= speech.bounding_box()["y"] - log.bounding_box()["y"] < 20
    expect(speech).to_contain_text("Farewell.")
    ann.choose("#unfold-story")

    gm.tap("#rulings summary", swiping=True)
    gm.tap("#rulings .button", swiping=True)
    gm.tap("#rulings summary")

    # A fight reaches a player who is chatting, and so does its die.
    roll_own_dice(ann)
    ann.tap("#open-company")
    use_tool(gm, "start_fight")
    for _ in range(4):
        expect(ann.page.locator(".turn, .faces-wanted").first).to_be_visible()
        expect(ann.page.locator("#company")).to_be_hidden()
        ann.check()
        if ann.has(".faces-wanted"):
            type_die(ann)
        else:
            ann.tap(".foe[data-move]")
    expect(ann.page.locator("#log")).to_contain_text("d10")
    for phone in (gm, ann):
        phone.check()
        if viewport is PHONE:
            phone.check_against_reload()

    # The note over a player's seat covers neither the call nor a desk's button.
    gm.tap("#view-as summary", swiping=True)
    gm.tap("#view-as a")
    expect(gm.page.locator(".aside-note")).to_be_visible()
    gm.choose("#region-goal [data-open]")
    gm.tap(".shut")
    note, stage = (gm.page.locator(part).bounding_box() for part in (".aside-note", ".stage"))
    assert note["y"] + note["height"] <= stage["y"] + 1

    ann.tap("#open-company")
    ann.tap("#company [href$=replay]", swiping=True)
    ann.page.wait_for_url("**/replay")
    step_through(ann)


def test_the_longest_narration_fits_on_a_wide_screen_until_it_is_put_away(open_page):
    gm, ann = Phone(open_page), open_page()
    gm.page.goto("/games/delve/new")
    gm.page.get_by_text("I am the game master").click()
    begin(gm.page)
    invite(gm.page, ann, "Ann")
    gm.check()
    use_tool(gm, "narrate", text="The mist rolls down from the hills. " * 110)
    said = ann.locator("#narration > div")
    assert said.evaluate("said => said.scrollHeight <= said.clientHeight")
    assert said.bounding_box()["y"] >= ann.locator(".stage").bounding_box()["y"]
    ann.locator("#narration > button").click()
    expect(said).to_be_hidden()
    gm.check()


def test_a_vote_is_in_view_over_the_open_drawer(open_page):
    host, friend = Phone(open_page, SMALL), Phone(open_page, SMALL)
    host.page.goto("/games/delve/new")
    host.page.locator("label:has([name=hero1-player][value=friend])").click()
    set_seed(host.page, 1)
    begin(host.page)
    invite(host.page, friend.page, "Ann")
    host.choose(".matter [data-move]")
    friend.tap("#open-company")
    host.tap("#undo")
    expect(friend.page.locator(".ask .primary")).to_be_visible()
    friend.choose("#close-company")
    friend.tap(".ask .primary")
    expect(host.page.locator(".matter [data-move]").first).to_be_visible()
    host.check_against_reload()
