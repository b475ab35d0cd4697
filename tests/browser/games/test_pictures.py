import base64
from mimetypes import guess_type

from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.games.test_game_master import Ears, sit, watch_on_television
from tests.browser.playing import begin, click, invite, settle
from tests.files.pictures import plain, saved

_DROP = """async ([name, type, data]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], name, { type }));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector("main").dispatchEvent(event);
}"""
MAP = saved(Image.effect_mandelbrot((900, 600), (-2, -1, 1, 1), 40).convert("RGB"))


def drop(page, name, data):
    page.evaluate(_DROP, [name, guess_type(name)[0], base64.b64encode(data).decode()])


def choose(scope, data):
    scope.locator(".chooser input").first.set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": data}
    )


def is_drawn(image):
    expect(image).to_be_visible()
    return image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_an_adventure_with_its_own_map_portrait_and_letter(open_page, errors):
    gm, ann, bob, television = open_page(path="/workshop"), open_page(), open_page(PHONE), open_page()
    ears = [Ears(page) for page in (ann, bob, television)]
    panel = gm.locator("#region-panel")

    drop(gm, "isle.png", MAP)
    expect(gm.locator("#import-notes")).to_contain_text("the map of this new campaign")
    gm.keyboard.press("Escape")
    expect(gm.locator("#map-picture image")).to_have_count(1)
    panel.get_by_role("button", name="People").click()
    panel.get_by_label("A new person").fill("Oda")
    panel.locator("select[name=site]").select_option(index=0)
    panel.get_by_role("button", name="Add", exact=True).click()
    expect(panel.locator("h2")).to_have_text("Oda")
    drop(gm, "oda.gif", plain("red", format="GIF"))
    expect(gm.locator("#refusal")).to_contain_text("GIF format")
    assert "422" in errors.pop()
    drop(gm, "oda.jpg", plain("red", format="JPEG"))
    assert is_drawn(panel.locator(".own-picture img"))
    panel.get_by_role("button", name="Handouts").click()
    panel.get_by_label("A new handout").fill("A wet letter")
    panel.get_by_role("button", name="Add", exact=True).click()
    panel.get_by_label("What it says").fill("Come at dusk.\n\nBring the key.")
    choose(panel, plain("tan", (500, 300)))
    assert is_drawn(panel.locator(".own-picture img"))
    letter = panel.locator(".own-picture img").get_attribute("src").partition("?")[0]

    gm.locator("#open-file-menu").click()
    gm.locator("#file-menu a").first.click()
    gm.get_by_text("I am the game master").click()
    for place, player in enumerate(("link", "link", "nobody")):
        gm.locator("[name=player]").nth(place).select_option(player)
        if player == "link":
            gm.locator("[name=build]").nth(place).select_option(index=place + 1)
    begin(gm)
    sit(bob, invite(gm, ann, "Ann"), "Bob")
    watch_on_television(gm, television)
    expect(bob.locator("#map-picture image").first).to_be_attached()
    expect(ann.locator(".folk .art.own")).to_be_visible()

    # Two interactions, and it is in Bob's hands alone.
    gm.locator("#open-picturing").click()
    click(gm, """.prepared [data-command*='"to": [2]']""")
    expect(bob.locator("#viewer p")).to_have_text(["Come at dusk.", "Bring the key."])
    assert is_drawn(bob.locator("#viewer img"))
    bob.locator("#viewer").get_by_role("button", name="Close").click()
    bob.reload()
    settle(bob)
    expect(bob.locator("#viewer")).to_be_hidden()
    bob.locator("[data-open='desk:journal']").first.click()
    bob.get_by_role("button", name="A wet letter").click()
    expect(bob.locator("#viewer")).to_contain_text("Come at dusk.")
    bob.keyboard.press("Escape")

    # A new one stays on the television, through a reload, until it is taken off.
    form = gm.locator("#new-handout")
    form.get_by_label("Title").fill("The old bridge")
    gm.keyboard.press("Enter")
    choose(form, plain("teal", (800, 500)))
    assert is_drawn(form.locator("output img"))
    form.get_by_role("button", name="Shared screen").click()
    expect(form.get_by_label("Title")).to_have_value("")
    assert is_drawn(television.locator("#viewer img"))
    television.reload()
    expect(television.locator("#viewer h2")).to_have_text("The old bridge")
    click(gm, "#on-screen button")
    expect(television.locator("#viewer")).to_be_hidden()

    gm.locator("#picturing").get_by_role("button", name="Pictures").click()
    choose(gm.locator("#in-sight"), plain("navy", (900, 500)))
    ann.locator(".scene-picture").click()
    assert is_drawn(ann.locator("#viewer img"))
    ann.keyboard.press("Escape")

    click(ann, ".member.own .portrait")
    ann.get_by_role("button", name="Portrait", exact=True).click()
    choose(ann.locator("#viewer"), plain("orange"))
    expect(bob.locator(".member .art.own")).to_have_count(1)

    for page, heard in ((ann, ears[0]), (television, ears[2])):
        assert heard.missed("wet letter", "at dusk", letter)
        assert page.request.get(letter).status == 404
    assert ears[1].missed("old bridge")
