"""Pictures are stored once, travel with what uses them, and go when nothing does."""

from io import BytesIO
from zipfile import ZipFile

import msgspec
import pytest
from sqlalchemy import select

from dicehall.catalog import read_file
from dicehall.engine import Refused
from dicehall.engine.pictures import mentioned_in
from dicehall.tables.storage import archive, pictures, schema
from dicehall.tables.storage.hall_backup import back_up_hall, restore_hall
from dicehall.tables.storage.store import Store
from tests.files.pictures import noise, opened, plain
from tests.web.browsers import Browser, refusal
from tests.web.halls import hall
from tests.web.pictures.conftest import new_file, rewrite, undo, upload, written


def stored(store):
    with store.database.reading() as db:
        return sorted(db.scalars(select(schema.pictures.c.id)))


@pytest.fixture
def store(client):
    return client.app.state.hall.store


def test_a_picture_is_stored_once_and_goes_with_the_last_that_holds_it(group, store):
    written(group.gm)
    assert stored(store) == sorted(group.ids.values())
    for record in group.gm.client.app.state.library.everything():
        group.gm.post(f"/workshop/{record.id}/delete")
    assert group.seen_by(group.gm) == set(group.ids)
    upload(group.ann, group.ann.page, plain("white"))
    assert group.gm.do("delete").is_success
    assert stored(store) == []


def test_what_is_unused_is_cleared_away_after_a_day(group, store, monkeypatch):
    gm, file = group.gm, new_file(group.gm)
    text = gm.get(f"{file}/file").text
    dropped, kept, _ = (upload(gm, file, plain(colour)) for colour in ("pink", "tan", "gray"))
    for picture in (dropped, kept):
        rewrite(gm, file, f"{text}\nmap: {{picture: {picture}}}\n")
    played, _ = (upload(gm, gm.page, plain(colour)) for colour in ("white", "black"))
    gm.move({"type": "set_map", "picture": played})
    store.pictures.clear_unused()
    assert len(stored(store)) == len(group.ids) + 5
    monkeypatch.setattr(pictures, "GRACE_SECONDS", -1)
    store.pictures.clear_unused()
    assert stored(store) == sorted([*group.ids.values(), kept, played])


def test_they_travel_in_a_tables_file_and_in_both_kinds_of_backup(group, store, tmp_path, tmp_path_factory):
    portrait = upload(group.ann, group.ann.page, plain("white"))
    group.ann.move({"type": "set_portrait", "hero": 0, "portrait": portrait})
    expected, elsewhere = sorted([*group.ids.values(), portrait]), tmp_path_factory.mktemp("elsewhere")
    group.gm.do("evening", words="")
    [evening] = tmp_path.glob("backups/*")
    for number, data in enumerate((group.gm.become_operator().do("export").content, evening.read_bytes())):
        with hall(elsewhere / str(number)) as other:
            operator = Browser(other).become_operator()
            operator.follow(operator.post("/restore", content=data).json()["address"]).sit(1, "Ann")
            assert stored(other.app.state.hall.store) == expected
            assert group.seen_by(operator) == {"SMITH"}
            assert operator.get(f"/pictures/{portrait}").content == store.pictures.body(portrait)
    back_up_hall(tmp_path, elsewhere / "hall.zip")
    restore_hall(elsewhere / "hall.zip", elsewhere / "whole", replace=False)
    whole = Store(elsewhere / "whole")
    assert stored(whole) == expected
    whole.close()


def test_a_tables_file_with_a_damaged_picture_adds_nothing(group, store):
    saved = msgspec.json.decode(archive.export_table(store, group.gm.table.setup.id))
    saved["pictures"][group.ids["MAP"]] = saved["pictures"][group.ids["WELL"]]
    with pytest.raises(Refused, match="table file damaged"):
        archive.restore_table(store, msgspec.json.encode(saved), 9)
    assert len(store.latest(9)) == 1


def test_a_download_brings_its_pictures_to_another_hall(client, tmp_path_factory):
    file, ids = written(author := Browser(client))
    upload(author, file, plain("white"))
    download = author.get(f"{file}/file")
    assert download.headers["content-disposition"].endswith("the-letter.zip")
    bundle = ZipFile(BytesIO(download.content))
    assert mentioned_in(bundle.namelist()) == set(ids.values())
    with hall(tmp_path_factory.mktemp("other")) as other:
        reader = Browser(other)
        bare = reader.post("/workshop/upload", content=bundle.read("the-letter.yaml")).json()
        assert "did not bring: 5" in bare["notes"][0]
        whole = reader.post("/workshop/upload", content=download.content).json()
        assert whole["notes"] == []
        again = ZipFile(BytesIO(reader.get(f"{whole['address']}/file").content))
        assert [again.read(name) for name in again.namelist()] == list(map(bundle.read, bundle.namelist()))


