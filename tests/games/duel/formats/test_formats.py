import json
import re
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from dicehall.display.templating import environment
from dicehall.files.document import Document, read_document
from dicehall.games.duel import manifest
from dicehall.games.duel.formats.built_in import CONTENT
from dicehall.games.duel.formats.form import FURNITURE
from dicehall.games.duel.formats.reader import read_board
from dicehall.games.duel.rules.model.board import Flooring
from dicehall.games.duel.table.floor import floor

MANUAL = (Path(__file__).parents[4] / "docs/boards.md").read_text(encoding="utf-8")
ANNEXE = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)[0]
AS_JSON = json.dumps(YAML(typ="safe").load(ANNEXE))
SAMHELIN = (CONTENT / "samhelin.yaml").read_text(encoding="utf-8")
WORDS = manifest.words("en")

BAY, FERNS, MOSSES, SEEDS, ROOTS, THORNS, FRONT, MIDDLE, BACK, DEN = range(10)
FERNS_CORNERS = "[[-420, -180], [-270, -180], [-270, 0], [-420, 0]]"


def read(text):
    return read_board(read_document(text.encode()))


def told(problems):
    return [f"{problem.line}: {WORDS.explain(problem)[0]}" for problem in problems]


def edited(*swaps, text=ANNEXE):
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    return text


def test_the_file_means_what_it_says():
    report = read(ANNEXE)
    board = report.content
    assert report.facts == {"title": "The Annexe", "rooms": 3, "fields": 15, "doors": 4}
    assert [room.name for room in board.rooms] == ["Herbarium", "Hall", "Bestiaries"]
    assert (board.rooms[0].floor, board.rooms[0].furniture) == ("green_carpet", ("fern", "desk", "candles"))
    assert (board.centre, board.starts, board.exits) == (MIDDLE, (BAY, DEN), (FRONT, BACK))
    assert board.fields[SEEDS].middle == (-195, -120)
    assert set(board.fields[BACK].outline) == {(120, 180), (-120, 180), (-120, 60), (120, 60)}


@pytest.mark.rule("M1")
def test_shared_edges_are_links_inside_a_room_and_walls_between_rooms():
    fields = read(ANNEXE).content.fields
    assert (fields[SEEDS].links, fields[SEEDS].across) == ((FERNS, ROOTS, FRONT), ())
    # It meets the front and the back only at their corners.
    assert (fields[ROOTS].links, fields[ROOTS].across) == ((FERNS, MOSSES, SEEDS, THORNS), (MIDDLE,))


@pytest.mark.parametrize(("east", "joined"), [(-269, True), (-272, True), (-274, False)])
def test_edges_that_are_a_little_off_are_still_shared(east, joined):
    board = read(edited(("[-270, -180], [-270, 0]", f"[{east}, -180], [{east}, 0]"))).content
    assert (SEEDS in board.fields[FERNS].links) == (FERNS in board.fields[SEEDS].links) == joined


def test_pieces_stand_in_the_wide_part_of_a_crooked_field():
    tail = "[[-420, -180], [-420, -480], [-400, -480], [-400, -180], [-270, -180], [-270, 0], [-420, 0]]"
    x, y = read(edited((FERNS_CORNERS, tail))).content.fields[FERNS].middle
    assert -350 < x < -340 and -110 < y < -70


