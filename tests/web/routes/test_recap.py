"""The recap of an evening."""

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
