"""A character goes from one table to another, and the party on to a new world."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import begin, click, invite, settle


def test_a_master_is_downloaded_let_in_by_the_host_and_taken_on(open_page, tmp_path):
    friend = open_page(PHONE, path="/games/saga/new")
    friend.get_by_text("A new world").click()
    friend.locator("[name=size]").select_option("32")
    friend.get_by_label("For characters of level").fill("20")
    begin(friend)
    click(friend, ".making .card.primary")
    friend.locator("#open-company").click()
    with friend.expect_download() as saving:
        friend.locator("#company a[href*='/characters/']").click()
    saving.value.save_as(saved := tmp_path / saving.value.suggested_filename)

    host = open_page(path="/games/saga/new")
    host.locator("[name=player]").nth(1).select_option("link")
    begin(host)
    invite(host, friend, "Zoë")
    click(host, ".making .card.primary")
    friend.locator(".making").get_by_role("link", name="Bring a character").click()
    friend.get_by_label("The character’s file").set_input_files(saved)
    friend.get_by_role("button", name="Bring them").click()
    expect(friend.locator(".arrival")).to_contain_text("waits for the host’s word")
    host.get_by_text("What they bring").click()
    expect(host.locator(".arrival")).to_contain_text("Comet")
    host.get_by_role("button", name="Let them in").click()
    expect(friend.locator(".making")).to_have_count(0)

    host.locator("#open-company").click()
    host.get_by_role("link", name="Take this party on").click()
    expect(host.get_by_label("For characters of level")).to_have_value("7")
    host.locator("[name=size]").select_option("32")
    host.get_by_role("button", name="Set out").click()
    settle(host)
    friend.get_by_role("button", name="Join them").click()
    expect(friend).to_have_url(host.url.removesuffix("0") + "1")
    expect(friend.locator("#log")).to_contain_text(saved.stem)
