"""A game master's own campaign, from a drawn map to a second evening and on to another world."""

import re
from contextlib import contextmanager
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from dicehall.games.saga.rules.model.chart import chunk_number
from tests.browser.conftest import PHONE
from tests.browser.games.test_bending import card_of, submit
from tests.browser.games.test_game_master import Ears, hero_of, sit, watch_on_television
from tests.browser.games.test_own_characters import fill_in_sheet
from tests.browser.games.test_pictures import choose, drop, is_drawn
from tests.browser.games.test_saga import story
from tests.browser.playing import begin, click, invite, set_seed, settle
from tests.browser.test_friends import drawer
from tests.browser.test_workshop import fill, idle, press
from tests.files.pictures import plain, saved

HOME, CRYPT, TOR = (8, 8), (10, 8), (20, 3)
ROOMS = ("Stair", "Ossuary", "Dry well", "Chapel", "Queen’s tomb")
_PIXELS = 30
_POINT = """(map, cell) => {
  const middle = new DOMPoint(...cell.map((n) => (n + 0.5) * map.dataset.cell));
  const { x, y } = middle.matrixTransform(map.getScreenCTM());
  return [x, y];
}"""
_COUNT = """() => {
  window.interactions = 0;
  document.onpointerdown = () => { window.interactions++; };
  document.onkeyup = ({ key }) => { window.interactions += key === "Enter"; };
}"""


def drawn_map():
    """Blue wherever the party will look, and red everywhere else."""
    land = Image.new("RGB", (30 * _PIXELS, 20 * _PIXELS), "red")
    land.paste("blue", [n * _PIXELS for n in (HOME[0] - 1, HOME[1] - 1, CRYPT[0] + 2, CRYPT[1] + 2)])
    return saved(land)


def click_cell(page, cell):
    page.mouse.click(*page.locator("#map").evaluate(_POINT, cell))


@contextmanager
def at_most(interactions, page):
    """A click is one, and so is a value typed and entered."""
    page.evaluate(_COUNT)
    yield
    assert 0 < page.evaluate("interactions") <= interactions


def own_picture(editor, colour):
    choose(panel := editor.locator("#region-panel"), plain(colour, (500, 300)))
    image = panel.locator(".own-picture img")
    assert is_drawn(image)
    idle(editor)
    return image.get_attribute("src").partition("?")[0]


def found(editor, kind, cell, name):
    press(editor, kind)
    click_cell(editor, cell)
    expect(editor.locator("#region-panel h2")).to_have_text(kind)
    fill(editor, "Name", name)


def build_adventure(editor):
    """Returns the addresses of its pictures."""
    drop(editor, "isle.png", drawn_map())
    expect(editor.locator("#import-notes")).to_contain_text("the map of this new campaign")
    editor.keyboard.press("Escape")
    pictures = {"map": editor.locator("#map-picture image").get_attribute("href")}
    found(editor, "Landmark", TOR, "Hermit’s Tor")
    pictures["tor"] = own_picture(editor, "green")

    press(editor, "People")
    editor.get_by_label("A new person").fill("Oda")
    editor.locator("#region-panel select[name=site]").select_option(label="Home")
    press(editor, "Add")
    fill(editor, "Who they are", "Shopkeeper")
    fill(editor, "Secret note", "She robs graves")
    editor.locator("#region-panel summary", has_text="Trade").click()
    editor.locator("#region-panel .group", has_text="Sells").locator("select").select_option(label="Rope")
    idle(editor)
    own_picture(editor, "orange")

    press(editor, "Handouts")
    editor.get_by_label("A new handout").fill("A wet letter")
    press(editor, "Add")
    fill(editor, "What it says", "Come at dusk.\n\nBring a spade.")
    return pictures | {"letter": own_picture(editor, "tan")}


