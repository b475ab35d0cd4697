from tests.web.browsers import Browser, refusal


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
    assert refusal(player.get(f"{player.page}/notes")) == (403, "only-gm")
