"""Requests that arrive together: none is lost, none applies twice, and none outlives its key."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dicehall.tables import seats
from dicehall.web.deps import COOKIE
from tests.tables.test_hall import sql
from tests.web.browsers import Browser, duel, refusal, until
from tests.web.routes.test_api import bearer


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return [future.result() for future in [pool.submit(call) for call in calls]]


def poster(client, browser, action, **body):
    cookie = {"cookie": f"{COOKIE}={browser.cookie}"}
    return lambda: client.post(f"{browser.page}/{action}", json=body, headers=cookie)


def first_move(browser):
    position, seat = browser.table.position, int(browser.page[-1])
    return {"step": position.counter(seat).step, "move": position.observe(seat).moves[0].id}


def test_two_seats_each_send_one_move_twenty_times_over_http(client, tmp_path):
    opened = client.post("/api/tables", json={"game": "duel"}).json()
    address, calls = f"/api/tables/{opened['id']}", []
    for seat in opened["seats"]:
        key, body = bearer(seat["token"]), first_move(Browser(client).follow(seat["url"]))
        calls.append(lambda key=key, body=body: client.post(f"{address}/moves", headers=key, json=body))
    statuses = [answer.status_code for answer in together(*calls * 20)]
    assert sorted(statuses[::2]) == sorted(statuses[1::2]) == [200] + [409] * 19
    assert sql(tmp_path, "SELECT seat FROM moves WHERE number ORDER BY seat") == [(0,), (1,)]


def test_two_seats_each_send_one_move_twenty_times_over_sockets(client, tmp_path):
    host, friend = duel(client)
    with host.socket() as one, friend.socket() as other:
        for socket, body in [(one, first_move(host)), (other, first_move(friend))] * 20:
            socket.send_json(body)
        for socket in (one, other):
            assert (
                len({until(socket, lambda message: "refused" in message)["refused"] for _ in range(19)}) == 1
            )
    assert sql(tmp_path, "SELECT seat FROM moves WHERE number ORDER BY seat") == [(0,), (1,)]


def test_of_many_who_reach_for_one_seat_one_gets_it(client):
    link = Browser(client).open("duel", opponent="link").link("invite")
    guests = [Browser(client).follow(link) for _ in range(6)]
    answers = together(*(poster(client, each, "sit", seat=1, name=f"G{n}") for n, each in enumerate(guests)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5


def test_asking_again_for_a_takeback_loses_nobodys_answer(client):
    opened = client.post("/api/tables", json={"game": "delve", "seats": ["human"] * 3}).json()
    asker, second, third = (Browser(client).follow(seat["url"]) for seat in opened["seats"])
    table, start = asker.table, asker.table.position.checkpoint.state
    step = asker.move("go:0:@outside:0").counter(0).step
    for voter in (second, third):
        asker.do("undo", step=step)
        voter.do("vote", matter="takeback", by=0, yes=True)
    assert table.position.checkpoint.state == start


@pytest.mark.parametrize(("action", "body"), [("link", {"kind": "own"}), ("reissue", {"seat": 1})])
def test_a_stolen_link_cannot_cut_itself_a_new_one_while_it_is_being_replaced(
    client, tmp_path, monkeypatch, action, body
):
    host, thief = duel(client)
    table = host.table
    run_locked = table.run_locked

    async def overtaken(change):
        monkeypatch.undo()
        await seats.reissue(table, lambda: None, 1)
        return await run_locked(change)

    monkeypatch.setattr(table, "run_locked", overtaken)
    assert refusal(thief.do(action, **body)) == (403, "link-revoked")
    assert sql(tmp_path, "SELECT count(*) FROM keys WHERE seat = 1") == [(1,)]


def test_a_wrong_key_wakes_no_table(client, monkeypatch):
    id = client.post("/api/tables", json={"game": "delve"}).json()["id"]
    monkeypatch.delattr(type(client.app.state.hall), "table")
    assert refusal(client.get(f"/api/tables/{id}", headers=bearer("guess"))) == (403, "wrong-key")
