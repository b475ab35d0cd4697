"""The six dungeons as one story."""

import re

from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.party.arranging import Part
from tests.web.browsers import Browser, refusal
from tests.web.records.games import person, play, start, text, walk, win

CELLAR = built_in(BUILT_IN[0]).title


def set_out(browser, **fields):
    answer = browser.post(f"{browser.page}/campaign", data=fields)
    if answer.is_success:
        browser.page = answer.url.path
    return answer


def party(browser):
    return [(hero.name, hero.seat) for hero in browser.table.position.state.heroes]


def test_friends_keep_their_seats_and_who_stays_home_is_there_next_time(client):
    ann, bob = person(client, "Ann"), person(client, "Bob")
    old = win(start(ann, ["human", "human"], walk(CELLAR), friends=[bob])).page
    assert "Cleared: 1 of 6" in text(ann.get(f"{old}/campaign"))
    assert "choose one for: " in set_out(ann, dungeon=BUILT_IN[1], member0=0).text
    assert "road has reached" in set_out(ann, dungeon=BUILT_IN[2], member0=0, member1=1).text
    set_out(ann, dungeon=BUILT_IN[1], member0=0, member1=1)
    assert party(ann) == [("Borin", 0), ("Wren", 1)]
    assert "The party has set out again" in bob.sees()
    set_out(bob, dungeon="generate", member2=0, member1=1)
    assert bob.table is ann.table
    ann.move({"type": "give_up"})
    assert re.search("Borin Brute · 2 delves.* Aldous Sage · 1 delve", text(ann.get(f"{ann.page}/campaign")))
    set_out(ann, dungeon=BUILT_IN[1], member2=1, volunteer0=0, **{"volunteer0-pick": ["endurance"] * 3})
    assert party(ann) == [("Aldous", 1), ("Ulfar", 0)]


def test_the_button_names_who_is_left_inside_and_they_come_home_late_with_nothing(client):
    ann = start(person(client, "Ann"), content=walk(CELLAR))
    play(ann, Go)
    assert "Left inside" not in ann.sees()
    play(ann, Part, hero=(carrier := ann.table.position.observe(0).view.carrier().id))
    inside = " and ".join(name for id, (name, _) in enumerate(party(ann)) if id != carrier)
    assert f"Left inside, to come home late and empty-handed: {inside}" in ann.sees()
    play(ann, Go, hero=carrier)
    assert text(ann.get(f"{ann.page}/campaign")).count("still finding the way home") == 2
    set_out(ann, dungeon=BUILT_IN[1], member0=0, member1=0, member2=0)
    assert len(party(ann)) == 1
    ann.move({"type": "give_up"})
    set_out(ann, dungeon=BUILT_IN[1], member0=0, member1=0, member2=0)
    assert [hero.things for hero in ann.table.position.state.heroes[1:]] == [(), ()]


def test_the_sixth_dungeon_ends_the_story_and_the_fallen_are_named(client):
    progress = {
        "visits": [{"dungeon": id, "won": True} for id in BUILT_IN[:-1]],
        "graves": [{"name": "Grusk", "look": "orc", "where": CELLAR}],
    }
    ann = start(Browser(client), content=walk(built_in(BUILT_IN[-1]).title), marks={"campaign": progress})
    assert refusal(ann.post(f"{ann.page}/campaign"))[1] == "game-not-over"
    page = text(win(ann).get(f"{ann.page}/campaign"))
    assert "did not come back: Grusk. Delves: 6 · Heroes lost: 1" in page


def test_a_rematch_does_not_bar_the_road_and_practice_stays_practice(client):
    ann = win(start(Browser(client), content=walk(CELLAR), marks={"practice": True}))
    ann.post(f"{ann.page}/again")
    set_out(ann, dungeon=BUILT_IN[1], member0=0)
    assert (ann.table.setup.options["content"], ann.table.setup.options["practice"]) == (BUILT_IN[1], True)
