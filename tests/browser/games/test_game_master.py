import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.games.test_saga import press, story
from tests.browser.playing import begin, click, invite, pause, set_seed, settle
from tests.browser.test_friends import drawer


class Ears:
    """Everything that a page is sent."""

    def __init__(self, page):
        self.page, self.heard = page, []
        page.on("websocket", lambda socket: socket.on("framereceived", self.heard.append))

    def missed(self, *secrets):
        everything = "".join(self.heard) + self.page.content() + self.page.request.get(self.page.url).text()
        return len(self.heard) > 5 and not [secret for secret in secrets if secret in everything]


def use_tool(gm, title, /, **fields):
    """Through the palette's search, as a GM would."""
    settle(gm)
    gm.keyboard.press("Control+k")
    gm.keyboard.type(title)
    gm.keyboard.press("Enter")
    form = gm.locator("#palette form:visible")
    expect(form.locator("h2")).to_contain_text(title)
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        if isinstance(value, bool):
            field.set_checked(value)
        elif field.get_attribute("data-kind") == "choice":
            field.select_option(field.locator("option", has_text=value).first.get_attribute("value"))
        else:
            field.fill(str(value))
    form.get_by_role("button").click()
    expect(gm.locator("#palette")).to_be_hidden()
    settle(gm)


def own_dice(page):
    drawer(page, "I roll my own dice")
    expect(page.get_by_role("switch", name="I roll my own dice")).to_have_attribute("aria-checked", "true")
    page.locator("#close-company").click()


def type_roll(page, why, key):
    asked = page.locator("#die-wanted", has_text=why)
    expect(asked).to_be_visible()
    step = asked.locator("[data-key]").first.get_attribute("data-body")
    pause(page)
    page.keyboard.press(key)
    expect(page.locator(f"[data-key][data-body='{step}']")).to_have_count(0)


def watch_on_television(gm, television):
    drawer(gm, "Spectators’ link")
    expect(gm.locator("#invitation h2")).to_have_text("A link for spectators")
    television.goto(gm.locator("#link").input_value())
    gm.keyboard.press("Escape")
    gm.locator("#close-company").click()
    television.goto(
        drawer(television).get_by_role("link", name="Shared screen").evaluate("link => link.href")
    )


@pytest.fixture
def evening(open_page):
    """A GM, and two players who have taken the ready characters."""
    gm, ann, bob = open_page(), open_page(), open_page(PHONE)
    ears = [Ears(ann), Ears(bob)]
    gm.goto("/games/saga/new")
    gm.get_by_text("I am the game master").click()
    for place, (player, build) in enumerate(
        [("link", "highlander:warrior"), ("link", "human:healer"), ("nobody", None)]
    ):
        gm.locator("[name=player]").nth(place).select_option(player)
        if build:
            gm.locator("[name=build]").nth(place).select_option(build)
    set_seed(gm, 1)
    begin(gm)
    link = invite(gm, ann, "Ann")
    sit(bob, link, "Bob")
    expect(ann.locator(".call")).to_have_text("The game master is deciding…")
    click(gm, "#ruling .primary")
    expect(ann.locator(".banner h2")).to_have_text("Tansy Cross")
    return gm, ann, bob, link, ears


