import pytest

from dicehall.files.text import SIZE_LIMIT
from tests.games.delve.maps import one_page
from tests.web.halls import guest, hall

MAKER, OTHER = guest(1), guest(2)
DUNGEON = """format: dicehall/dungeon/1
title: <i>Mine</i>  # a comment
entrance: a
rooms: {a: {treasure: {kind: hoard}, text: The password is swordfish}}
"""


@pytest.fixture
def client(tmp_path):
    with hall(tmp_path, library_each=2) as client:
        yield client


def upload(client, data=DUNGEON, **query):
    return client.post("/workshop/upload", content=data, params=query, headers=MAKER)


def edit(client, address, *operations, who=MAKER):
    revision = client.post(f"{address}/edit", json={}, headers=MAKER).json()["revision"]
    return client.post(f"{address}/edit", json={"revision": revision, "operations": operations}, headers=who)


def test_a_file_comes_back_as_it_was_uploaded_and_outlives_the_hall(tmp_path):
    with hall(tmp_path) as client:
        address = upload(client).json()["address"]
    with hall(tmp_path) as client:
        assert client.get(f"{address}/file", headers=MAKER).text == DUNGEON
        page = client.get("/workshop", headers=MAKER).text
    assert "&lt;i&gt;Mine" in page
    assert "<i>Mine" not in page


def test_only_its_maker_can_read_it_until_it_is_shared_and_can_ever_change_it(client):
    made = upload(client).json()
    id, address = made["id"], made["address"]
    reads = [
        address,
        f"{address}/file",
        f"/games/delve/new?library={id}",
        f"/games/delve/print/dungeon?content={id}",
    ]
    assert [client.get(path, headers=OTHER).status_code for path in reads] == [404] * 4
    assert [
        client.post(f"{address}/{deed}", json={}, headers=OTHER).status_code for deed in ("play", "copy")
    ] == [404] * 2
    assert id not in client.get("/workshop", headers=OTHER).text

    client.post(f"{address}/share", json={"sharing": "link"}, headers=MAKER)
    assert [client.get(path, headers=OTHER).status_code for path in reads] == [200] * 4
    assert "swordfish" not in client.get(address, headers=OTHER).text
    assert id not in client.get("/workshop", headers=OTHER).text
    assert (
        edit(client, address, {"op": "set", "at": ["title"], "value": "Theirs"}, who=OTHER).status_code == 403
    )
    for deed in ("delete", "share", "slow", "import"):
        assert (
            client.post(f"{address}/{deed}", json={"sharing": "everyone"}, headers=OTHER).status_code == 403
        )
    assert client.get(f"{address}/file", headers=MAKER).text == DUNGEON

    client.post(f"{address}/share", json={"sharing": "everyone"}, headers=MAKER)
    assert id in client.get("/games/delve/new", headers=OTHER).text


def test_a_change_to_an_older_text_is_refused(client):
    address = upload(client).json()["address"]
    stale = {"revision": "old", "operations": [{"op": "set", "at": ["title"], "value": "Lost"}]}
    assert client.post(f"{address}/edit", json=stale, headers=MAKER).json()["error"] == "changed-elsewhere"
    assert client.get(f"{address}/file", headers=MAKER).text == DUNGEON


def test_operations_are_all_done_or_none(client):
    address = upload(client).json()["address"]
    answer = edit(
        client, address, {"op": "set", "at": ["title"], "value": "Half"}, {"op": "demolish", "room": "b"}
    )
    assert answer.json()["error"] == "bad-operation"
    assert client.get(f"{address}/file", headers=MAKER).text == DUNGEON


def test_a_faulty_file_is_kept_but_not_played(client):
    address = upload(client, DUNGEON.replace("entrance: a", "entrance: b")).json()["address"]
    assert "Line 3" in client.post(f"{address}/play", json={}, headers=MAKER).json()["detail"]


def test_it_is_offered_when_a_table_is_opened(client):
    id = upload(client).json()["id"]
    hero = {"hero0-player": "you", "hero0-class": "sage", "hero0-sage-pick": ["healer"] * 3}
    table = client.post("/games/delve/new", data={"library": id, **hero}, headers=MAKER).json()["address"]
    assert "&lt;i&gt;Mine" in client.get(table, headers=MAKER).text
    assert (
        "another game" in client.post("/games/duel/new", data={"library": id}, headers=MAKER).json()["detail"]
    )


def test_another_tools_file_is_imported_and_a_failure_keeps_nothing(client, tmp_path):
    assert "no file that can be imported" in upload(client, b"Dear diary").json()["detail"]
    assert "deadly" in upload(client, one_page(), danger="dedly").json()["detail"]
    assert list(tmp_path.glob("library/*")) == []
    made = upload(client, one_page(), danger="deadly").json()
    assert "Tallow Vault" in made["notes"][0]
    assert "danger: deadly" in client.get(f"{made['address']}/file", headers=MAKER).text


def test_a_shelf_fills_up_and_deleting_makes_room(client):
    first, _ = upload(client).json(), upload(client)
    assert upload(client).json()["error"] == "shelf-full"
    client.post(f"{first['address']}/delete", headers=MAKER)
    assert upload(client).status_code == 201


def test_each_format_has_a_schema(client):
    assert client.get("/workshop/schemas/board.json").json()["properties"]["format"] == {
        "const": "dicehall/board/1"
    }
    assert "`board`" in client.get("/workshop/schemas/bord.json").json()["detail"]


def test_a_file_cannot_be_edited_past_the_size_that_opens_again(tmp_path):
    nearly_full = DUNGEON + "#" * (SIZE_LIMIT - 5000) + "\n"
    with hall(tmp_path) as client:
        address = upload(client, nearly_full).json()["address"]
        refused = edit(client, address, {"op": "set", "at": ["rooms", "a", "text"], "value": "я" * 4000})
        assert "larger than 8 MB" in refused.json()["detail"]
    with hall(tmp_path) as client:
        assert client.get(f"{address}/file", headers=MAKER).text == nearly_full


def test_a_file_that_would_be_too_big_to_open_in_utf8_is_not_kept(client, tmp_path):
    remark = "# Где-то в глубине капает вода, и пахнет плесенью.\n"
    saved = (DUNGEON + remark * (SIZE_LIMIT * 3 // 4 // len(remark))).encode("cp1251")
    assert "larger than 8 MB" in upload(client, saved).json()["detail"]
    assert list(tmp_path.glob("library/*")) == []
