"""Updating a table from the workshop and saving back to it, as a GM's browser does."""

import re
from html import unescape

import pytest

from dicehall.engine import Refused
from tests.files.pictures import plain
from tests.web.browsers import Browser, refusal
from tests.web.pictures.conftest import play, rewrite, seated, undo, upload

DELVE = {"gm": "on", "hero0-player": "friend", "hero0-class": "sage", "hero0-sage-pick": ["healer"] * 3}
SPY = "people:\n  spy: {name: Zbyszko, role: spy, art: %s, site: hut, greeting: Psst.}\n"


@pytest.fixture
def group(client):
    return seated(client)


def text_of(browser, file):
    library = browser.client.app.state.library
    return library.text(next(each for each in library.everything() if file.endswith(each.id)))


def add_spy(group, art="pedlar"):
    rewrite(group.gm, group.file, text_of(group.gm, group.file).replace("people:\n", SPY % art))


def previewed(browser, action, file=""):
    """The form as it is offered."""
    html = browser.get(f"{browser.page}/workshop/{action}?file={file}").text
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))
    return fields | {"take": re.findall(r'name="take" value="(\w+)" checked', html)}


def carry_out(browser, action, form=None):
    return browser.post(f"{browser.page}/workshop/{action}", data=form or previewed(browser, action))


def people(browser):
    return set(browser.table.position.state.content.people)


def test_an_update_brings_its_pictures_reaches_nobody_else_and_can_be_undone(group):
    gm, face = group.gm, upload(group.gm, group.file, plain("orange"))
    add_spy(group, face)
    before = [gm.table.position.counter(seat) for seat in (1, 2, None)]
    assert "Person: Zbyszko" in gm.get(f"{gm.page}/workshop/update").text
    assert "The table is updated" in carry_out(gm, "update").text
    assert [gm.table.position.counter(seat) for seat in (1, 2, None)] == before
    gm.post(f"{group.file}/delete")
    assert gm.get(f"/pictures/{face}").is_success
    for other in (group.ann, group.screen):
        assert other.get(f"/pictures/{face}").status_code == 404
        assert not any(word in other.sees() for word in ("Zbyszko", "/workshop/update", "from the workshop"))
    assert "spy" in people(gm)
    undo(gm)
    assert "spy" not in people(gm)
    assert [gm.table.position.counter(seat) for seat in (1, 2, None)] == before


@pytest.mark.parametrize("action", ["update", "save"])
def test_only_the_gm_may(group, action):
    for other in (group.ann, group.screen):
        assert other.get(f"{other.page}/workshop/{action}").status_code == 403
        assert refusal(carry_out(other, action, {"file": "new"}))[1] == "only-gm"
    for kind in ("take_update", "note_saved"):
        with pytest.raises(Refused, match="unknown command"):
            group.gm.move({"type": kind, "additions": {}})


def test_an_update_outlasts_an_export_and_is_in_the_replay(group, client):
    add_spy(group)
    carry_out(group.gm, "update")
    play(group.ann, "wait")
    assert group.gm.get(f"{group.gm.page}/replay").is_success
    operator = Browser(client).become_operator()
    operator.page = operator.post("/restore", content=group.gm.do("export").content).json()["address"]
    assert operator.table is not group.gm.table
    assert operator.table.position.state.content == group.gm.table.position.state.content


def test_nothing_is_done_with_a_file_that_changed_since_the_preview_or_has_problems(group):
    gm = group.gm
    add_spy(group)
    form = previewed(gm, "update")
    rewrite(gm, group.file, text := text_of(gm, group.file).replace("Psst.", "Hush."))
    answer = carry_out(gm, "update", form)
    assert (answer.status_code, "spy" in people(gm)) == (409, False)
    assert all(words in answer.text for words in ("look over the changes again", "Hush."))
    revision = gm.post(f"{group.file}/edit", json={}).json()["revision"]
    broken = [
        {"op": "splice", "value": text.replace("site: hut, greeting: Hush", "site: hat, greeting: Hush")}
    ]
    gm.post(f"{group.file}/edit", json={"revision": revision, "operations": broken})
    for action in ("update", "save"):
        page = unescape(gm.get(f"{gm.page}/workshop/{action}").text)
        assert ("hat" in page, 'name="was"' in page) == (True, False)


@pytest.mark.parametrize("action", ["update", "save"])
def test_it_waits_for_a_die_and_says_so(group, action):
    add_spy(group)
    group.gm.move({"type": "edit_person", "person": "smith", "note": "Deaf."})
    group.ann.do("own-dice", yes=True)
    play(group.ann, "search")
    before, text = group.gm.table.position.checkpoint, text_of(group.gm, group.file)
    answer = carry_out(group.gm, action)
    assert group.gm.table.manifest.words("en")("die-awaited")[1:] in unescape(answer.text)
    assert (group.gm.table.position.checkpoint, text_of(group.gm, group.file)) == (before, text)


def test_a_picture_brought_at_the_table_is_saved_with_its_handout(group):
    gm, seal = group.gm, upload(group.gm, group.gm.page, plain("pink"))
    gm.move({"type": "write_handout", "title": "Seal", "picture": seal, "later": True})
    assert "The file is saved" in carry_out(gm, "save").text
    gm.do("delete")
    assert seal in text_of(gm, group.file)
    assert gm.get(f"/pictures/{seal}").is_success


def test_a_table_with_no_file_gets_one_and_remembers_it(client):
    gm = Browser(client).open("delve", dungeon="millers-cellar", **DELVE)
    assert "None of your files" in gm.get(f"{gm.page}/workshop/update").text
    file = re.search(r'/workshop/\w{24}(?=")', carry_out(gm, "save").text)[0]
    assert "nothing new" in gm.get(f"{gm.page}/workshop/update").text
    rewrite(gm, file, re.sub(r"(?m)^title: .*", "title: Mine now", text_of(gm, file)))
    carry_out(gm, "update")
    assert gm.table.position.state.content.title == "Mine now"


def test_another_persons_file_can_update_a_table_but_is_never_written_to(group, client):
    id, guest = group.file.rpartition("/")[2], Browser(client)
    assert group.gm.post(f"{group.file}/share", json={"sharing": "everyone"}).is_success
    guest.open("saga", library=id, gm="on", player=["link"], build=["ready"])
    add_spy(group)
    assert carry_out(guest, "update").is_success
    assert "spy" in people(guest)
    assert previewed(guest, "save")["file"] == "new"
    text = text_of(group.gm, group.file)
    assert not carry_out(guest, "save", previewed(guest, "update") | {"file": id}).is_success
    assert text_of(group.gm, group.file) == text