def open_table(gm, editor, ann, bob):
    """Ann takes a ready character, and Bob types his in."""
    editor.locator("#open-file-menu").click()
    gm.goto(editor.locator("#file-menu a").first.evaluate("link => link.href"))
    editor.keyboard.press("Escape")
    gm.get_by_text("I am the game master").click()
    for place, player in enumerate(("link", "link", "nobody")):
        gm.locator("[name=player]").nth(place).select_option(player)
    gm.locator("[name=build]").first.select_option("highlander:warrior")
    set_seed(gm, 1)
    begin(gm)
    sit(bob, invite(gm, ann, "Ann"), "Bob")
    fill_in_sheet(bob)
    bob.get_by_role("button", name="Hand it in").click()
    gm.get_by_text("What they bring").click()
    expect(gm.locator(".arrival")).to_contain_text("Gran’s poker (strength 30")
    gm.get_by_role("button", name="Let them in").click()
    expect(bob.locator(".member.own")).to_contain_text("Old Bára")


def attack_the_shopkeeper(gm, ann, bob):
    expect(ann.locator(".folk .art.own")).to_be_visible()
    bob.get_by_placeholder("Try something else").fill("I hit Oda with the poker")
    bob.keyboard.press("Enter")
    expect(story(gm)).to_contain_text("I hit Oda")
    card = card_of(gm, ".folk [data-gm]")
    submit(card, "Fight them")
    click(gm, "#ruling button:has-text('The party')")
    with at_most(2, gm):
        card_of(gm, ".foe")
        gm.keyboard.type("177\n")
        expect(gm.locator(".foe")).to_contain_text("177/177")
    click(bob, ".foe[data-move]")
    expect(story(ann)).to_contain_text("Old Bára (Gran’s poker)")
    with at_most(2, gm):
        card_of(gm, ".foe").get_by_role("button", name="It surrenders").click()
        expect(bob.locator("#ruling")).to_contain_text("offers to surrender")
    click(ann, "#ruling .primary")
    expect(story(bob)).to_contain_text("The surrender is accepted: Oda")
    expect(ann.locator(".folk b")).to_have_text("Oda")


def show_the_letter(gm, bob):
    with at_most(3, gm):
        gm.locator("#open-picturing").click()
        gm.locator(".prepared").get_by_role("button", name="Old Bára").click()
        expect(bob.locator("#viewer p")).to_have_text(["Come at dusk.", "Bring a spade."])
    assert is_drawn(bob.locator("#viewer img"))
    for page in (gm, bob):
        page.keyboard.press("Escape")


def dig_the_crypt(editor):
    """Returns the address of the last room's picture."""
    found(editor, "Place with rooms", CRYPT, "Cold Crypt")
    editor.locator(".floor-plan [data-look]").click()
    for number, name in enumerate(ROOMS):
        if number:
            press(editor, f"A new room at {number}, 0")
        expect(editor.locator("#region-panel h2")).to_have_text(f"Room {number + 1}")
        fill(editor, "Name", name)
        if name == "Chapel":
            press(editor, "A new encounter")
            press(editor, "Sites")
            editor.locator(".entries button", has_text="Cold Crypt").click()
            press(editor, name)
    fill(editor, "Secret note", "The queen is awake")
    return own_picture(editor, "purple")


def update_the_table(gm):
    drawer(gm).get_by_role("link", name="Update this table from the workshop").click()
    expect(gm.get_by_label("Cold Crypt")).to_be_checked()
    gm.get_by_role("button", name="Update the table").click()
    gm.locator("main").get_by_role("link", name="Back to the table").click()
    settle(gm)
    gm.get_by_role("button", name="Play on").click()
    gm.locator("#rulings summary").click()
    click(gm, "#rulings .button")
    gm.keyboard.press("Escape")
    expect(gm.locator("#rulings .button")).to_be_hidden()


def enter(ann, room):
    click(ann, ".room.unseen[data-move]")
    expect(ann.locator(".room.current")).to_contain_text(room)


