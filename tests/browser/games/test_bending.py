"""A game master who changes things by clicking them."""

from playwright.sync_api import expect

from tests.browser.games.test_game_master import (
    evening,  # noqa: F401 (a fixture)
    own_dice,
    type_roll,
    use_tool,
)
from tests.browser.games.test_saga import story
from tests.browser.playing import begin, click, settle


def card_of(gm, selector):
    settle(gm)
    gm.locator(selector).first.click()
    expect(card := gm.locator("#gm-card")).to_be_visible()
    return card


def submit(card, title, **fields):
    card.locator("summary", has_text=title).click()
    form = card.locator("details[open] > form")
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(value)
    form.get_by_role("button", name="Do it").click()
    expect(card).to_be_hidden()


def test_a_shopkeeper_is_attacked_spared_and_then_slain(evening):  # noqa: F811
    gm, ann, bob, _, ears = evening
    keeper = ann.locator(".folk b").first.inner_text()
    folk = ann.locator(".folk b", has_text=keeper)
    submit(card_of(gm, ".folk [data-gm]"), "secret note", note="Poisoned the well")
    expect(card_of(gm, ".desk:visible [data-gm]")).to_contain_text("Poisoned the well")
    assert ann.request.get(f"{ann.url}/card?of=here").status == 403

    ann.get_by_placeholder("Try something else").fill("I stab the shopkeeper")
    ann.get_by_label("in secret").check()
    ann.keyboard.press("Enter")
    expect(ann.get_by_label("in secret")).not_to_be_checked()

    def attack():
        submit(gm.locator("#gm-card"), "Fight them")
        settle(gm)
        gm.get_by_role("button", name="The party").first.click()
        expect(ann.locator(".foe")).to_contain_text(keeper)

    # Two interactions: a click, and a number.
    attack()
    card_of(gm, ".foe")
    gm.keyboard.type("77\n")
    expect(gm.locator(".foe")).to_contain_text("77")
    expect(ann.locator(".foe")).to_contain_text("80")  # A party only sizes it up.
    card_of(gm, ".foe").get_by_role("button", name="It surrenders").click()
    click(bob, "#ruling .primary")
    expect(story(ann)).to_contain_text(f"The surrender is accepted: {keeper}")
    expect(folk).to_have_count(1)

    card_of(gm, ".folk [data-gm]")
    attack()
    card_of(gm, ".foe")
    gm.keyboard.type("0\n")
    expect(ann.locator(".folk b").first).to_be_visible()
    expect(folk).to_have_count(0)
    assert all(heard.missed("Poisoned the well") for heard in ears)


def test_a_check_waits_for_its_player_and_a_narration_for_its_reader(evening):  # noqa: F811
    gm, ann, bob, *_ = evening
    own_dice(ann)
    use_tool(gm, "Call for a check", trap="perception 12")
    click(ann, "#ruling .primary")
    expect(gm.locator("#die-wanted")).to_be_visible()
    use_tool(gm, "Narrate", text="A twig snaps.\n\nThen silence.")
    type_roll(ann, "d10 for perception", "1")
    click(bob, "#ruling .primary")
    expect(story(ann)).to_contain_text("failure (perception/12)")
    for page in (ann, bob):
        for said in ("#narration p", "#log .speech"):
            assert page.locator(said).inner_text() == "A twig snaps.\n\nThen silence."
        page.get_by_role("button", name="Put it away").click()
        expect(page.locator("#narration")).to_be_hidden()


def test_a_lone_gm_from_the_start_on_the_map_to_a_word_after_the_end(open_page):
    gm = open_page()
    gm.goto("/games/saga/new")
    gm.get_by_text("I am the game master").click()
    gm.locator("[name=build]").first.select_option("highlander:warrior")
    begin(gm)
    click(gm, "#map [aria-label='Start at Tansy Cross'] use")
    expect(gm.locator(".banner h2")).to_have_text("Tansy Cross")
    submit(card_of(gm, "#map .site:not(.unknown) text"), "Text and secret note", text="All is ash.")
    expect(gm.locator(".scene .prose")).to_have_text("All is ash.")

    for typed, title in (("ambush", "Start a fight"), ("damage", "Give or take"), ("NPC", "Speak as")):
        gm.keyboard.press("Control+k")
        gm.keyboard.type(f"{typed}\n")
        expect(gm.locator("#palette form:visible h2")).to_contain_text(title)

    card = card_of(gm, ".banner [data-gm]")
    card.locator("[data-gm=hero-0]").click()
    card.get_by_label("Coins", exact=True).fill("777")
    card.locator("[name=things] summary").click()
    card.locator("[name=things] [type=search]").fill("healing")
    card.locator("[name=things] details [data-entry]:visible").first.fill("2")
    card.get_by_role("button", name="Do it").click()
    expect(story(gm)).to_contain_text("777")
    expect(story(gm)).to_contain_text("ealing")

    gm.keyboard.press("Escape")
    gm.locator("#region-goal [data-open]").first.click()
    gm.locator("#retiring > summary").click()
    gm.locator("#retiring button").click()
    expect(gm.locator(".ending")).to_be_visible()
    use_tool(gm, "Narrate", text="Years pass.")
    expect(story(gm)).to_contain_text("Years pass.")
