"""Updating a table of Wayfarers from its file, and saving back to it."""

import pytest

from dicehall.engine import Dice
from dicehall.games.saga.formats.reader import CONTENT
from dicehall.games.saga.rules.story.here import people_here
from dicehall.workshop.editing import EditorRef, _draft, apply_edit
from tests.workshop.revising.conftest import Sitting

VALE = """\
format: dicehall/campaign/1
title: The Vale  # A working title.
text: Spring.
land: |
  ......
  ......
  ......
danger: |
  000000
  000000
  000000
starts: ford
opening: force bell
main_quest: bell
sites:
  # Where it all starts.
  ford:
    name: Ford
    text: Wet.
    art: village
    at: [0, 0]
    kind: village
    finds:
      - {number: 1, coins: 7}
      - {number: 99, item: rope}
  barrow:
    name: Barrow
    text: Dark.
    art: cave
    at: [5, 2]
    kind: place
    rooms:
      porch: {name: Porch, text: Low., at: [0, 0]}
      hall: {name: Hall, text: Long., at: [1, 0]}
      tomb: {name: Tomb, text: Cold., at: [0, 1], topics: [{label: Ring, reply: Dong., effects: set rung}]}
    doors:
      - {rooms: [porch, hall], lock: {strength: 1, resistance: 1}}
      - {rooms: [porch, tomb], lock: {strength: 99, resistance: 99}}
people:
  marta:
    name: Marta
    role: Miller
    art: pedlar
    site: ford
    greeting: Well met.  # She is lying.
    topics:
      - {label: Alms, reply: Here., effects: [earn 30, set begged]}
      - {label: Bread, reply: Take it., effects: give rope}
quests:
  bell:
    title: The Bell
    text: Ring it.
    experience: 10
    ending: Rung.
    leads:
      - {text: Beg., until: begged}
      - {text: Ring., until: rung}
"""
CRYPT = {
    "name": "Crypt",
    "text": "Deep.",
    "art": "cave",
    "at": [4, 0],
    "kind": "place",
    "rooms": {"stair": {"name": "Stair", "text": "Down.", "at": [0, 0]}},
}


@pytest.fixture
def vale():
    return Sitting("saga", VALE, endless=True)


def party(sitting):
    return sitting.state.parties[0]


def topics(sitting):
    return {
        each.label: each.id for person in sitting.state.view(1).party.scene.people for each in person.topics
    }


def ask(sitting, label):
    (move, *_) = (
        each for each in sitting.state.moves(1) if getattr(each, "topic", "") == topics(sitting)[label]
    )
    sitting.state.play(1, move, sitting.dice)


def coins(sitting):
    return sum(hero.coins for hero in sitting.state.heroes.values())


def test_a_new_dungeon_arrives_and_no_player_can_tell(vale):
    before = [vale.state.view(seat) for seat in (1, None)]
    vale.edit(lambda data: data["sites"].update(crypt=CRYPT))
    assert vale.rows() == [("Site: Crypt", "plain")]
    events = vale.update()
    assert list(vale.content.sites["crypt"].rooms) == ["stair"]
    assert [vale.state.view(seat) for seat in (1, None)] == before
    assert [event.seen_by(seat) for event in events for seat in (0, 1, None)] == [True, False, False]
    assert vale.rows() == vale.rows("file") == []


def test_a_taken_find_stays_taken_and_an_untaken_one_stays_there(vale):
    vale.play("search")
    had = coins(vale)
    vale.edit(lambda data: data["sites"]["ford"]["finds"].reverse())
    vale.edit(lambda data: data["sites"]["ford"]["finds"].insert(0, {"number": 2, "coins": 100}))
    vale.replace("number: 99", "number: 1")
    vale.update()
    for _ in range(4):
        vale.play("search")
    assert coins(vale) == had + 100
    assert {key for key in vale.state.marks if key.startswith("found")} == {
        f"found:ford#{n}" for n in range(3)
    }


def test_a_find_that_was_taken_cannot_be_changed_or_put_back(vale):
    vale.play("search")
    had = coins(vale)
    vale.replace("      - {number: 1, coins: 7}\n", "")
    assert vale.rows() == [("Site: Ford", "It has already been found.")]
    vale.update()
    vale.text = VALE
    vale.update()
    vale.play("search")
    assert coins(vale) == had


def test_what_is_remembered_of_doors_follows_them(vale):
    vale.state.marks = {**vale.state.marks, "jammed:barrow#0": 1, "opened:barrow#1": 2}
    vale.edit(
        lambda data: (data["sites"]["barrow"]["doors"].pop(0), data["sites"]["barrow"]["rooms"].pop("hall"))
    )
    vale.update()
    assert [door.rooms for door in vale.content.sites["barrow"].doors] == [("porch", "tomb")]
    assert {key: n for key, n in vale.state.marks.items() if "barrow" in key} == {"opened:barrow#0": 2}


