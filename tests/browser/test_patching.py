"""A page that has been kept up to date shows what a fresh one would, and keeps what its reader chose."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.test_game_master import evening, hero_of, use_tool, watch_on_television  # noqa: F401
from tests.browser.games.test_saga import press, story
from tests.browser.playing import click, settle
from tests.browser.test_friends import ENTER, delve_for_two

PATCH = """async (html) => {
    const { patchKeepingDrafts } = await import("/static/shared/drafts.js");
    if (!window.sample) document.body.appendChild(document.createElement("div")).id = "sample";
    patchKeepingDrafts(sample, html);
    return sample.innerHTML;
}"""
REGIONS = "all => Object.fromEntries(all.map(each => [each.id, each.firstElementChild?.id]))"


def heroes(*names, hidden=""):
    options = "".join(f"<option value={name}>{name}</option>" for name in names)
    return f"<form {hidden}><select name=hero>{options}</select></form>"


def undo(gm):
    click(gm, "#undo")
    click(gm, ".undo-points button")


@pytest.fixture
def redraw(open_page):
    page = open_page()
    return page, lambda html: page.evaluate(PATCH, html)


def test_patched_markup_is_the_markup_that_was_sent(redraw):
    _, draw = redraw
    for html in (
        '<form id="a">1</form><template id="t"><i>old</i></template>',
        '<nav id="a">2</nav><template id="t"><b>new</b></template>',
        "<div><template><i>old</i></template></div>",
        "<div><template><i>new</i></template></div>",
        '<p id="twin">1</p><p>2</p>',
        '<p id="twin">1</p><p>2</p><p id="twin">3</p>',
    ):
        assert draw(html) == html


def test_a_choice_is_kept_by_value_and_never_becomes_another(redraw):
    page, draw = redraw
    hero = page.locator("#sample select")
    draw(heroes("ann", "bob", "cat"))
    draw(heroes("cat", "ann", "bob"))
    assert hero.input_value() == "ann"
    hero.select_option("bob")
    draw(heroes("bob", "cat", "ann", hidden="hidden"))
    draw(heroes("ann", "bob", "cat"))
    assert hero.input_value() == "bob"
    for names in (("ann", "cat"), ("cat", "dan")):
        draw(heroes(*names))
        assert hero.input_value() == ""
        assert not hero.evaluate("list => list.form.checkValidity()")


def test_a_list_that_nobody_has_seen_follows_the_server(redraw):
    page, draw = redraw
    draw(heroes("ann", "bob", hidden="hidden"))
    draw(heroes("bob", "ann", hidden="hidden"))
    assert page.locator("#sample select").input_value() == "bob"


def test_a_draft_lasts_until_the_server_has_a_new_value_for_its_field(redraw):
    page, draw = redraw
    share, tick = page.locator("#sample input").first, page.locator("#sample input").last
    draw("<input name=share value=100><input type=checkbox name=look>")
    share.fill("50")
    tick.check()
    draw("<input name=share value=100><input type=checkbox name=look><p>news</p>")
    assert (share.input_value(), tick.is_checked()) == ("50", True)
    draw("<input name=share value=150><input type=checkbox name=secret>")
    assert (share.input_value(), tick.is_checked()) == ("150", False)


def test_an_open_form_keeps_its_hero_and_a_ruling_arrives_as_the_party_splits_and_joins(evening):  # noqa: F811
    gm, ann, bob, _, _ = evening
    warrior, healer = hero_of(ann), hero_of(bob)
    gm.keyboard.press("Control+k")
    gm.locator("#pick-correct").click()
    form = gm.locator("#tool-correct")
    form.locator("[name=value]").fill("777")
    expect(form.locator("[name=hero] option")).to_have_text([warrior, healer])
    gm.emulate_media(reduced_motion="no-preference")

    click(ann, ".member.own .portrait")
    ann.locator(".desk:visible [id^=extras-] > summary").click()
    press(ann, "Leave the party")
    expect(form.locator("[name=hero] option")).to_have_text([healer, warrior])
    expect(form.locator("[name=hero] :checked")).to_have_text(warrior)
    expect(form.locator("[name=value]")).to_have_value("777")

    press(ann, "Ask to join")
    press(bob, "Agree to join")
    press(ann, "Search")
    expect(gm.locator("#ruling")).to_be_visible()
    settle(gm)


def test_what_is_undone_leaves_the_television(evening, open_page):  # noqa: F811
    gm, television = evening[0], open_page()
    watch_on_television(gm, television)
    settle(television)
    regions = television.locator(".region")
    before = regions.evaluate_all(REGIONS)
    use_tool(gm, "Reveal", at="36, 4", reach=3)
    expect(regions).not_to_have_count(len(before))
    undo(gm)
    expect(regions).to_have_count(len(before))
    assert regions.evaluate_all(REGIONS) == before

    use_tool(gm, "Narrate", text="The reeve did it")
    expect(television.locator("#narration")).to_contain_text("The reeve did it")
    undo(gm)
    expect(television.locator("body")).not_to_contain_text("The reeve did it")


def test_a_fault_in_one_beat_does_not_cost_the_rest_of_its_update(open_page, errors):
    host, friend, _ = delve_for_two(open_page)
    friend.evaluate("""() => {
        const announcer = document.getElementById("announcer");
        announcer.append = () => { delete announcer.append; throw new Error("a fault in a beat"); };
    }""")
    click(host, ENTER)
    expect(friend.locator("#region-scene")).to_contain_text("Cellar steps")
    settle(friend)
    assert story(friend).inner_text() == story(host).inner_text()
    assert "a fault in a beat" in errors.pop()
