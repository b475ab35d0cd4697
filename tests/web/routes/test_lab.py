import time

import pytest

from tests.lab.reports import PIT
from tests.web.halls import guest, hall

MINE, THEIRS = guest(1), guest(2)


@pytest.fixture
def client(tmp_path):
    with hall(tmp_path) as client:
        yield client


def start(client, games, **fields):
    form = {"study": "games", "content": "thornwood", "bot": "normal", "games": games, **fields}
    return client.post("/lab/jobs?game=delve", data=form, headers=MINE)


def wait_for(client, address, wanted):
    for _ in range(600):
        if wanted(progress := client.get(f"{address}/progress", headers=MINE).json()):
            return progress
        time.sleep(0.1)
    pytest.fail(f"It stays at {progress}")


def test_a_job_ends_in_a_report_that_only_its_owner_can_read(client):
    address = start(client, 12).json()["address"]
    wait_for(client, address, lambda progress: progress["status"] == "done")
    assert client.get(f"{address}/report.json", headers=MINE).json()["games"] == 12
    assert "Thornwood" in client.get(f"{address}/report.html", headers=MINE).text
    assert client.get(f"{address}/report.csv", headers=THEIRS).status_code == 404


def test_a_long_job_shows_progress_and_can_be_cancelled(client):
    address = start(client, 20_000).json()["address"]
    wait_for(client, address, lambda progress: progress["done"] > 0)
    client.post(f"{address}/cancel", headers=MINE)
    assert wait_for(client, address, lambda progress: progress["status"] == "cancelled")["done"] < 20_000
    assert client.get(f"{address}/report.json", headers=MINE).status_code == 404


def test_a_bad_form_is_refused_with_its_cause(client):
    assert "did you mean `normal`" in start(client, 5, bot="normel").json()["detail"]


def test_only_the_gm_sees_how_deadly_a_fight_would_be(client):
    opened = {"game": "saga", "seats": ["gm", "human"], "options": {"party": ["ready"] * 3}}
    table = client.post("/api/tables", json=opened).json()
    gm, player = (client.get(seat["url"]).url.path for seat in table["seats"])
    as_gm, address = {"Authorization": f"Bearer {table['seats'][0]['token']}"}, f"/api/tables/{table['id']}"
    handing_over = {"type": "delegate", "kind": "all", "automatic": True}
    step = client.get(address, headers=as_gm).json()["step"]
    client.post(
        f"{address}/moves", json={"step": step, "move": handing_over}, headers=as_gm
    ).raise_for_status()

    def forecast(address, creature):
        return client.post(
            f"{address}/forecast", json={"type": "start_fight", "party": 0, "creature": creature}
        )

    assert [forecast(gm, creature).json()["grade"] for creature in ("rat", "dragon")] == ["easy", "hopeless"]
    assert forecast(gm, "nonesuch").json()["lines"]
    assert forecast(player, "rat").status_code == 403


def upload(client):
    return client.post("/workshop/upload", content=PIT.encode(), headers=MINE).json()["id"]


def test_reports_outlive_the_hall_and_name_their_file(tmp_path):
    with hall(tmp_path) as client:
        first = upload(client)
        copy = client.post(f"/workshop/{first}/copy", headers=MINE).json()["id"]
        sides = {"content": f"library:{first}", "compare": "against", "b-content": f"library:{copy}"}
        done = start(client, 2, **sides).json()["address"]
        wait_for(client, done, lambda progress: progress["status"] == "done")
        before = client.get(f"{done}/report.json", headers=MINE).json()
        cancelled = start(client, 20_000).json()["address"]
        client.post(f"{cancelled}/cancel", headers=MINE)
        unfinished = start(client, 20_000).json()["address"]
    assert "B – File: The Pit (2), as saved on" in " ".join(before["chapters"][0]["facts"])
    (tmp_path / "lab" / "damaged.json").write_text("{")
    with hall(tmp_path) as client:
        assert client.get(f"{done}/report.json", headers=MINE).json() == before
        assert client.get(f"{done}/report.xlsx", headers=MINE).content.startswith(b"PK")
        assert "The Pit (2)" in client.get(done, headers=MINE).text
        assert client.get(done, headers=THEIRS).status_code == 404
        assert client.get(f"{cancelled}/progress", headers=MINE).json()["status"] == "cancelled"
        assert "hall was closed before it was done" in client.get(unfinished, headers=MINE).text


def test_running_again_never_swaps_a_deleted_file_for_another(client):
    file = upload(client)
    job = start(client, 1, content=f"library:{file}").json()["address"].rpartition("/")[2]
    client.post(f"/workshop/{file}/delete", headers=MINE)
    page = client.get(f"/lab?like={job}", headers=MINE).text
    assert f'value="library:{file}" selected>A file that is gone' in page
    assert "has been deleted" in page
    assert start(client, 1, content=f"library:{file}").json()["error"] == "not-in-library"