@pytest.mark.parametrize(
    "text",
    [
        AS_JSON,
        edited(("[seeds, front]", "[Seeds, FRONT]"), ("green_carpet", "Green carpet"), ("rooms:", "Rooms:")),
        edited((FERNS_CORNERS, "[[-420, 0], [-270, 0], [-270, -180], [-420, -180]]")),
        edited((FERNS_CORNERS, '[[-420, -180], [-300, -180], ["-270", -180.0], [-270, 0], [-420, 0]]')),
        edited(("[-420, 0]]", "[-420, 0], [-420, -180]]"), ("centre: middle", "centre: [middle]")),
    ],
    ids=["json", "case", "anticlockwise", "needless corner", "closed"],
)
def test_other_ways_of_writing_it_give_the_same_board(text):
    assert read(text).content == read(ANNEXE).content


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("[seeds, front]", "[seed, front]", "32: field `seed` does not exist; did you mean `seeds`?"),
        ("opposite: bay", "opposite: bey", "25: field `bey` does not exist; did you mean `bay`?"),
        ("opposite: bay", "opposite: back", "25: `back` has no corners of its own"),
        ("opposite: bay", "oposite: bay", "25: `oposite` is not a key .* `opposite`"),
        ("      den:", "      Bay: {opposite: bay}\n      den:", "25: `Bay` is already given on line 10"),
        ("floor: marble", "floor: marbel", "17: .* did you mean `marble`"),
        ("exits:", "exit:", "38: `exit` is not a key .* `exits`"),
        ("    fields:\n      den", "    feilds:\n      den", "24: `feilds` is not a key .* `fields`"),
        ("Herbarium", "H" * 41, "5: `name` is too long"),
        (
            FERNS_CORNERS,
            "[-420, -180, -270, -180, -270, 0]",
            "11: a field is a list of three or more corners",
        ),
        (FERNS_CORNERS, "", "11: a field is a list of three or more corners"),
        (FERNS_CORNERS, str([[n, n * n] for n in range(41)]), "11: a field can have at most 40 corners"),
        ("[-270, 0], [-420, 0]", "[-270, 0,5], [-420, 0]", "11: a corner is two numbers"),
        ("[-270, 0], [-420, 0]", "[-270, O], [-420, 0]", "11: `corners` must be a number, not `O`"),
        ("[-270, 0], [-420, 0]", "[-420, 0], [-270, 0]", r"11: .* `ferns` crosses itself near \[-345, -90\]"),
        (FERNS_CORNERS, "[[-420, -180], [-340, -180], [-340, 0], [-420, 0]]", "11: `ferns` is too small"),
        (FERNS_CORNERS, "[[0, 0], [0, 0], [0, 0]]", "11: `ferns` is too small"),
        (
            "[[-120, -60], [120, -60], [120, 60], [-120",
            "[[-130, -60], [120, -60], [120, 60], [-120",
            "20: `middle` overlaps `roots`",
        ),
        ("opposite: front", "opposite: middle", "21: `back` overlaps `middle`"),
        ("[seeds, front]", "[seeds, roots]", "32: `seeds` and `roots` are in one room"),
        ("[seeds, front]", "[seeds, back]", "32: .* `back` does not; write one of: front"),
        ("[seeds, front]", "seeds front", "32: a door is the two fields"),
        ("[thorns, back]", "[front, seeds]", "33: .* already given on line 32"),
        ("  - [seeds, front]\n  - [thorns, back]\n", "", "10: no walk leads from `front` to `bay`"),
        ("[bay, den]", "[bay]", "37: `starts` must name exactly 2 fields, not 1"),
        ("[bay, den]", "[bay, bay]", "37: `bay` is already one of the `starts`"),
        ("specials: [ferns, ", "specials: [", "39: `specials` must name exactly 11 fields, not 10"),
        ("specials: [ferns, ", "specials: [front, ", "39: `front` is already one of the `exits`"),
        ("centre: middle", "centre: bay", "36: `bay` is already one of the `starts`"),
        ("centre: middle\n", "", "1: `centre` must name exactly one field, not 0"),
    ],
    ids=range(30),
)
def test_one_slip_is_one_problem_with_its_line(old, new, expected):
    report = read(edited((old, new)))
    (problem,) = told(report.problems)
    assert re.match(expected, problem)
    assert report.content is None


def test_an_exit_needs_an_outer_wall():
    text = edited(("exits: [front", "exits: [roots"), ("seeds, roots, thorns", "seeds, front, thorns"))
    assert [problem.key for problem in read(text).problems] == ["board-exit-indoors"]