def test_a_topic_is_known_however_it_is_moved_reworded_or_its_owner_renamed(vale):
    ask(vale, "Alms")
    vale.edit(lambda data: data["people"]["marta"]["topics"].insert(0, {"label": "Gold", "reply": "No."}))
    vale.replace("label: Alms, reply: Here.", "label: A coin, reply: Oh well.")
    vale.replace("  marta:", "  miller:")
    vale.update()
    assert list(vale.content.people) == ["marta"]
    assert list(topics(vale)) == ["Gold", "Bread"]
    vale.replace("name: Marta", "name: Old Marta")
    vale.update()
    assert [(id, each.name) for id, each in vale.content.people.items()] == [("marta", "Old Marta")]


def test_a_quest_keeps_its_place_when_leads_are_put_before_it(vale):
    ask(vale, "Alms")
    vale.edit(lambda data: data["quests"]["bell"]["leads"].insert(0, {"text": "Wait.", "until": "day 9"}))
    vale.update()
    assert vale.content.quests["bell"].leads[party(vale).quests["bell"]].text == "Ring."


def test_what_both_changed_is_told_until_the_gm_chooses(vale):
    vale.gm("edit_person", person="marta", greeting="Go away.", note="A spy.")
    vale.replace("Well met.", "Hello.")
    vale.replace("role: Miller", "role: Baker")
    assert vale.rows() == [("Person: Marta", "plain"), ("Person: Marta", "clash")]
    vale.update()
    vale.save()
    marta = vale.content.people["marta"]
    assert (marta.role, marta.greeting, marta.note) == ("Baker", "Go away.", "A spy.")
    assert all(words in vale.text for words in ("greeting: Hello.", "note: A spy."))
    assert vale.rows() == vale.rows("file") == [("Person: Marta", "clash")]
    vale.update(everything=True)
    assert (vale.content.people["marta"].greeting, vale.rows()) == ("Hello.", [])


def test_a_fight_goes_on_and_its_foes_change_afterwards(vale):
    wolf = vale.content.almanac.creatures["wolf"]
    vale.gm("fight_person", party=0, person="marta", creature="wolf")
    vale.state.parties[0].fight.foes[0].creature = "wolf"
    fight = party(vale).fight.copy()
    beast = {"name": wolf.name, "art": wolf.art, "life": 99, "defence": 1, "experience": 1}
    vale.edit(
        lambda data: data.update(creatures={"wolf": beast | {"blows": [{"name": "Bite", "attack": 1}]}})
    )
    vale.edit(lambda data: data["sites"].update(crypt=CRYPT))
    assert ("Creature: Wolf", "It is part of a fight. Update again when that is over.") in vale.rows()
    vale.update()
    assert (party(vale).fight, vale.content.almanac.creatures["wolf"].life) == (fight, wolf.life)
    assert "crypt" in vale.content.sites
    party(vale).fight = None
    vale.update()
    assert vale.content.almanac.creatures["wolf"].life == 99


def test_a_site_goes_only_if_nobody_knows_of_it_and_nothing_needs_it(vale):
    vale.edit(lambda data: data["sites"].update(crypt=CRYPT))
    vale.update()
    with_it = vale.state.clone()
    vale.text = VALE
    vale.update()
    assert "crypt" not in vale.content.sites
    vale.state = with_it.clone()
    party(vale).sites = {**party(vale).sites, "crypt": "cave"}
    assert vale.rows() == [("Site: Crypt", "The players have already come across it.")]
    vale.state = with_it.clone()
    vale.gm("add_person", site="crypt", name="Ghost", role="Dead", greeting="Boo.")
    ((_, reason),) = vale.rows()
    assert "would cause a problem" in reason
    assert "Crypt" in reason


def test_the_land_may_grow_and_change_but_not_under_the_party(vale):
    vale.edit(lambda data: data.update(land="^.....f\n......f\n......f\n.......", danger="0000000\n" * 4))
    vale.edit(lambda data: data["sites"]["ford"].update(at=[1, 0]))
    assert sorted(kind[:7] for _, kind in vale.rows()) == ["A party", "It is a", "plain"]
    vale.update()
    assert vale.content.land == ("......f",) * 3 + (".......",)


def test_a_table_keeps_its_edition_and_the_language_of_its_names():
    vale = Sitting("saga", VALE, language="ru")
    vale.text += "edition: 2\n"
    before = vale.content.almanac
    vale.update()
    after = vale.content.almanac
    assert (after.weights, after.races) == (before.weights, before.races)
    assert all(after.creatures[id] == creature for id, creature in before.creatures.items())


def improvise(vale):
    vale.gm("add_site", at=[3, 1], name="Old Well", text="Mossy.", kind="place")
    well = next(id for id in vale.content.sites if "." in id)
    vale.gm("add_room", spot=f"{well}/gm.0", name="Šachta", text="Damp.", side="s")
    vale.gm("post_foes", spot=f"{well}/gm.1", foes={"wolf": 2})
    vale.gm("hide_find", spot="ford", number=5, coins=3)
    vale.gm(
        "add_person", site=well, name="Tom ", role="Digger", greeting="Hm.", question="Why?", answer="Gold."
    )
    vale.gm("add_quest", title="Dig", text="Deeper.", lead="Go down.", experience=5, site=well)
    vale.gm("open_shop", party=0, name="Pedlar", sells=["rope"])
    vale.gm("write_handout", title="A letter", text="Run.", later=True)
    vale.gm("reshape", at=[4, 2], letter="f")


