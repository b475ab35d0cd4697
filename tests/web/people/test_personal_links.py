import pytest

from dicehall.web.addresses import Addresses
from tests.web.browsers import Browser, duel, refusal, until
from tests.web.halls import hall
from tests.web.people.steps import dump, new_file, opens, owns, person, personal_link


def test_an_old_link_brings_seats_files_and_settings_to_a_new_address(tmp_path):
    with hall(tmp_path) as client:
        _, friend = duel(client)
        file, link = new_file(friend), personal_link(friend)
        friend.post("/settings", json={"name": "language", "choice": "pl"})
    with hall(tmp_path, Addresses(public="https://new.test")) as client:
        phone = Browser(client)
        assert opens(phone, friend.page, file) == [False, False]
        assert phone.post("/me", data={"link": f" Mine: https://old.test/hall{link}."}).url.path == link
        assert '<html lang="pl"' in phone.post(link).text
        assert (opens(phone, friend.page), owns(phone, file)) == ([True], True)
    assert link.rpartition("/")[2] not in dump(tmp_path)
    assert phone.cookie not in dump(tmp_path)


@pytest.mark.parametrize("text", ["", "https://old.test/", "/me/short", "https://other.test/me/" + "a" * 40])
def test_what_is_no_link_is_refused(client, text):
    answer = client.post("/me", data={"link": text})
    assert (answer.status_code, "paste the whole link" in answer.text) == (422, True)


def test_a_first_visit_and_a_preview_write_nothing(client, tmp_path):
    link, visitor = personal_link(Browser(client)), Browser(client)
    before = dump(tmp_path)
    assert all(opens(visitor, "/", "/workshop", "/lab", "/profile", link))
    visitor.post("/settings", json={"name": "theme", "choice": "dark"})
    assert dump(tmp_path) == before


def test_settings_from_cookies_are_taken_over_and_outlast_them(client):
    client.post("/settings", json={"name": "theme", "choice": "dark"})
    client.post("/games/duel/new", data={"opponent": "link"})
    link = personal_link(client)
    assert 'data-theme="dark"' in Browser(client).post(link).text
    assert refusal(client.post("/settings", json={"name": "guest", "choice": "x"}))[1] == "no-such-setting"


@pytest.mark.parametrize("merge", [True, False])
def test_what_a_browser_made_before_is_merged_only_when_asked(client, merge):
    host, friend = duel(client)
    link, other = personal_link(friend), Browser(client).open("duel", opponent="link")
    file = new_file(other)
    assert "Both are me" in other.get(link).text
    other.post(link, data={"merge": merge})
    assert opens(other, friend.page, host.page) == [True, False]
    assert (opens(friend, other.page), owns(friend, file)) == ([merge], merge)


@pytest.mark.parametrize("second", [personal_link, Browser.become_operator])
def test_another_user_of_the_device_is_never_merged(client, second):
    host, friend = duel(client)
    second(host)
    link = personal_link(friend)
    assert "Both are me" not in host.get(link).text
    host.post(link, data={"merge": True})
    assert opens(friend, host.page) == opens(host, host.page) == [False]
    assert not person(host).operator


def test_the_operators_link_takes_earlier_work_along_but_asks_an_invited_friend(client):
    host, friend = duel(client)
    file = new_file(host)
    host.become_operator()
    assert "Both are me" in friend.get(f"/host/{client.app.state.hall.host_key}").text
    laptop = Browser(client).become_operator()
    assert (opens(laptop, host.page, friend.page), owns(laptop, file)) == ([True, False], True)


def test_being_let_back_in_gives_only_the_seat(client):
    host, friend = duel(client)
    file, other = new_file(friend), Browser(client).follow(host.link("invite"))
    table = host.table
    other.sit(1, "Źródło", knock=True)
    host.do("knock", knock=table.seat_requests[0].id, yes=True)
    assert (opens(other, friend.page, file), owns(friend, file)) == ([True, False], True)


def test_a_host_is_not_left_to_wait_for_their_own_answer(client):
    host, _ = duel(client)
    returning = Browser(client).follow(host.link("invite"))
    page = returning.get(f"{returning.page}/sit").text
    assert ('value="0" data-knock' in page, 'value="1" data-knock' in page) == (False, True)
    with host.socket() as socket:
        socket.receive_json()
        assert 'value="0" data-knock' in returning.get(f"{returning.page}/sit").text


def test_a_sign_in_key_opens_its_table_once_and_not_for_long(client):
    _, friend = duel(client)
    people, id = client.app.state.hall.store.people, person(friend).id
    address, phone = f"/me/{people.new_sign_in_key(id)}?to={friend.page}", Browser(client)
    assert phone.post(address).url.path == friend.page
    assert phone.get(address).url.path == friend.page
    for spent in (address, f"/me/{people.new_sign_in_key(id, seconds=-1)}"):
        assert refusal(Browser(client).post(spent)) == (404, "no-such-personal-link")
    assert Browser(client).post(f"{personal_link(friend)}?to=//other.test").url.path == "/"


def test_replacing_a_link_signs_out_the_other_devices(client):
    _, friend = duel(client)
    old, lost = personal_link(friend), Browser(client)
    lost.post(old)
    lost.page = friend.page
    with lost.socket() as socket:
        socket.receive_json()
        new = personal_link(friend, "/profile/replace")
        while socket.receive()["type"] != "websocket.close":
            pass
    with lost.socket() as socket:
        assert until(socket, lambda message: "closed" in message)
    assert opens(lost, friend.page, old, new) == [False, False, True]
    assert opens(friend, friend.page) == [True]


def test_nobody_signs_out_with_no_way_back(client):
    _, friend = duel(client)
    assert refusal(friend.post("/profile/sign-out"))[1] == "link-before-leaving"
    personal_link(friend)
    friend.post("/profile/sign-out")
    assert opens(friend, friend.page) == [False]
