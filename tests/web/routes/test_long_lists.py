from tests.games.delve.grid import GM_AND_PLAYER, as_upload
from tests.web.browsers import Browser


def test_only_the_gm_is_given_a_long_list(client):
    host = Browser(client)
    address = host.post("/games/delve/new", data=GM_AND_PLAYER, files=as_upload(110)).json()["address"]
    table = address.rpartition("/")[0]
    rooms = host.get(f"{table}/0/options?of=rooms").json()
    assert sorted(value for value, _ in rooms) == sorted(f'"r{number}"' for number in range(110))
    assert host.get(f"{table}/0/options?of=words").status_code == 404
    for browser, seat in ((host, 1), (Browser(client), 0)):
        answer = browser.get(f"{table}/{seat}/options?of=rooms")
        assert answer.is_client_error
        assert "vault" not in answer.text
