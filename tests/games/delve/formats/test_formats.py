import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from dicehall.catalog import manifest, read_content
from dicehall.games.delve.rules.model.content import OUTSIDE, Obstacle, Thing
from tests.games.delve.cases import CASES

CRYPT = (CASES / "flooded-crypt.yaml").read_text(encoding="utf-8")
WORDS = manifest("delve").words("en")


def read(text, encoding="utf-8"):
    return read_content(text.encode(encoding))[1]


def told(problems):
    return [f"{problem.line}: {WORDS.explain(problem)[0]}" for problem in problems]


def edited(*swaps):
    text = CRYPT
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new)
    return text


def test_the_file_means_what_it_says():
    report = read(CRYPT)
    dungeon = report.content
    assert (report.problems, report.facts["rooms"]) == ([], 5)
    assert told(report.warnings) == [
        "19: there is no key `brass` anywhere, so only a skill can open this lock"
    ]
    assert [monster.strength for monster in dungeon.rooms["hall"].monsters] == [4, 4]
    assert dungeon.rooms["hall"].finds == (Thing("potion"), Thing("key", "iron"))
    assert dungeon.rooms["bridge"].obstacle == Obstacle(4, "pit")
    assert dungeon.rooms[OUTSIDE].parleys[0].name == "Herbalist"
    assert [(p.lock, p.secret) for p in dungeon.passages if p.lock or p.secret] == [(None, 4), ("iron", None)]
    assert len({room.at for room in dungeon.rooms.values()}) == 6


def test_the_manuals_example_has_nothing_wrong_with_it():
    manual = (Path(__file__).parents[4] / "docs/dungeons.md").read_text(encoding="utf-8")
    report = read(re.findall(r"```yaml\n(.*?)```", manual, re.S)[0])
    assert (told(report.problems), told(report.warnings)) == ([], [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CRYPT, "utf-8-sig"),
        (CRYPT, "utf-16"),
        (CRYPT.replace(": ", ":\xa0").replace("\n  ", "\n\xa0\xa0"), "utf-8"),
        (CRYPT, "utf-16-be"),
        (CRYPT.replace("\n", "\r\n"), "utf-8"),
        (json.dumps(YAML(typ="safe").load(CRYPT), indent="\t"), "utf-8"),
        (json.dumps(YAML(typ="safe").load(CRYPT), separators=(",", ":")), "utf-8"),
        (
            edited(
                ("strength: 4", 'Strength: " 4 "'), ("effect: wound", "effect: Wound"), ("rooms:", "ROOMS:")
            ),
            "utf-8",
        ),
        (
            edited(
                ("[stairs, hall]", "[Stairs, HALL]"), ("key: iron", "Key: Iron"), ("[potion]}", "potion}")
            ),
            "utf-8",
        ),
    ],
    ids=range(9),
)
def test_other_ways_of_saving_it_give_the_same_dungeon(text, encoding):
    assert read(text, encoding).content == read(CRYPT).content


@pytest.mark.parametrize("name", ["no", "1", "010", "Źródło", "on"])
def test_a_room_keeps_its_name_whatever_yaml_would_make_of_it(name):
    assert name in read(CRYPT.replace("bridge", name)).content.rooms


def test_text_may_be_a_map_of_languages():
    dungeon = read(edited(("The Flooded Crypt", "{ru: Склеп, en: The Crypt}"))).content
    assert WORDS.text(dungeon.title) == "The Crypt"


def test_all_problems_come_at_once_each_with_its_line_and_what_to_write():
    text = edited(
        ("setting: dungeon", "setting: cave"),
        ("effect: wound", "effect: wond"),
        ("strength: 4", "strenght: 4"),
        ("strength: 3", "strength: three"),
        ("{charm: agility}", "charm"),
        ("[hall, bridge]", "[hal, bridge]"),
        ("  vault:", "  pit: {}\n  vault:"),
    )
    assert told(read(text).problems) == [
        "3: `setting` cannot be `cave`; did you mean `castle`?",
        "10: `effect` cannot be `wond`; did you mean `wound`?",
        "11: `strenght` is not a key that belongs here; did you mean `strength`?",
        "17: `strength` must be a whole number such as 4, not `three`",
        "19: write a find as `potion`, `elixir`, `boon`, `{key: NAME}` or `{charm: combat}`",
        "20: `pit` is already given on line 16; keep one, or rename the other",
        "25: room `hal` does not exist; did you mean `hall`?",
    ]


