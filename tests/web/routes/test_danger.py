"""Which tables an encounter can be weighed for."""

from tests.web.routes.test_lab import MINE
from tests.workshop.test_danger import OPEN
from tests.workshop.test_quests import CAVE


def test_only_its_gm_is_offered_a_tables_party(client):
    party = [{"build": "ready", "name": "Zuzana"}]
    table = client.post(
        "/api/tables", json={"game": "saga", "seats": ["gm", "human"], "options": {"party": party}}
    )
    id, (gm, player) = table.json()["id"], table.json()["seats"]
    as_gm, address = {"Authorization": f"Bearer {gm['token']}"}, f"/api/tables/{id}"
    step, handing_over = client.get(address, headers=as_gm).json()["step"], {"kind": "all", "automatic": True}
    client.post(
        f"{address}/moves", json={"step": step, "move": {"type": "delegate", **handing_over}}, headers=as_gm
    )
    client.get(player["url"])
    file = client.post("/workshop/upload?name=cave.yaml", content=CAVE, headers=MINE).json()["address"]

    def shown():
        answer = client.post(f"{file}/slow", json={"view": OPEN | {"table": id}}, headers=MINE)
        return answer.json()["regions"][0][2]

    as_player = shown()
    assert "This is an estimate" in as_player
    assert id not in as_player
    assert "Zuzana" not in as_player
    client.get(gm["url"])
    assert "Zuzana" in shown()
