from dicehall.tables.storage import archive
from tests.web.browsers import Browser, duel, refusal


def test_notes_are_saved_only_over_the_revision_that_was_edited(client):
    gm = Browser(client).open("saga", gm="on", player=["link"], build=["human:warrior"])
    player = Browser(client).follow(gm.link("invite"))
    player.sit(1, "Ann")
    blank = gm.get(f"{gm.page}/notes").json()["revision"]
    first = gm.do("notes", text="The butler\tdid it", was=blank).json()["revision"]
    for stale in ({"was": blank}, {}):
        assert refusal(gm.do("notes", text="x", **stale)) == (409, "notes-changed-elsewhere")
    assert gm.get(f"{gm.page}/notes").json() == {"text": "The butler  did it", "revision": first}
    assert gm.do("notes", text="The butler\tdid it", was=blank).json() == {"revision": first}  # Sent twice.
    assert gm.do("notes", text="", was=first).json() == {"revision": blank}
    assert player.get(f"{player.page}/notes").json()["text"] == ""


def test_a_players_notes_reach_neither_the_gm_nor_the_operator_and_go_on_with_the_party(client):
    gm = Browser(client).become_operator().open("saga", gm="on", player=["link"], build=["human:warrior"])
    ann = Browser(client).follow(gm.link("invite"))
    ann.sit(1, "Ann")
    gm.move(gm.table.position.observe(0).moves[0].id)
    ann.do("notes", text="I distrust <the GM>")
    assert "I distrust &lt;the GM&gt;</textarea>" in ann.do("notebook").text
    for prying in (
        gm.get(f"{ann.page}/notes"),
        gm.post(f"{ann.page}/notebook", json={}),
        gm.post(f"{ann.page}/notes", json={"text": ""}),
    ):
        assert refusal(prying) == (403, "notes-are-private")
    assert "distrust" not in gm.do("export").text + gm.post(f"{ann.page}/export").text + gm.sees()
    ann.page = gm.post(f"{gm.page}/onward", data={"land": "written"}).json()["address"][:-1] + "1"
    assert ann.get(f"{ann.page}/notes").json()["text"] == "I distrust <the GM>"


def test_each_rivals_copy_has_their_own_notes_and_a_backup_has_both(client):
    host, friend = duel(client)
    host.do("notes", text="Left flank")
    friend.do("notes", text="Right flank")
    host.move({"type": "resign"})
    assert [each.do("export").json()["seat_notes"] for each in (host, friend)] == [
        {"0": "Left flank"},
        {"1": "Right flank"},
    ]
    whole = archive.export_table(client.app.state.hall.store, host.table.setup.id)
    assert archive.unpacked(whole)[1].seat_notes == {0: "Left flank", 1: "Right flank"}