def fight_it_out(ann, bob):
    while ann.locator(".arena").count():
        for page in (bob, ann):
            settle(page)
            if page.locator(".foe[data-move]").count():
                click(page, ".foe[data-move]")


def reds_in_map(ears):
    """The reddest pixel of each piece of the map that this page was ever sent, transparent ones too."""
    pieces = set(re.findall(r"/pictures/\w+/part/[\d._]+", "".join(ears.heard)))
    images = [Image.open(BytesIO(ears.page.request.get(piece).body())) for piece in pieces]
    return [image.getchannel("R").getextrema()[1] for image in images]


def keeps_from(ears, words, pictures):
    for each in ears:
        assert each.missed(*words, *(address.rpartition("/")[2] for address in pictures))
        assert [each.page.request.get(address).status for address in pictures] == [404] * len(pictures)


def test_an_own_campaign_over_two_evenings_and_on_to_a_new_world(open_page):
    editor, ann, bob, television = open_page(path="/workshop"), open_page(), open_page(PHONE), open_page()
    gm, ears = editor.context.new_page(), [Ears(page) for page in (ann, television, bob)]
    pictures = build_adventure(editor)

    open_table(gm, editor, ann, bob)
    watch_on_television(gm, television)
    warrior = hero_of(ann)
    attack_the_shopkeeper(gm, ann, bob)
    keeps_from(ears, ["wet letter"], [pictures["letter"]])
    show_the_letter(gm, bob)
    drawer(gm).locator("#evening summary").click()
    gm.locator("#evening button").click()
    expect(gm.locator("#remarks")).to_contain_text("ended the evening")

    pictures["tomb"] = dig_the_crypt(editor)
    update_the_table(gm)
    for page in (ann, bob):
        page.reload()
        expect(page.locator("#invitation .met")).to_have_text("Met: Oda")
        page.get_by_role("button", name="Play on").click()
        settle(page)
    keeps_from(ears, ["Cold Crypt"], [])

    click_cell(ann, CRYPT)
    while not ann.locator(".banner h2", has_text="Cold Crypt").count():
        click(ann, ".course-call [data-move]")
    click(ann, "button:has-text('Go inside')")
    for room in ROOMS[1:3]:
        enter(ann, room)
    click(ann, ".room.unseen[data-move]")
    fight_it_out(ann, bob)
    expect(story(television)).to_contain_text("The fight is won")
    keeps_from(ears, [ROOMS[4]], [pictures["tomb"]])
    enter(ann, ROOMS[4])
    assert bob.request.get(pictures["tomb"]).ok

    keeps_from(ears, ["Hermit’s Tor", "robs graves", "queen is awake"], [pictures["tor"]])
    keeps_from(ears[:2], ["wet letter", "at dusk"], [pictures["letter"]])
    for each in ears:
        assert each.page.request.get(pictures["map"]).status == 404
        assert max(reds_in_map(each)) < 100
        assert set(re.findall(r'"chunk-(\d+)"', "".join(each.heard))) == {str(chunk_number(*HOME))}

    drawer(gm).get_by_role("link", name="Take this party on").click()
    gm.locator("[name=size]").select_option("32")
    gm.get_by_role("button", name="Set out").click()
    click(gm, "#ruling .primary")
    for page, name in ((ann, warrior), (bob, "Old Bára")):
        page.get_by_role("button", name="Join them").click()
        expect(page).to_have_url(re.compile(gm.url[:-1]))
        expect(page.locator(".member.own")).to_contain_text(name)
    expect(bob.locator("#handouts template[id^=handout]")).to_have_count(1)
    expect(bob.locator("#viewer")).to_be_hidden()
    click(bob, ".member.own .portrait")
    expect(bob.locator(".desk:visible")).to_contain_text(re.compile("Born in a flue.*Gran’s poker", re.S))
    expect(television).to_have_url(re.compile(gm.url[:-1]))
    keeps_from(ears[:2], ["wet letter", "robs graves"], [pictures["letter"]])
