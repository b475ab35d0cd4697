"""The recap of an evening."""

import re

from tests.web.browsers import Browser


def test_a_recap_marks_a_whisper_and_shows_it_only_to_its_hearers(client):
    gm = Browser(client).open("saga", player=["link", "link"], gm="me")
    link = gm.link("invite")
    ann, bob = (Browser(client).follow(link) for _ in range(2))
    ann.sit(1, "Ann")
    bob.sit(2, "Bob")
    gm.move({"type": "narrate", "text": "It rains"})
    gm.move({"type": "narrate", "text": "The reeve lies", "to": [1]})
    gm.do("evening", words="")
    heard = ann.do("recap").text
    assert 'The reeve lies<p class="aside">Heard only by the GM and Player 1.</p>' in heard
    assert "It rains</li>" in heard
    assert ("It rains" in (missed := bob.do("recap").text), "reeve" in missed) == (True, False)


def test_a_recap_names_only_those_whom_its_readers_own_party_met_and_slew(client):
    gm = Browser(client).open("saga", player=["link", "link"], build=["human:warrior"] * 2, gm="me")
    link = gm.link("invite")
    ann, bob = (Browser(client).follow(link) for _ in range(2))
    ann.sit(1, "Ann")
    bob.sit(2, "Bob")
    gm.move({"type": "delegate", "kind": "all"})
    bob.move("go_apart:1")
    ann.move(next(move.id for move in ann.table.position.observe(1).moves if move.tag == "ask"))
    gm.move({"type": "narrate", "text": "Halt", "speaker": "A voice", "to": [1]})
    foes = {"name": "Mud imp", "life": 5, "attack": 0, "defence": 0, "count": 2}
    gm.move({"type": "invent_foe", "party": 0, **foes})
    for foe in range(2):
        gm.move({"type": "change_foe", "party": 0, "foe": foe, "life": 0})
    gm.do("evening", words="")
    told, missed = ann.do("recap").text, bob.do("recap").text
    assert re.search(r"<b>Met:</b> \w[^<]* and A voice</p>", told)
    assert "<b>Slain:</b> Mud imp ×2</p>" in told
    assert not re.search("Met:|Slain:", missed)
