"""The page while a die is awaited."""

from playwright.sync_api import expect

from tests.browser.games.test_game_master import evening, hero_of, own_dice, type_roll, use_tool  # noqa: F401
from tests.browser.games.test_saga import story
from tests.browser.playing import click


def test_the_prompt_says_what_is_at_stake_and_only_what_would_be_refused_is_disabled(evening):  # noqa: F811
    gm, ann, bob, *_ = evening
    warrior, healer = hero_of(ann), hero_of(bob)
    for player in (ann, bob):
        own_dice(player)
    check = {"trap": "dexterity/11 crossed/fell", "rescue": "strength/12 saved/lost", "effects": "hurt 4"}
    use_tool(gm, "Call for a check", heroes=warrior, **check)
    click(ann, "#ruling .primary")
    expect(ann.locator(".call")).to_have_text("Your roll.")
    expect(gm.locator(".call")).to_have_text(f"Waiting for a die: {warrior}")
    expect(gm.locator("#tool-start_fight button:not([type=button])")).to_be_disabled()
    expect(gm.locator("#rulings .lever").first).to_be_disabled()
    use_tool(gm, "Narrate", text="The ledge crumbles.")
    expect(story(ann)).to_contain_text("The ledge crumbles.")
    type_roll(ann, "dexterity. The bonus is +5, and the total to reach 11. You need 6 or more", "6")
    gm.locator("#ruling .primary").click()
    expect(bob.locator("#die-wanted")).to_contain_text(f"{warrior} is hanging, and {healer} makes a grab.")
    expect(story(bob)).to_contain_text(f"{warrior} is left hanging")
    type_roll(bob, "for strength", "0")
    expect(gm.locator("#rulings .lever").first).to_be_enabled()
    expect(gm.locator("#tool-start_fight button:not([type=button])")).to_be_enabled()