def test_a_treasure_that_is_cut_off_is_reported_along_with_slips_elsewhere():
    text = edited(
        ("  - {between: [bridge, vault], lock: iron}\n", ""), ("lives: 1", "lives: 0"), ("n/1", "n/2")
    )
    assert [problem.key for problem in read(text).problems] == [
        "unknown-format",
        "too-small",
        "treasure-cut-off",
    ]


@pytest.mark.parametrize(
    ("swap", "key", "line"),
    [
        (("format: dicehall/dungeon/1\n", ""), "no-format", 1),
        (("entrance: stairs\n", ""), "missing-key", 1),
        (("    treasure: {kind: relic, name: The drowned bell}\n", ""), "no-treasure", 7),
        (("    finds: [potion, {key: iron}]", "    treasure: {kind: hoard}"), "second-treasure", 21),
        (("falls_to: pit", "falls_to: bridge"), "falls-to-itself", 15),
        (("[pit, stairs]", "[pit, pit]"), "passage-to-itself", 26),
        (("[pit, stairs]", "[pit, stairs, hall]"), "not-a-pair", 26),
        (("[pit, stairs]", "pit-stairs"), "bad-passage", 26),
        (("  bridge:", "\tbridge:"), "tab-indent", 14),
        (("Flooded Crypt", "Flooded: Crypt"), "stray-colon", 2),
        (("count: 2}]", "count: 2}"), "unclosed-bracket", 11),
        (("    cache:", "   cache:"), "bad-indent", 18),
        (("drips somewhere", "drips, somewhere"), "stray-comma", 8),
        (("lock: brass", "lock: false"), "not-a-lock", 19),
        (("text: Water drips somewhere below.", "text: {Warning: wet}"), "not-a-language", 8),
        (("  bridge:\n", "  bridge:\n    at: [0, 0]\n"), "spot-taken", 15),
        (("passages:", "pasages:"), "unknown-key", 22),
        (("count: 2", "count: 2000000"), "too-large", 11),
    ],
)
def test_a_single_slip_is_a_single_problem(swap, key, line):
    assert [(problem.key, problem.line) for problem in read(edited(swap)).problems] == [(key, line)]


@pytest.mark.parametrize(
    ("swap", "keys"),
    [
        (("{key: iron}", "{key: irom}"), ["treasure-needs-luck", "idle-key", "keyless-lock"]),
        (("lock: iron}", "lock: iron, secret: 4}"), ["treasure-needs-luck"]),
        (("[stairs, hall]", "{between: [stairs, hall], lock: iron}"), ["treasure-needs-luck"]),
        (("difficulty: 4, falls_to", "difficulty: 9, falls_to"), ["treasure-needs-luck"]),
        (("  - {between: [pit, hall], secret: 4}\n  - [pit, stairs]\n", ""), ["no-way-out"]),
        (("  vault:", "  attic:\n  vault:"), ["room-cut-off"]),
    ],
)
def test_what_is_legal_but_doubtful_is_a_warning(swap, keys):
    report = read(edited(swap, ("lock: brass, ", "")))
    assert report.content is not None
    assert [warning.key for warning in report.warnings] == keys


def test_a_treasure_that_cannot_be_carried_out_is_a_problem():
    text = edited(("falls_to: pit", "falls_to: vault"), ("  - {between: [bridge, vault], lock: iron}\n", ""))
    assert [problem.key for problem in read(text).problems] == ["no-way-out"]


def test_a_wrong_room_name_does_not_hide_other_slips():
    text = edited(("[pit, stairs]", "[pit, stars]"), ("falls_to: pit", "falls_to: bridge"))
    assert [problem.key for problem in read(text).problems] == ["falls-to-itself", "unknown-room"]


SCRAPS = [
    "",
    "[",
    "]",
    "{",
    "}",
    ":",
    "- ",
    "\n",
    " ",
    "~",
    "[]",
    "{}",
    "*a",
    "&a ",
    "0",
    '"',
    "? ",
    "\0",
    "<<: ",
]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.integers(0, 300), st.sampled_from(SCRAPS)), min_size=1, max_size=3))
def test_a_damaged_file_gives_a_dungeon_or_clear_problems(damage):
    parts = re.split(r"(\w+|\{[^{}]*\}|\[[^][]*\])", CRYPT)
    for place, scrap in damage:
        parts[place % len(parts)] = scrap
    report = read("".join(parts))
    assert (report.content is None) == bool(told(report.problems))


def test_a_draft_with_no_format_line_is_not_taken_for_another_games_file():
    game, report = read_content(b"title: Draft\nrooms:\n  hall: {name: Hall}\n")
    assert (game, [problem.key for problem in report.problems]) == (None, ["no-format"])
