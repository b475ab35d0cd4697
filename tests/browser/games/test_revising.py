"""Between two evenings a GM saves what they improvised, edits the file, and updates the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import begin, settle

EDIT = """async ([address, from, to]) => {
  const headers = { "content-type": "application/json" };
  const post = (body) => fetch(`${address}/edit`, { method: "POST", headers, body: JSON.stringify(body) });
  const { revision } = await (await post({})).json();
  const text = await (await fetch(`${address}/file`)).text();
  await post({ revision, operations: [{ op: "splice", value: text.replace(new RegExp(from, "m"), to) }] });
}"""
CRYPT = {
    "saga": (
        "^sites:\n",
        "sites:\n  crypt: {name: Cold Crypt, text: Bones., art: cave, kind: place, at: [12, 24], when: day 2,"
        " rooms: {stair: {name: Stair, text: Down., at: [0, 0]}}}\n",
    ),
    "delve": ("^rooms:\n", "rooms:\n  crypt: {name: Cold Crypt, text: Bones.}\n"),
}


def open_from_the_menu(page, name):
    page.keyboard.press("Escape")  # A table with a free seat opens with its invitation.
    if page.locator("#open-company").get_attribute("aria-expanded") != "true":
        page.locator("#open-company").click()
    page.get_by_role("link", name=name).click()


@pytest.mark.parametrize(("game", "screen"), [("saga", ()), ("delve", (PHONE,))])
def test_a_table_is_saved_as_a_file_and_updated_from_it(open_page, game, screen):
    gm = open_page(*screen, path=f"/games/{game}/new")
    gm.locator("[name=gm]").check()
    begin(gm)
    expect(gm.locator("#invitation")).to_be_visible(visible=game == "delve")  # Only it has a free seat.
    open_from_the_menu(gm, "Update this table from the workshop")
    gm.get_by_role("link", name="Save to the workshop").click()
    gm.get_by_role("button", name="Save", exact=True).click()
    expect(gm.get_by_role("status")).to_have_text("The file is saved.")
    file = gm.get_by_role("link", name="Open the file").get_attribute("href")
    old, new = CRYPT[game]
    gm.evaluate(EDIT, [file, old, new])
    gm.evaluate(EDIT, [file, "^title: .*", "title: <b>Evening two</b>"])

    gm.locator("main").get_by_role("link", name="Back to the table").click()
    settle(gm)
    open_from_the_menu(gm, "Update this table from the workshop")
    expect(gm.locator("#changes")).to_contain_text("<b>Evening two</b>")
    expect(gm.get_by_label("Cold Crypt")).to_be_checked()
    assert gm.evaluate("document.documentElement.scrollWidth <= innerWidth")
    gm.get_by_role("checkbox", name="Evening two").uncheck()
    gm.get_by_role("button", name="Update the table").click()
    expect(gm.locator("#made")).to_contain_text("Cold Crypt")
    expect(gm.locator("#left")).to_contain_text("Evening two")
    gm.locator("main").get_by_role("link", name="Back to the table").click()
    settle(gm)
    expect(gm.locator("#log")).to_contain_text("The table is updated from the workshop.")
