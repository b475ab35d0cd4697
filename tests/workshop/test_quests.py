"""A quest's parts stay together, `check` names those that do not, and empty texts stay empty."""

import pytest

from dicehall.catalog import manifest
from dicehall.games.saga.formats.prose import FILLERS
from dicehall.games.saga.rules.model.campaign import Lead
from dicehall.lab.trials import Trial, play_out, start
from dicehall.workshop import editing
from dicehall.workshop.editing import EditorRef

REF = EditorRef("saga", "dicehall/campaign/1", "en", "")
CAVE = """format: dicehall/campaign/1
edition: 2
title: Cave
land: |
  ......
  ......
danger: |
  000000
  000000
starts: home
opening: force job
main_quest: job
items:
  bell: {name: Bell, art: bell, kind: token}
sites:
  home: {name: Home, art: village, at: [0, 0], kind: village}
  stones:
    name: Stones
    art: stones
    at: [2, 0]
    kind: landmark
    topics:
      - {label: 'See to it: Job', reply: You do what you came for., when: quest job, effects: set job_done}
  cave:
    name: Cave
    art: cave
    at: [5, 1]
    kind: place
    rooms:
      mouth: {name: Mouth, at: [0, 0]}
      den: {name: Den, at: [2, 0], encounter: rats, finds: {number: 1, item: bell}}
      hall: {name: Hall, at: [1, 0]}
    doors: [[mouth, hall], [hall, den]]
people:
  meg: {name: Meg, art: innkeeper, site: cave, room: den}
encounters:
  rats: {foes: {rat: 1}}
quests:
  job:
    title: Job
    experience: 100
    leads:
      - {text: 'Go there: Stones.', site: stones, until: job_done}
"""
STEP = ["quests", "job", "leads", 0]


def edit(*operations, text=CAVE, at='["quests", "job"]'):
    return editing.apply_edit(REF, text, operations, {"at": at})


def put(*at, value):
    return {"op": "set", "at": list(at), "value": value}


def aim(kind):
    return {"op": "aim", "at": STEP, "value": kind}


def content(edited):
    assert [link.fault.message for link in edited.faults] == []
    return REF.read(edited.text).report.content


def test_changing_a_steps_site_moves_its_ending_and_into_the_farthest_room():
    campaign = content(edit(put(*STEP, "site", value="cave")))
    assert campaign.sites["stones"].topics == campaign.sites["cave"].topics == ()
    assert [topic.label for topic in campaign.sites["cave"].rooms["den"].topics] == ["See to it: Job"]
    assert campaign.quests["job"].leads[0].text == "Go there: Cave."


@pytest.mark.parametrize(
    ("kind", "goal"),
    [("room", {"room": "den"}), ("encounter", {"encounter": "rats"}), ("person", {"person": "meg"})],
)
def test_a_goal_replaces_the_deed_and_brings_its_site_and_bots_reach_it(kind, goal):
    campaign = content(edit(aim(kind)))
    assert campaign.quests["job"].leads == (Lead("Go there: Cave.", site="cave", **goal),)
    assert campaign.sites["stones"].topics == ()
    saga, bots, dice, _ = start(Trial("saga", ["normal"], 1, {"content": campaign}), 0)
    play_out(saga, bots, dice, 400)
    assert "job" in saga.endings
    assert "cave/den" in saga.parties[0].visited


def test_a_step_follows_its_person():
    moved = edit(aim("person"), put("people", "meg", "site", value="stones"))
    assert content(moved).quests["job"].leads[0].site == "stones"


def test_a_new_quest_to_a_cave_ends_inside_and_goes_away_whole():
    added = edit({"op": "enter", "table": "quests", "name": "Deep", "site": "cave", "giver": "meg"})
    assert content(added).quests["deep"].leads[0].room == "den"
    renamed = edit(put("quests", "deep", "title", value="Deeper"), text=added.text)
    assert content(renamed).people["meg"].topics[0].label == "Ask about: Deeper"
    assert content(edit({"op": "discard", "at": ["quests", "deep"]}, text=renamed.text)) == content(edit())


@pytest.mark.parametrize(
    ("step", "said", "fixes"),
    [
        ("site: home, until: job_done", "points to “Home”, but what ends it is at “Stones”", 2),
        ("site: home, encounter: rats", "points to “Home”, but what ends it is at “Cave”", 1),
        ("site: home, item: bell", "points to “Home”, but what ends it is at “Cave”", 1),
        ("site: cave", "outside “Cave”", 1),
        ("room: den", "not the site", 0),
        ("until: []", "nothing ends step 1", 0),
        ("site: cave, room: attic", "attic", 0),
    ],
)
def test_a_step_whose_parts_disagree_is_named_and_mended(step, said, fixes):
    def faults(edited):
        return [link.fault for link in edited.faults if link.fault.place[:1] == ("quests",)]

    text = CAVE.replace("site: stones, until: job_done", step)
    (fault,) = faults(edit(text=text))
    assert said in fault.message
    assert len(fault.fixes) == fixes
    for fix in fault.fixes if fault.warning else ():
        assert faults(edit(*fix.operations, text=text)) == []


def test_a_saved_quest_that_ends_at_a_caves_mouth_is_named():
    text = CAVE.replace("kind: landmark", "kind: place\n    rooms: {pit: {name: Pit, at: [0, 0]}}")
    (link,) = edit(text=text).faults
    assert content(edit(*link.fault.fixes[0].operations, text=text)).sites["stones"].rooms["pit"].topics


def test_a_quest_for_someone_who_is_never_there_cannot_end():
    text = edit(aim("person"), put("people", "meg", "when", value="done job")).text
    assert "book-endless-quest" in [problem.key for problem in REF.read(text).report.problems]


@pytest.mark.parametrize("filler", [*FILLERS, f"{{en: '{FILLERS[0]}'}}"])
def test_a_saved_filler_is_empty_in_play_and_in_its_form(filler):
    written = filler if filler.startswith("{") else f"'{filler}'"
    edited = edit(text=CAVE.replace("name: Home,", f"name: Home, text: {written},"), at='["sites", "home"]')
    assert content(edited).sites["home"].text == ""
    assert not any(each in edited.regions["panel"] for each in FILLERS)


def test_new_people_have_no_words_and_different_faces():
    people = content(edit(*({"op": "enter", "table": "people", "name": name} for name in "ABC"))).people
    assert len({person.art for person in people.values()}) == 4
    assert {(person.greeting, person.role) for person in people.values()} == {("", "")}


def test_no_line_of_the_story_is_blank():
    campaign = content(edit(aim("encounter")))
    saga, bots, dice, _ = start(Trial("saga", ["normal"], 1, {"content": campaign}), 0)
    events, presenter = [], manifest("saga").present("en", "")
    play_out(saga, bots, dice, 400, events.extend)
    beats = [presenter.line(saga.view(0), event) for event in events]
    assert {"The party goes in: Den.", "Foes bar the way."} < {beat.text for beat in beats}
    assert all(beat.text or beat.heading for beat in beats)
