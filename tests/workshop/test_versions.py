"""A change is saved once, and files can be told apart and found again."""

import pytest

from tests.lab.reports import PIT
from tests.web.browsers import Browser
from tests.web.forms import unthrottled


@pytest.fixture
def maker(tmp_path):
    with unthrottled(tmp_path) as client:
        yield Browser(client)


def upload(maker, text=PIT):
    return maker.post("/workshop/upload", content=text.encode()).json()["address"]


def test_a_change_that_is_sent_again_is_made_once_and_can_be_undone(maker):
    address = upload(maker)
    first = maker.post(f"{address}/edit", json={}).json()
    asked = {"revision": first["revision"], "operations": [{"op": "dig", "beside": "den", "by": [1, 0]}]}
    lost = maker.post(f"{address}/edit", json=asked).json()
    again = asked | {"base": first["change"]["value"]}
    assert maker.post(f"{address}/edit", json=again).json() == lost
    other = {"revision": lost["revision"], "operations": [{"op": "set", "at": ["title"], "value": "Theirs"}]}
    maker.post(f"{address}/edit", json=other).raise_for_status()
    assert maker.post(f"{address}/edit", json=again).json()["error"] == "changed-elsewhere"
    assert "Theirs" in maker.get(f"{address}/file").text


def test_copies_are_numbered_and_uploads_left_as_they_are(maker):
    first = upload(maker, PIT.replace("The Pit", "{en: The Pit, pl: Jama}  # Mine."))
    second = maker.post(f"{first}/copy").json()["address"]
    third = maker.post(f"{second}/copy").json()["address"]
    assert "{en: The Pit (3), pl: Jama (3)}  # Mine." in maker.get(f"{third}/file").text
    twin = upload(maker)
    assert maker.get(f"{twin}/file").text == PIT
    for page in ("/workshop", "/games/delve/new", "/lab?game=delve", "/games/delve/print/dungeon"):
        listed = maker.get(page).text
        assert all(f"The Pit · {each.rpartition('/')[2][:4]}" in listed for each in (first, twin))
        assert "The Pit (2)" in listed


def test_a_table_links_back_for_the_files_maker_alone(maker):
    address = upload(maker)
    id = address.rpartition("/")[2]
    maker.post(f"{address}/share", json={"sharing": "link"})
    maker.page = maker.post(f"{address}/play", json={}).json()["address"].partition("#")[0]
    assert f'href="{address}"' in maker.sees()
    assert id not in str(maker.table.setup.options)
    assert id not in Browser(maker.client).follow(maker.link("watch")).sees()
    maker.post(f"{address}/delete")
    assert id not in maker.sees()
