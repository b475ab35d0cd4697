from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.games.test_game_master import Ears, own_dice, sit, type_roll, use_tool
from tests.browser.playing import begin, click, invite, set_seed, settle
from tests.browser.test_friends import drawer


def story(page):
    return page.locator("#log")


def test_a_delve_with_a_game_master(open_page):
    gm, ann, bob, television = open_page(), open_page(), open_page(PHONE), open_page()
    ears = [Ears(ann), Ears(bob), Ears(television)]
    gm.goto("/games/delve/new")
    gm.get_by_text("I am the game master").click()
    gm.locator("label:has([name=hero2-player][value=nobody])").click()
    set_seed(gm, 1)
    begin(gm)
    sit(bob, link := invite(gm, ann, "Ann"), "Bob")
    drawer(gm, "Spectators’ link")
    expect(gm.locator("#link")).not_to_have_value(link)
    television.goto(gm.locator("#link").input_value())
    television.goto(f"{television.url}?screen=shared")
    gm.keyboard.press("Escape")
    gm.locator("#close-company").click()
    unknown = gm.locator(".contents.unknown .nameplate", has_text="Crumb King")
    far_room = unknown.last.text_content().strip()
    click(ann, '[data-move^="go:0:@outside"]:visible')
    expect(story(gm)).to_contain_text("Cellar steps")

    expect(television.locator("body")).to_contain_class("television")

    # A click on a room picks it for the encounter that is prepared there.
    unknown.last.click(force=True)
    use_tool(gm, "Prepare an encounter", monster="Cave troll")
    expect(story(gm)).to_contain_text(f"Lying in wait in {far_room}: Cave troll")

    # A fight in three interactions, with typed dice.
    own_dice(ann)
    gm.get_by_role("button", name="Start a fight").first.click()
    gm.keyboard.type("Tomb spider")
    gm.keyboard.press("Enter")
    expect(story(bob)).to_contain_text("Monsters burst into Cellar steps: Tomb spider")
    click(bob, "#roster-1")
    click(bob, '[data-move^="hold_fire"]')
    click(bob, "#roster-1")
    click(ann, ".foe[data-move]")
    expect(television.locator(".call")).to_have_text("Waiting for a die: Borin")
    type_roll(ann, "d6 for combat", "6")
    expect(story(television)).to_contain_text("Borin rolls a d6 by hand: 6")
    expect(story(television)).to_contain_text("Borin fells the tomb spider")

    use_tool(gm, "Call for a check", kind="Charisma", secret=True)
    expect(story(gm)).to_contain_text("Charisma check: Wren")
    use_tool(gm, "Whisper", text="The miller is lying", to="Wren")
    expect(story(bob)).to_contain_text("The miller is lying")

    use_tool(gm, "Add a room", name="Smugglers’ den")
    expect(story(ann)).to_contain_text("A way opens")
    gm.locator("#undo").click()
    gm.locator(".undo-points button").first.click()
    expect(story(ann)).not_to_contain_text("A way opens")
    expect(gm.locator("#map")).not_to_contain_text("Smugglers")

    click(ann, '.way [data-move]:has-text("Go outside")')
    click(ann, '[data-move^="go:0:@outside"]:visible')
    expect(bob.locator(".call")).to_have_text("The game master is deciding…")
    click(gm, '#ruling [data-move]:has-text("Nothing")')
    expect(story(television)).to_contain_text("Nothing has wandered in")

    for page, heard in zip((ann, bob, television), ears, strict=True):
        settle(page)
        assert heard.missed(
            far_room, "Cave troll", "Charisma check", "Smugglers", "Only the game master knows"
        )
    assert [heard.missed("The miller is lying") for heard in ears] == [True, False, True]
