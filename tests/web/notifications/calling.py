"""A hall that calls at once, and ways to bring its tables to someone's turn."""

import asyncio

from fastapi.testclient import TestClient

from dicehall.tables.limits import Limits
from dicehall.web.addresses import Addresses
from dicehall.web.app import create_app
from tests.web.browsers import duel, until

WAIT = 0.02


def opened(data, wait=WAIT, **addresses):
    app = create_app(data, Addresses(**addresses), Limits(call_seconds=wait))
    return TestClient(app, base_url="http://localhost")


def settle(client):
    """Until every call that is coming has been made, so that a test can tell that none was."""
    notifier = client.app.state.notifier

    async def quiet():
        async with asyncio.timeout(30):
            await asyncio.sleep(WAIT * 5)
            while len(notifier._tasks) > 1:  # One follows the address for ever.
                await asyncio.sleep(WAIT)

    client.portal.call(quiet)


def subscribe(browser, phone, **headers):
    headers = {"origin": "http://localhost"} | headers
    answer = browser.post("/notifications/subscribe", json=phone.subscription, headers=headers)
    assert answer.status_code == 200, answer.text
    return phone


def seat_of(browser):
    return int(browser.page.rpartition("/")[2])


def move(browser):
    browser.move(browser.table.position.observe(seat_of(browser)).moves[0].id)


def play_until_only(waiter, rival):
    """Either plays, until the table waits for that one alone."""
    while (waited := list(waiter.table.position.state.to_act())) != [seat_of(waiter)]:
        move(rival if seat_of(rival) in waited else waiter)


def duel_at_hosts_turn(client):
    host, friend = duel(client, seed="1")
    play_until_only(friend, host)
    play_until_only(host, friend)
    settle(client)
    return host, friend


def report(socket, text):
    socket.send_text(text)
    until(socket, lambda message: message == {})


def glance(browser):
    with browser.socket() as socket:
        report(socket, "ping")
        report(socket, "hidden")