def test_a_door_needs_enough_wall():
    text = edited(
        ("  - [seeds, front]\n", "  - [seeds, front]\n  - [roots, front]\n"),
        ("-60], [120, -60]", "-30], [120, -30]"),
        ("[120, -60], [-120, -60]", "[120, -30], [-120, -30]"),
        ("{opposite: front}", "[[-120, 60], [120, 60], [120, 180], [-120, 180]]"),
    )
    assert [problem.key for problem in read(text).problems] == ["board-door-too-narrow"]


def test_problems_of_every_kind_come_at_once():
    text = edited(
        ("candles]", "candels]"),
        ("[-270, 0], [-420, 0]", "[-420, 0], [-270, 0]"),
        ("[-120, 180], [-270, 180]", "[-120, 180], [-270]"),
        ("[bats, back]", "[bats, toads]"),
        ("[bay, den]", "[bay, dne]"),
    )
    assert [problem.line for problem in read(text).problems] == [8, 11, 15, 34, 37]


def test_too_many_fields_are_refused_before_any_is_measured():
    data = json.loads(AS_JSON)
    data["rooms"]["hall"]["fields"] |= {f"copy{number}": {"opposite": "bay"} for number in range(110)}
    assert [problem.key for problem in read_board(Document.of(data)).problems] == ["board-too-many-fields"]


@pytest.mark.rule("M1")
def test_a_cramped_board_is_played_with_warnings():
    assert told(read(ANNEXE).warnings) == [
        "3: the board has 15 fields; the game is balanced for 55 or 57",
        "31: the board has 4 doors; the game is balanced for 14 to 18",
        "37: the starts are 6 steps apart; make it 10 to 12",
        "38: exit `front` makes escape easy; put it at least 5 steps from both starts",
        "38: exit `back` makes escape easy; put it at least 5 steps from both starts",
    ]


@pytest.mark.rule("M1")
@pytest.mark.parametrize(
    ("swaps", "expected"),
    [
        ([], []),
        ([("gallery_bay, stacks_nook", "gallery_bay, stacks_crook")], ["board-lopsided"]),
        ([("[gallery_south, stacks_mouth]", "[gallery_north, stacks_aisle]")], ["board-lopsided"]),
        ([("centre: pole_star", "centre: rotunda_west")], ["board-lopsided"]),
        (
            [("  - [observatory_east, hall_west]\n", ""), ("  - [alchemy_west, porters_east]\n", "")],
            ["board-lone-door"] * 4,
        ),
    ],
    ids=["as it is", "special", "door", "centre", "no loop"],
)
def test_a_change_that_makes_samhelin_unfair_is_a_warning(swaps, expected):
    report = read(edited(*swaps, text=SAMHELIN))
    assert (report.problems, [warning.key for warning in report.warnings]) == ([], expected)
    assert all(told(report.warnings))


def test_a_border_too_short_to_see_is_a_warning():
    text = edited(
        ("[-270, 0], [-420, 0]", "[-270, -45], [-420, -45]"),
        ("[[-420, 0], [-270, 0]", "[[-420, -45], [-270, -45]"),
    )
    assert told(read(text).warnings)[1].startswith("14: `roots` and `ferns` are joined by a border too short")


def test_the_manual_lists_every_floor_and_piece_of_furniture():
    assert ", ".join(FURNITURE) in MANUAL
    assert ", ".join(get_args(Flooring)) in MANUAL.replace(" (the default)", "")


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


JUNK = st.recursive(
    st.none() | st.integers(-600, 600) | st.sampled_from(["", "bay", "fields", "opposite", "nan", "[key]"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["", "opposite", "fields"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=150, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 999), JUNK), min_size=1, max_size=3))
def test_any_damage_is_either_explained_or_can_be_drawn(damage):
    data = json.loads(AS_JSON)
    for pick, junk in damage:
        node, key = (spots := list(places(data)))[pick % len(spots)]
        node[key] = junk
    report = read_board(Document.of(data))
    assert bool(told(report.problems)) == (report.content is None)
    if report.content:
        page = environment(manifest.folder, WORDS).get_template("floor.html")
        assert page.render(floor=floor(report.content, WORDS), static="").count('"#lib-exit"') == 2
