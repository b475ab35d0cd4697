"""Text that is blank, or is half a letter, wherever it can be sent."""

import json
import re

import pytest

from tests.games.random_gm import forms_of
from tests.web.browsers import Browser
from tests.web.forms import PARTIES, edit, filled, gm_of, new_file, palette_of, refusal, unthrottled

HALF, BLANK = "\ud83c", "\u200b"
JSON = {"content-type": "application/json"}


@pytest.fixture
def client(tmp_path):
    with unthrottled(tmp_path) as client:
        yield client


def test_every_route_that_takes_json_refuses_half_a_letter(client):
    gm = gm_of(client, "saga")
    table, file = gm.page.split("/")[2], new_file(gm).rpartition("/")[2]
    paths = client.app.openapi()["paths"]
    takers = [
        path
        for path, methods in paths.items()
        if "application/json" in methods.get("post", {}).get("requestBody", {}).get("content", {})
    ]
    assert {"/api/tables", "/tables/{id}/{place}/forecast", "/workshop/{id}/edit"} < set(takers)
    bodies = [json.dumps(body).encode() for body in ({"text": HALF}, {HALF: 1}, {"a": [{"b": f"x{HALF}"}]})]
    bodies.append(f'{{"text": "{HALF}"}}'.encode(errors="surrogatepass"))
    for path in takers:
        address = path.format(id=file if path.startswith("/workshop") else table, place=0)
        for body in bodies:
            answer = gm.post(address, content=body, headers=JSON)
            assert (path, answer.status_code, answer.json()["error"]) == (path, 422, "not-plain-text")


def test_forms_and_files_with_half_a_letter_break_nothing(client):
    maker = Browser(client).become_operator()
    file = new_file(maker)
    text = json.dumps({"format": "dicehall/dungeon/1", "title": HALF, HALF: 1})
    for address in ("/workshop/upload", f"{file}/import", "/restore"):
        for body in (text.encode(), text.replace("\\ud83c", HALF).encode(errors="surrogatepass")):
            assert maker.post(address, content=body, headers=JSON).status_code in (201, 422)
    form = {"content-type": "application/x-www-form-urlencoded"}
    for address in ("/games/duel/new", "/lab/jobs?game=duel"):
        assert maker.post(address, content=b"seed=%ED%A0%BC", headers=form).status_code == 422


def test_the_socket_refuses_half_a_letter_and_takes_a_whole_pair(client):
    gm = gm_of(client, "saga")
    with gm.socket() as socket:
        assert refusal(gm, socket, {"type": "narrate", "text": HALF})
        assert not refusal(gm, socket, {"type": "narrate", "text": "🎲"})
    assert gm.do("say", text="🎲").is_success


def test_a_blank_name_or_remark_is_refused(client):
    gm = gm_of(client, "saga")
    assert gm.do("name", name=BLANK).json()["error"] == "nothing-written"
    assert gm.do("say", text=f"{BLANK} \u200d").json()["error"] == "nothing-written"
    assert gm.do("name", name=f"👩\u200d🚀{BLANK}").is_success
    assert gm.table.meta.occupants[0].name == "👩\u200d🚀"


@pytest.mark.parametrize("game", PARTIES)
def test_no_field_of_the_palette_takes_blank_text_for_words(client, game):
    gm = gm_of(client, game)
    tried = [
        (filled(fixed, fields), name)
        for fixed, fields in forms_of(palette_of(gm))
        for name, kind, required, _ in fields
        if required and kind in ("text", "lines") and name not in ("speaker", "trap")
    ]
    assert len(tried) > 5
    with gm.socket() as socket:
        for command, name in tried:
            assert refusal(gm, socket, command | {name: BLANK}) == "Write something first.", (command, name)
        assert not refusal(gm, socket, {"type": "narrate", "text": "Halt", "speaker": BLANK})
    assert BLANK not in gm.sees()


@pytest.mark.parametrize("game", PARTIES)
def test_a_hero_with_a_blank_name_gets_the_usual_one(client, game):
    def view(name):
        options = {"seed": 1, "party": [{"build": PARTIES[game][0], "name": name}]}
        table = client.post("/api/tables", json={"game": game, "seats": ["human"], "options": options}).json()
        key = {"authorization": f"Bearer {table['seats'][0]['token']}"}
        return client.get(f"/api/tables/{table['id']}", headers=key).json()["view"]

    assert view(BLANK) == view("") != view("Ada")


def test_blank_text_in_an_editor_or_a_file_is_as_if_it_were_empty(client):
    maker = Browser(client)

    def titled(title):
        return edit(maker, new_file(maker), {"op": "set", "at": ["title"], "value": title}).json()["text"]

    def faults(title):
        text = re.sub("title: .*", f'title: "{title}"', titled("Crypt"))
        return edit(maker, new_file(maker), {"op": "splice", "value": text}).json()["problems"]

    assert titled(BLANK) == titled("") != titled("Crypt")
    assert faults(BLANK) == faults("") > faults(f"Crypt{BLANK}")
