import pytest

from tests.web.browsers import drawn


def open_table(client, seats=("human",), **options):
    answer = client.post("/api/tables", json={"game": "delve", "seats": list(seats), "options": options})
    assert answer.status_code == 201
    table = answer.json()
    return f"/api/tables/{table['id']}", bearer(table["seats"][0]["token"]), table


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_a_game_is_played_to_its_end(client):
    address, key, _ = open_table(client, seed=1)
    seen = client.get(address, headers=key).json()
    assert {"id": "go:0:@outside:0", "label": "Go in"} in seen["moves"]
    assert seen["seeded"]
    while seen["outcome"] is None:
        move = {"step": seen["step"], "move": seen["moves"][0]["id"]}
        seen = client.post(f"{address}/moves", headers=key, json=move).json()
        assert seen["step"] == move["step"] + 1
    assert seen == client.get(address, headers=key).json()
    assert (seen["moves"], seen["log"]["entries"][-1]["event"]["type"]) == ([], "ended")
    assert len(client.get(address, headers=key, params={"cursor": 2}).json()["log"]["entries"]) == 1


def test_only_people_get_keys(client):
    _, _, table = open_table(client, ["human", "bot:normal"])
    assert table["seats"][1] == {"seat": 1, "token": None, "url": None}
    assert table["seats"][0]["url"].startswith("http://localhost/")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"step": 0, "move": "go:0:@outside:0"}, 409),
        ({"step": 10**30, "move": "go:0:@outside:0"}, 409),
        ({"step": 2, "move": "go:0:@outside:0"}, 409),
        ({"step": 1, "move": "go:0:@outside:1"}, 422),
        ({"step": 1, "move": {"type": "go"}}, 422),
        ({"step": 1, "move": {"type": "give_up", "now": True}}, 422),
        ({"step": 1, "move": 3}, 422),
        ({"move": "go:0:@outside:0"}, 422),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(client, body, status):
    address, key, _ = open_table(client)
    before = client.get(address, headers=key).json()
    answer = client.post(f"{address}/moves", headers=key, json=body)
    assert (answer.status_code, bool(answer.json()["detail"])) == (status, True)
    assert client.get(address, headers=key).json() == before


def test_half_a_letter_is_refused(client):
    opened = client.post("/api/tables", json={"game": "duel"}).json()
    headers = bearer(opened["seats"][0]["token"]) | {"Content-Type": "application/json"}
    for address, body in (
        (f"/{opened['id']}/moves", r'{"step": 1, "move": {"type": "auto_pass", "on": "\ud800"}}'),
        ("", r'{"game": "saga", "options": {"party": [{"name": "\ud800"}]}}'),
    ):
        assert client.post(f"/api/tables{address}", content=body, headers=headers).status_code == 422


def test_a_command_is_sent_as_an_object_and_checked_against_the_seat(client):
    address, key, table = open_table(client, ["human", "human"])
    give_up = {"step": 1, "move": {"type": "give_up"}}
    refused = client.post(f"{address}/moves", headers=bearer(table["seats"][1]["token"]), json=give_up)
    assert refused.json()["detail"] == "Only the party’s leader can give up."
    assert client.post(f"{address}/moves", headers=key, json=give_up).json()["outcome"]["reason"] == "gave_up"


def test_a_key_opens_its_own_seat_and_nothing_else(client):
    address, key, table = open_table(client)
    move, position_queue = {"step": 1, "move": "go:0:@outside:0"}, bearer(table["watch_token"])
    assert client.get(address).status_code == 401
    assert client.post(f"{address}/moves", json=move).status_code == 401
    assert client.get(address, headers=bearer("guess")).status_code == 403
    assert client.get(address, headers=open_table(client)[1]).status_code == 403
    assert client.get("/api/tables/nothing", headers=key).status_code == 404
    assert client.get(address, headers=position_queue).json()["moves"] == []
    assert client.post(f"{address}/moves", headers=position_queue, json=move).status_code == 403


def test_nothing_of_an_unseen_room_is_sent(client):
    address, key, table = open_table(client)
    answer = client.post(f"{address}/moves", headers=key, json={"step": 1, "move": "go:0:@outside:0"})
    sent = answer.text + drawn(client, client.get(table["seats"][0]["url"]))
    assert sent.count("Cellar steps") > 2
    assert not [secret for secret in ("pantry", "gears", "Fat rat", "Crumb King", "brass") if secret in sent]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"game": "chess"}, "There is no game `chess`"),
        ({"seats": []}, "1 to 3 seats"),
        ({"seats": ["human"] * 4}, "1 to 3 seats"),
        ({"game": "duel", "seats": ["gm", "human"]}, "no seat for a game master"),
        ({"seats": ["bot:norml"]}, "did you mean `normal`?"),
        ({"options": {"partty": []}}, "did you mean `party`?"),
        ({"options": {"party": []}}, "1 to 3 heroes"),
        ({"options": {"party": ["brute:fencing"]}}, "exactly 3 picks"),
        ({"options": {"party": [{"build": "sage:healer=3", "seat": 1}]}}, "needs a hero"),
        ({"options": {"party": [{"build": "sage:healer=3", "things": ["potion"]}]}}, "Only a survivor"),
        ({"options": {"content": "../content/thornwood"}}, "no built-in dungeon"),
        ({"options": {"generate": {"size": 9000}}}, "at most 60"),
        ({"options": {"seed": "lucky"}}, "whole number"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(client, body, reason):
    answer = client.post("/api/tables", json={"game": "delve", **body})
    assert answer.status_code == 422
    assert reason in answer.json()["detail"]