def test_a_download_opens_a_table_and_passes_the_check(client, tmp_path_factory):
    file, ids = written(author := Browser(client))
    (path := tmp_path_factory.mktemp("other") / "Letter.ZIP").write_bytes(author.get(f"{file}/file").content)
    assert read_file(path)[1].content.map.picture == ids["MAP"]
    with hall(path.parent / "hall") as other:
        host, form = Browser(other), {"player": "me", "build": "ready"}
        assert host.post(
            "/games/saga/new", data=form, files={"content": (path.name, path.read_bytes())}
        ).is_success
        assert [host.get(f"/pictures/{ids[name]}").status_code for name in ("SMITH", "WITCH")] == [200, 404]


def test_a_picture_dropped_on_the_workshop_becomes_the_map_of_a_new_campaign(client):
    author = Browser(client)
    made = author.post("/workshop/upload?name=isle.jpg", content=plain("green", (900, 600), "JPEG")).json()
    assert "the map of this new campaign" in made["notes"][0]
    author.page = author.post(f"{made['address']}/play", json={}).json()["address"]
    campaign = author.table.position.state.content
    assert (len(campaign.land[0]), len(campaign.land)) == (30, 20)
    assert opened(author.get(f"/pictures/{campaign.map.picture}").content).size == (900, 600)
    refused = author.post("/workshop/upload?name=isle.gif", content=plain("green", format="GIF"))
    assert "GIF format" in refused.json()["detail"]


def test_each_limit_refuses_and_keeps_nothing(tmp_path):
    with hall(tmp_path, picture_mb=2, pictures_held_mb=1, pictures_each_mb=2, pictures_mb=3) as client:
        ann, bob, store = Browser(client), Browser(client), client.app.state.hall.store

        def bring(browser, file=None):
            return browser.post(f"{file or new_file(browser)}/pictures", content=noise(1050))

        assert refusal(ann.post(f"{new_file(ann)}/pictures", content=noise(1600))) == (413, "body-too-large")
        assert bring(ann, file := new_file(ann)).is_success
        assert refusal(bring(ann, file))[1] == "pictures-full-here"
        assert bring(ann).is_success
        assert refusal(bring(ann))[1] == "pictures-full-for-you"
        assert bring(bob).is_success
        assert refusal(bring(bob))[1] == "pictures-full"
        assert len(stored(store)) == 3


def test_a_portrait_is_the_players_own_to_choose(group):
    ann, bob = group.ann, group.bob
    portrait = upload(ann, ann.page, plain("white", (2000, 1000)))
    assert refusal(bob.get(f"/pictures/{portrait}"))[0] == 404
    assert refusal(group.screen.post(f"{group.screen.page}/pictures", content=plain("white")))[0] == 403
    with pytest.raises(Refused, match="not your character"):
        ann.move({"type": "set_portrait", "hero": 1, "portrait": portrait})
    ann.move({"type": "set_portrait", "hero": 0, "portrait": portrait})
    assert opened(bob.get(f"/pictures/{portrait}").content).size == (768, 384)
    assert portrait in bob.get(f"{bob.page}/print/characters").text
    bob.move({"type": "set_portrait", "hero": 1, "portrait": "crone"})
    assert "faces.svg?only=crone#crone" in ann.sees()
    with pytest.raises(Refused, match="unknown word"):
        bob.move({"type": "set_portrait", "hero": 1, "portrait": "dragon"})


def test_the_gm_changes_a_picture_at_the_table_and_can_undo_it(group):
    gm, picture = group.gm, upload(group.gm, group.gm.page, plain("white"))
    gm.move({"type": "set_picture", "kind": "person", "subject": "smith", "picture": picture})
    assert picture in group.ann.sees()
    assert group.seen_by(group.ann) == set()
    undo(gm)
    assert group.seen_by(group.ann) == {"SMITH"}
    assert refusal(group.ann.get(f"/pictures/{picture}"))[0] == 404


def test_a_person_who_fights_is_still_pictured(group):
    group.gm.move({"type": "fight_person", "party": 0, "person": "smith", "creature": "rat"})
    assert group.named_to(group.ann) == group.seen_by(group.ann) == {"SMITH"}


def test_a_rematch_has_the_campaigns_pictures(group):
    group.gm.move({"type": "retire", "hero": 0})
    again = group.gm.post(f"{group.gm.page}/again").url.path
    assert again != group.gm.page
    group.gm.do("delete")
    group.gm.post(f"{group.file}/delete")
    assert group.seen_by(group.gm) == set(group.ids)
