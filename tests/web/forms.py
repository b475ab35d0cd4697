"""Filling in the palette and an editor as their pages do, without a real browser."""

import json

from fastapi.testclient import TestClient

from dicehall.tables.limits import Limits
from dicehall.web.app import create_app
from tests.web.browsers import Browser

PARTIES = {"saga": ["ready"] * 3, "delve": ["brute:endurance=2,fencing"]}


def gm_of(client, game):
    asked = {"game": game, "seats": ["gm", "human"], "options": {"seed": 1, "party": PARTIES[game]}}
    gm = Browser(client).follow(client.post("/api/tables", json=asked).json()["seats"][0]["url"])
    gm.move({"type": "delegate", "kind": "all"})
    return gm


def palette_of(gm):
    page = gm.markup(gm.page)
    return page[(start := page.index('<section id="palette"')) : page.index("</section>", start)]


def filled(fixed, fields):
    """A command as its form first stands, with something typed wherever it must be."""
    usual = {"tick": False, "number": 1, "cell": [5, 5]}
    return fixed | {
        name: offered[:1] if kind == "choices" else usual.get(kind, (offered or ["Word"])[0])
        for name, kind, required, offered in fields
        if required
    }


def refusal(gm, socket, command):
    """A ping is answered after the command before it. This gives nothing if that was accepted."""
    socket.send_text(json.dumps({"step": gm.table.position.counter(0).step, "move": command}))
    socket.send_text("ping")
    return "".join(message.get("refused", "") for message in iter(socket.receive_json, {}))


def new_file(browser):
    asked = {"game": "delve", "format": "dicehall/dungeon/1", "start": "blank"}
    return browser.post("/workshop/new", json=asked).json()["address"]


def edit(browser, address, *operations):
    revision = browser.post(f"{address}/edit", json={}).json()["revision"]
    asked = {"revision": revision, "operations": operations, "with_text": True}
    return browser.post(f"{address}/edit", json=asked)


def unthrottled(folder, language="en"):
    app = create_app(folder, limits=Limits(requests=10_000, messages=10_000))
    return TestClient(app, base_url="http://localhost", headers={"accept-language": language})