def test_all_that_was_improvised_is_saved_beside_the_files_comments_and_edits(vale):
    improvise(vale)
    vale.replace("text: Wet.", "text: Dry.")
    vale.save()
    filed = vale.parsed.report.content
    assert all(each in vale.text for each in ("# A working title.", "# Where it", "# She is lying.", "Dry."))
    assert "gm." not in vale.text
    assert (filed.people["tom"].site, filed.quests["dig"].leads[0].site) == ("old_well", "old_well")
    assert filed.encounters[filed.sites["old_well"].rooms["šachta"].encounter].foes == {"wolf": 2}
    assert (filed.land[2], filed.people["pedlar"].sells, len(filed.handouts)) == ("....f.", ("rope",), 1)
    assert (vale.rows(), vale.rows("file")) == ([("Site: Ford", "plain")], [])
    vale.replace("name: Tom", "name: Tomas")
    vale.update()
    vale.gm("add_person", site="ford", name="Una", role="Cook", greeting="Soup?")
    assert [each.name for each in vale.content.people.values()] == ["Marta", "Tomas", "Pedlar", "Una"]
    assert Sitting("saga", vale.text).state.outcome is None


def test_nothing_is_doubled_even_if_the_table_has_forgotten_that_it_saved(vale):
    improvise(vale)
    undone = vale.state.clone()
    vale.save()
    vale.state = undone
    assert vale.rows() == vale.rows("file") == []


def test_two_tables_save_to_one_file(vale):
    other = Sitting("saga", VALE)
    vale.gm("add_person", site="ford", name="Tom", role="Digger", greeting="Hm.")
    other.gm("add_person", site="ford", name="Una", role="Cook", greeting="Soup?")
    vale.save()
    other.text = vale.text
    other.save()
    assert list(other.parsed.report.content.people) == ["marta", "tom", "una"]


def test_a_removal_is_saved_only_if_it_is_ticked_and_leaves_the_file_sound(vale):
    vale.edit(lambda data: data["people"].update(una=data["people"]["marta"] | {"name": "Una", "topics": []}))
    vale.update()
    for person in ("marta", "una"):
        vale.gm("remove_person", person=person)
    assert not vale.plan("file").made
    vale.save(everything=True)
    assert list(vale.parsed.report.content.people) == ["marta"]  # The quest needs her.
    vale.update()
    assert people_here(vale.state, party(vale)) == {}


def test_a_trader_in_the_open_is_named_and_left_out(vale):
    party(vale).cell = 2, 0
    vale.gm("open_shop", party=0, name="Pedlar", sells=["rope"])
    assert vale.rows("file") == [
        ("Person: Pedlar", "A file has people only at sites. Move them to one first.")
    ]


@pytest.mark.parametrize("options", [{}, {"generate": {"size": 32, "seed": 3}, "language": "cs"}])
def test_a_table_with_no_file_makes_one_that_has_nothing_new_for_it(options):
    sitting = Sitting("saga", None, **options)
    sitting.gm("add_person", site=sitting.content.starts[0], name="Tom", role="Digger", greeting="Hm.")
    sitting.save()
    assert "tom" in sitting.parsed.report.content.people
    assert sitting.rows() == sitting.rows("file") == []


def test_a_built_in_campaign_is_updated_from_a_copy_even_before_its_start_is_chosen():
    sitting = Sitting("saga", None)
    sitting.state = sitting.parts.game.new(Dice(1), seats=["gm", "human"])
    sitting.text = (CONTENT / "emberwake.yaml").read_text(encoding="utf-8")
    sitting.edit(lambda data: data.update(title="Ashfall"))
    assert sitting.rows() == [("Title", "plain")]
    sitting.update()
    assert (sitting.content.title, sitting.state.to_act()) == ("Ashfall", (0,))


def test_each_part_of_a_split_party_notices_only_what_changes_where_it_stands():
    vale = Sitting("saga", VALE, players=2, party=["ready", "ready"], endless=True)
    vale.play("go_apart", seat=2)
    for _ in range(3):
        vale.state.play(2, max(vale.moves("step", 2), key=lambda move: move.to), vale.dice)
    assert vale.state.party_of(2).cell != vale.state.party_of(1).cell
    away = vale.state.view(2)
    vale.replace("Well met.", "Hello.")
    vale.update()
    assert vale.state.view(1).party.scene.people[0].greeting == "Hello."
    assert vale.state.view(2) == away


def test_the_editor_has_words_for_a_quest_that_the_gm_ends(vale):
    vale.gm("add_quest", title="Dig", text="Deeper.", lead="Go down.", experience=5)
    vale.save()
    ref = EditorRef("saga", "dicehall/campaign/1", "en", "")
    view = ref.editor().locate(_draft(ref, vale.parsed), ("quests", "dig", "leads", 0, "until", 0))
    html = "".join(apply_edit(ref, vale.text, [], view).regions.values())
    assert ("the game master says so" in html, "gm.never" in html) == (True, False)