def sit(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Sit down").first.click()
    settle(page)


def hero_of(page):
    return page.locator(".member.own h3 > span").first.inner_text()


def test_an_evening_of_wayfarers(evening, open_page):
    gm, ann, bob, _, ears = evening
    television = open_page()
    ears.append(Ears(television))
    watch_on_television(gm, television)
    warrior, healer = hero_of(ann), hero_of(bob)
    expect(gm.locator(".site.unknown").first).to_be_attached()
    own_dice(ann)

    # An ambush in three interactions, with typed dice.
    gm.get_by_role("button", name="Start a fight").first.click()
    gm.keyboard.type("Barn rat")
    gm.keyboard.press("Enter")
    expect(bob.locator("#die-wanted")).to_contain_text("Ann is rolling")
    type_roll(ann, "d10 for initiative", "0")
    expect(gm.locator("#ruling .primary")).to_contain_text("The party")
    click(gm, "#ruling .primary")
    click(ann, ".foe[data-move]")
    type_roll(ann, "d10 to attack", "9")
    expect(story(television)).to_contain_text(f"{warrior} rolls a d10 by hand: 9")
    expect(story(television)).to_contain_text("The fight is won")

    # Dexterity 5 and a typed 6 make exactly 11.
    check = {"trap": "dexterity/11 crossed/fell", "rescue": "strength/1 saved/lost", "effects": "hurt 4"}
    use_tool(gm, "Call for a check", heroes=warrior, **check)
    click(ann, "#ruling .primary")
    type_roll(ann, "d10 for dexterity", "6")
    expect(gm.locator("#ruling .primary")).to_contain_text("Left hanging")
    click(gm, "#ruling .primary")
    expect(story(bob)).to_contain_text(f"{healer}: saved")

    ann.get_by_placeholder("Try something else").fill("I bribe the goose")
    ann.keyboard.press("Enter")
    expect(story(gm)).to_contain_text(f"{warrior} tries something: I bribe the goose")
    use_tool(gm, "Whisper", text="The reeve is lying", to=healer)
    expect(story(bob)).to_contain_text("The reeve is lying")
    use_tool(gm, "Call for a check", trap="perception/12 noticed-the-spy/missed-the-spy", secret=True)
    expect(story(gm)).to_contain_text("the-spy")
    use_tool(gm, "Prepare an encounter", text="Wolves behind the mill", creature="Wolf")
    with gm.context.new_page() as book:
        book.goto(f"{gm.url}/book")
        expect(book.locator("article")).to_contain_text("Wolves behind the mill")
        book.get_by_label("Your notes").fill("Snell did it")
        expect(book.get_by_text("Saved.")).to_be_visible()
    assert ann.request.get(f"{ann.url}/book").status == 403

    use_tool(gm, "Add a quest", title="Rats", text="Clear the barn.", lead="Kill them.", experience=100)
    use_tool(gm, "Offer or force a quest", quest="Rats", forced=True)
    use_tool(gm, "Finish a quest", quest="Rats")
    for share, amount in zip(ann.locator(".shares input").all(), ("50", "150"), strict=True):
        share.fill(amount)
    press(ann, "Propose these shares")
    press(bob, "Accept this split")
    expect(story(ann)).to_contain_text(f"{healer} gains 150 experience")

    coins = ann.locator(".member.own h3 .coins")
    before = coins.inner_text()
    use_tool(gm, "Correct a number", hero=warrior, number="Coins", value=777)
    expect(coins).to_have_text("777")
    gm.locator("#undo").click()
    gm.locator(".undo-points button").first.click()
    expect(coins).to_have_text(before)

    click(bob, ".member.own .portrait")
    bob.locator(".desk:visible [id^=extras-] > summary").click()
    press(bob, "Leave the party")
    press(gm, healer, "#gm-bar")
    use_tool(gm, "Move the party", to="25, 21")
    use_tool(gm, "Narrate", text="A heron watches you", to=re.compile(f"^{healer}$"))
    expect(story(bob)).to_contain_text("A heron watches you")
    expect(ann.locator(".banner h2")).to_have_text("Tansy Cross")

    for page, heard in zip((ann, bob, television), ears, strict=True):
        settle(page)
        assert heard.missed("the-spy", "Wolves behind", "Snell", "Loomhollow")
    assert all(heard.missed("The reeve is lying", "A heron") for heard in (ears[0], ears[2]))
    assert not ears[1].missed("The reeve is lying")


@pytest.mark.slow
def test_three_evenings_with_a_restart_an_absence_and_a_newcomer(evening, open_page, server, errors):
    gm, ann, bob, link, _ = evening
    warrior, healer = hero_of(ann), hero_of(bob)

    def end_evening(words):
        drawer(gm).locator("#evening > summary").click()
        gm.get_by_placeholder("Your own words").fill(words)
        gm.get_by_role("button", name="End the evening").click()
        expect(gm.locator("#evening")).not_to_have_attribute("open", "")
        gm.locator("#close-company").click()

    def resume(page, *recapped):
        page.reload()
        for words in recapped:
            expect(page.locator("#invitation")).to_contain_text(words)
        page.get_by_role("button", name="Play on").click()
        settle(page)

    # The hall stops in the middle of a roll.
    own_dice(ann)
    use_tool(gm, "Narrate", text="The frost is closer tonight")
    press(ann, "Search")
    expect(ann.locator("#die-wanted")).to_be_visible()
    end_evening("You were about to look in the well.")
    assert len(list(server.data.glob("backups/*-evening-1.dicehall"))) == 1
    bob_page = bob.url
    bob.goto("/")
    server.kill()
    server.start(server.port)
    for page in (gm, ann):
        resume(page, "look in the well", "The frost is closer")
    errors.clear()  # The sockets that found no hall.
    expect(ann.locator("[data-move]")).to_have_count(0)
    type_roll(ann, "to search", "4")
    click(gm, "#ruling .primary")

    # Bob is away, and holds up neither a takeback nor a split.
    use_tool(gm, "A player is away", seat=healer, how="stays safe")
    expect(ann.locator(".member:not(.away)")).to_have_count(1)
    press(ann, "Wait an hour")
    use_tool(gm, "Pass time", hours=48)
    ann.locator("#undo").click()
    gm.get_by_role("button", name="Agree").click()
    expect(story(ann)).not_to_contain_text("An hour passes")
    end_evening("A quiet night.")

    # Bob is back, and brings a friend.
    use_tool(gm, "A player is back", seat=healer)
    use_tool(gm, "Add a player", level=3)
    bob.goto(bob_page)
    expect(bob.locator("#invitation")).to_contain_text("A quiet night.")
    cat = open_page()
    cat.goto(link)
    cat.get_by_label("Your name").fill("Cat")
    cat.get_by_role("button", name="Sit down").click()
    cat.get_by_role("button", name="Play on").click()
    expect(cat.locator(".making")).to_contain_text("You join at level 3")
    press(cat, "Play as")
    expect(cat.locator(".member.own")).to_contain_text("15 points to spend")
    expect(bob.locator(".member")).to_have_count(3)

    # The GM plays for Ann from the same laptop.
    gm.locator("#view-as > summary").click()
    gm.get_by_role("link", name=warrior).click()
    gm.get_by_role("button", name="Play on").click()
    press(gm, "Wait an hour")
    expect(story(cat)).to_contain_text("An hour passes")
