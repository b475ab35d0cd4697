"""A double tap acts once, whether the hall answers before the second tap or long after it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games.test_duel import start_against_bot
from tests.browser.games.test_game_master import own_dice
from tests.browser.games.test_saga import press, start, story
from tests.browser.playing import click, pause, play_now, settle
from tests.browser.test_friends import delve_for_two, drawer


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def twice(page, gesture, between):
    """With the page's animations stopped, the second comes at once however slow the machine is."""
    pause(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    gesture()
    between()
    gesture()
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    pause(page)
    settle(page)


class Moves:
    """What a page sends on its socket. While `held` is a list, the hall does not hear it."""

    def __init__(self, page):
        self.sent, self.held = [], None
        page.route_web_socket("**/live*", self._relay)

    def _relay(self, socket):
        self._hall = socket.connect_to_server()
        socket.on_message(self._pass_on)

    def _pass_on(self, text):
        if text != "ping":
            self.sent.append(json.loads(text)["move"])
        (self._hall.send if self.held is None else self.held.append)(text)

    def release(self):
        held, self.held = self.held, None
        for text in held:
            self._hall.send(text)


@pytest.mark.parametrize("how", ["touch", "mouse", "enter"])
def test_the_button_that_takes_anothers_place_is_not_pressed_by_the_same_double_tap(open_page, how):
    page = open_page(has_touch=True)
    moves = Moves(page)
    start_against_bot(page)
    closer, sent = page.locator("#closer-1"), len(moves.sent)
    first, box = closer.inner_text(), closer.bounding_box()
    spot = box["x"] + box["width"] - 20, box["y"] + box["height"] - 10
    closer.focus()
    gesture = {
        "touch": lambda: page.touchscreen.tap(*spot),
        "mouse": lambda: page.mouse.click(*spot),
        "enter": lambda: page.keyboard.press("Enter"),
    }[how]
    twice(page, gesture, lambda: (expect(closer).not_to_have_text(first), settle(page)))
    assert len(moves.sent) == sent + 1
    gesture()
    expect(story(page)).to_contain_text("Round 1: Rapthus")


def test_play_now_makes_one_table_however_long_the_hall_takes(open_page):
    page, asked = open_page(), []
    page.route("**/play", lambda route: asked.append(route))
    # Playwright leaves a page alone while it waits for the next, so the impatient taps come from within.
    page.evaluate("""() => {
        const button = document.querySelector("form[action$='/play'] button");
        for (const delay of [0, 100, 700]) setTimeout(() => button.click(), delay);
    }""")
    page.wait_for_timeout(1200)
    assert len(asked) == 1
    asked[0].continue_()
    settle(page)
    page.unroute("**/play")
    page.go_back()
    play_now(page, "Wayfarers")
    settle(page)


def test_coins_and_notes_are_sent_once_on_a_slow_line_and_again_when_that_is_meant(open_page):
    page = open_page()
    moves = Moves(page)
    start(page, "me", "bot")
    press(page, "Play as")

    def press_impatiently(button):
        moves.held, sent = [], len(moves.sent)
        for _ in range(2):
            button.click()
        moves.release()
        settle(page)
        return [move["type"] for move in moves.sent[sent:]]

    click(page, ".member.own .portrait")
    page.locator(".desk:visible [id^=extras-] > summary").click()
    page.locator("[name=coins]:visible").fill("1")
    for _ in range(2):
        assert press_impatiently(page.locator("form:has([name=coins]) button:visible")) == ["give_coins"]

    page.keyboard.press("Escape")
    click(page, "[data-open='desk:journal']:visible")
    for text in ("Ask the reeve", "Buy rope"):
        page.locator("form[id^=note-] textarea").fill(text)
        assert press_impatiently(page.locator("form[id^=note-] button")) == ["write_note"]
    spot = middle(page.locator(".note .strike").first)
    twice(page, lambda: page.mouse.click(*spot), lambda: expect(page.locator("p.note")).to_have_count(1))
    expect(page.locator("p.note span")).to_have_text(["Buy rope"])


def test_a_remark_is_sent_once_on_a_slow_line(open_page):
    host, _, _ = delve_for_two(open_page)
    asked = []
    host.route("**/say", lambda route: asked.append(route))
    drawer(host).get_by_placeholder("Say something").fill("Hello")
    for _ in range(2):
        host.locator("#saying button").click()
    pause(host)
    assert len(asked) == 1
    asked[0].continue_()
    expect(host.locator("#remarks .said-by")).to_have_count(1)


def test_a_die_is_typed_once_and_the_same_face_can_follow_it(open_page):
    page = open_page()
    start(page, "me")
    own_dice(page)
    press(page, "2. Highlander")
    three = page.locator("[data-key='3']")
    expect(three).to_be_visible()
    spot = middle(three)
    typed = story(page).locator(".line", has_text="by hand: 3")
    for count, gesture in ((1, lambda: page.mouse.click(*spot)), (2, lambda: page.keyboard.press("3"))):
        twice(page, gesture, lambda: (expect(typed).to_have_count(count), settle(page)))  # noqa: B023
        expect(typed).to_have_count(count)
    three.click()
    expect(typed).to_have_count(3)
