from html import unescape

from tests.tables.test_hall import sql
from tests.web.browsers import Browser, refusal
from tests.web.halls import PUBLIC
from tests.web.people.steps import new_file, opens, owns, person, personal_link
from tests.web.people.test_closed_hall import routes


def test_only_the_operator_reaches_it(closed, friend):
    asked = [(method, address) for path, method, address in routes(closed, "1") if path.startswith("/admin")]
    assert {refusal(getattr(friend, method)(address)) for method, address in asked} == {(403, "not-operator")}


def test_it_lists_people_tables_and_files_and_opens_no_seat(operator, friend):
    file, table = new_file(friend), friend.page.split("/")[2]
    friend.post("/profile/name", data={"name": "<b>Ola"})
    friend.do("say", text="my secret plan")
    pages = [operator.get(f"/admin{tab}").text for tab in ("", "/tables", "/files")]
    assert all("<b>Ola" in unescape(page) and "<b>Ola" not in page for page in pages)
    assert ("Tables: 1 · Files: 1" in pages[0], table in pages[1], file.rpartition("/")[2] in pages[2]) == (
        True,
    ) * 3
    assert "secret plan" not in "".join(pages)
    assert opens(operator, friend.page, file) == [False, False]


def test_a_new_link_brings_everything_back_and_ends_the_old(closed, operator, friend):
    file, old, phone = new_file(friend), personal_link(friend), Browser(closed)
    phone.post(personal_link(operator, f"/admin/people/{person(friend).id}/link"))
    assert (opens(phone, friend.page), owns(phone, file)) == ([True], True)
    assert opens(friend, friend.page, old) == [False, False]


def test_a_seat_and_a_file_are_handed_over(closed, operator, friend):
    file, other = new_file(friend), Browser(closed).follow(operator.link("watch").removeprefix(PUBLIC))
    to, table = {"to": person(other).id}, friend.table
    operator.post(f"/admin/tables/{table.setup.id}/seats/1", data=to)
    operator.post(f"/admin/files/{file.rpartition('/')[2]}/owner", data=to)
    assert (opens(other, friend.page), owns(other, file)) == ([True], True)
    assert opens(friend, friend.page, file) == [False, False]
    assert table.chat[-1].kind == "reissued"
    nobody = operator.post(f"/admin/tables/{table.setup.id}/seats/1", data={"to": "gone"})
    assert (refusal(nobody), opens(other, friend.page)) == ((404, "no-such-person"), [True])


def test_someone_who_is_removed_has_no_way_back(closed, operator, friend):
    links = [friend.link(kind).removeprefix(PUBLIC) for kind in ("own", "invite", "watch")]
    file, watcher = new_file(friend), Browser(closed).follow(links[2])
    links.append(personal_link(friend))
    with friend.socket() as socket:
        socket.receive_json()
        operator.post(f"/admin/people/{person(friend).id}/remove")
        while socket.receive()["type"] != "websocket.close":
            pass
    assert not any(opens(friend, *links, "/", friend.page, file))
    assert opens(watcher, watcher.page) == opens(operator, operator.page) == [True]
    assert owns(operator, file)
    assert refusal(operator.post("/admin/people/operator/remove"))[1] == "not-the-operator-too"


def test_anything_can_be_deleted_even_a_damaged_table(operator, friend, tmp_path):
    file, id = new_file(friend), friend.open("duel", opponent="link").page.split("/")[2]
    sql(tmp_path, f"UPDATE tables SET company = x'00' WHERE id = '{id}'")
    assert id in operator.get("/admin/tables").text
    assert id not in operator.post(f"/admin/tables/{id}/delete").text
    deleting = f"/admin/files/{file.rpartition('/')[2]}/delete"
    assert deleting in operator.get("/admin/files").text
    assert deleting not in operator.post(deleting).text
    assert opens(friend, friend.page, file) == [False, False]
