"""No answer is compressed that holds a secret, since its length would test a rival's guesses (BREACH)."""

import pytest

from dicehall.catalog import manifest
from tests.web.browsers import Browser, duel

LISTS = ["/", "/games/delve/new", "/lab?game=delve"]


def is_compressed(answer):
    return "content-encoding" in answer.raise_for_status().headers


@pytest.mark.parametrize("path", [*LISTS, "/games/saga/rules"])
def test_a_page_with_no_secret_is_compressed(client, path):
    answer = client.get(path)
    assert is_compressed(answer)
    assert answer.headers["cache-control"] == "no-store, no-transform"


def test_a_tables_page_is_compressed_and_is_the_same_whatever_is_dealt_or_said(client):
    pages = []
    for seed in ("1", "2"):
        host, friend = duel(client, seed=seed)
        friend.do("say", text=f"Guess {seed}")
        friend.do("name", name=f"Guess {seed}")
        page = host.get(host.page)
        assert is_compressed(page)
        pages.append(page.text.replace(host.page.split("/")[2], "ID"))
    assert pages[0] == pages[1]


def test_what_holds_a_key_or_a_seats_knowledge_is_not(client):
    host, _ = duel(client)
    answers = [host.get(path) for path in ("/", "/tables", "/profile", f"{host.page}/replay")]
    answers += [host.do("link", kind="own"), host.get(f"{host.page}/in-words")]
    assert min(len(answer.content) for answer in answers) > 500, "too short for it to be a choice"
    assert not any(map(is_compressed, answers))
    assert all("no-transform" in answer.headers["cache-control"] for answer in answers)


def test_nor_is_a_page_that_names_a_file_since_its_id_is_a_key(client):
    maker, dungeon = Browser(client), manifest("delve").folder / "content/millers-cellar.yaml"
    file = maker.post("/workshop/upload", content=dungeon.read_bytes()).json()["address"]
    table = maker.post(f"{file}/play", json={}).json()["address"]
    for path in (*LISTS[1:], "/workshop", table):
        page = maker.get(path)
        assert (file.rpartition("/")[2] in page.text, is_compressed(page)) == (True, False), path
