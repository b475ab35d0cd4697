import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from ruamel.yaml import YAML

from dicehall.engine import Refused
from dicehall.files.document import Document, read_document
from dicehall.games.saga import art, manifest
from dicehall.games.saga.formats import almanac_form, campaign_form
from dicehall.games.saga.formats.built_in import almanac, campaign
from dicehall.games.saga.formats.notation import read_trap
from dicehall.games.saga.formats.reader import CONTENT, read_almanac, read_campaign
from dicehall.games.saga.formats.validation.checks import validate
from dicehall.games.saga.formats.validation.entries import least_mobility_number
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.rules.model.almanac import Roll
from dicehall.games.saga.rules.model.campaign import Change, Effect, Lock, Need, Trap

DOCS = Path(__file__).parents[4] / "docs"
MANUAL = (DOCS / "campaigns.md").read_text(encoding="utf-8")
BELL = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)[0]
AS_JSON = json.dumps(YAML(typ="safe").load(BELL))
ALMANAC = (CONTENT / "almanac.yaml").read_text(encoding="utf-8")
WORDS = manifest.words("en")

NO_BRIDGE = (",;==R==Fhh", ",;==r==Fhh")
ASK = "effects: offer bell}"


def read(text):
    return read_campaign(read_document(text.encode()))


def edited(*swaps, text=BELL):
    for old, new in swaps:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def told(problems):
    return [(problem.line, WORDS.explain(problem)[0]) for problem in problems]


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


def assert_only(problems, text, where, advice):
    ((line, message),) = told(problems)
    assert advice in message
    assert line == line_of(where, text)


def test_the_file_means_what_it_says():
    report = read(BELL)
    bell = report.content
    assert (report.problems, report.warnings) == ([], [])
    assert (report.facts["title"], report.facts["width"], report.facts["height"]) == (bell.title, 10, 5)
    assert (bell.land[1], bell.starts) == (",;==R==Fhh", ("oxbow",))
    assert bell.opening == (Effect("reveal", "barrow"),)
    plank, locked = bell.sites["barrow"].doors
    assert plank.hazard.trap == Trap("dexterity", 11, "crossed", "fell")
    assert (locked.rooms, locked.lock) == (("hall", "tomb"), Lock(12, 10, "bronze_key"))
    assert bell.people["maud"].topics[1].when == (Need("quest", "bell"), Need("has", "bell"))
    assert bell.changes == (Change("bell_home", ((0, 4), (1, 4)), ","),)


def test_json_and_windows_files_mean_the_same():
    assert read(AS_JSON).content == read(BELL).content == read("\ufeff" + BELL.replace("\n", "\r\n")).content


def test_lists_of_one_need_no_brackets():
    text = edited(("[[0, 4], [1, 4]]", "[0, 4]"), ("  - {flag", "  {flag"))
    assert read(text).content.changes == (Change("bell_home", ((0, 4),), ","),)


def test_a_plain_door_is_just_its_rooms():
    doors = BELL[BELL.index("    doors:") : BELL.index("\npeople:")]
    barrow = read(edited((doors, "    doors: [[porch, hall], [hall, tomb]]\n"))).content.sites["barrow"]
    assert [door.rooms for door in barrow.doors] == [("porch", "hall"), ("hall", "tomb")]


def test_topics_get_ids_from_their_owner_and_position():
    topic = "{label: Look, reply: Nothing.}"
    text = edited(
        ("kind: place", f"kind: place\n    topics: {topic}\n    arrivals: {topic}"),
        ("encounter: thieves", f"encounter: thieves, topics: {topic}"),
    )
    assert [part.id for _, part in parts(read(text).content) if hasattr(part, "id")] == [
        *("site.barrow.0", "arrival.barrow.0", "room.barrow.hall.0"),
        *("person.maud.0", "person.maud.1", "encounter.thieves.0"),
    ]


def test_a_campaign_adds_to_the_almanac_and_replaces_without_changing_it():
    text = edited(("items:\n", "items:\n  rope: {name: Twine, art: rope, kind: tool}\n"))
    items = read(text).content.almanac.items
    assert (items["rope"].name, items["bell"].kind, items["sword"].strength) == ("Twine", "token", 4)
    assert (almanac().items["rope"].name, "bell" in almanac().items) == ("Rope", False)


def test_danger_grows_from_the_first_start_unless_it_is_drawn():
    wide = re.sub(r"(?m)^  \S{10}$", lambda row: row[0] + "." * 50, BELL)
    row = read(wide).content.danger[1]
    assert (row[1], row[-1], list(row)) == ("0", "5", sorted(row))
    assert read(BELL + "danger:\n" + "  - 0012345000\n" * 5).content.danger == ("0012345000",) * 5


@pytest.mark.parametrize(
    ("old", "new", "where", "advice"),
    [
        ("greeting:", "greting:", "greting", "did you mean `greeting`?"),
        ("  bronze_key: {name", "  bronze_key: {nmae", "nmae", "did you mean `name`?"),
        ("[rope,", "[ropes,", "ropes", "there is no item `ropes`; did you mean `rope`?"),
        ("goblin: 3", "gobblin: 3", "gobblin", "no creature `gobblin`; did you mean `goblin`?"),
        ("offer bell", "offer bel", "offer bel", "no quest `bel`"),
        ("starts: oxbow", "starts: Oxbow", "starts", "did you mean `oxbow`?"),
        ("[hall, tomb]", "[hall, tom]", "tom]", "no room `tom`"),
        ("site: oxbow\n", "site: barrow\n    room: attic\n", "attic", "no room `attic`"),
        ("key: bronze_key", "key: brass_key", "brass_key", "no item `brass_key`"),
        ("art: miller", "art: miler", "miler", "did you mean `miller`?"),
        ("ringing.}", "ringing., art: wolf}", "wolf", "no picture `wolf`"),
        ("rewards: earn 30", "rewards: {earn: 30}", "rewards", "with no colon"),
        ("hurt 3", "hurt", "hurt", "`hurt N`"),
        ("goblin: 3", "goblin: 300", "300", "at most 20"),
        ("inn: 2", "inn: -2", "inn:", "at least 0"),
        ("at: [1, 1]", "at: 1, 1", "at: 1", "`[first, second]`"),
        ("items:\n", "items:\n  old rope: {name: R, art: rope, kind: tool}\n", "old rope", "cannot be an id"),
        (",,..r.ffhh", ",,..r.ffh", ",,..r.ffh", "has 9 cells, but the land is 10 wide"),
        ("....r.fFH^", "....r.xFH^", "xFH", "`x` at [6, 3] is not a terrain"),
        ("mm..r.ffh^\n", "mm..r.ffh^\n" + "  ..........\n" * 252, "land:", "10 by 257"),
        ("starts:", "danger: ['000']\nstarts:", "danger", "needs a row for each of the land's 5"),
        ("starts:", "danger: |\n" + "  0000000000\n" * 4 + "  0000000007\nstarts:", "0007", "0 to 5"),
        ("at: [8, 3]", "at: [10, 3]", "[10, 3]", "runs from [0, 0] to [9, 4]"),
        ("at: [8, 3]", "at: [-1, 3]", "[-1, 3]", "off the map"),
        ("at: [8, 3]", "at: [4, 3]", "[4, 3]", "stands in water"),
        ("at: [8, 3]", "at: [1,  1]", "[1,  1]", "same cell as `oxbow`"),
        ("[1, 4]]", "[1, 5]]", "[1, 5]", "off the map"),
        ("letter: ','", "letter: farm", "letter", "`farm` is not a terrain"),
        ("kind: place", "kind: landmark", "landmark", "must be `place`"),
        ("kind: village", "kind: place ", "kind: place ", "needs `rooms`"),
        ("        at: [1, 1]", "        at: [1,  0]", "[1,  0]", "same spot as `hall`"),
        ("[hall, tomb]", "[porch, tomb]", "[porch, tomb]", "not neighbours"),
        ("    doors:\n", "    doors:\n      - [tomb, hall]\n", "[hall, tomb]", "already a door"),
        ("      tomb:", "      pit: {name: P, text: T, at: [5, 5]}\n      tomb:", "pit:", "no doors lead"),
        ("set goblins_paid", "set goblin_paid", "not goblins_paid", "did you mean `goblin_paid`?"),
        ("effects: offer bell", "effects: earn 1", "  bell:\n", "nothing starts the quest `bell`"),
        ("experience: 200", "experience: 0", "experience", "must pay some `experience`"),
        (BELL[BELL.index("    leads:") : BELL.index("    experience")], "", "  bell:\n", "needs `leads`"),
        ("item: bronze_key", "coins: 3", "key: bronze_key", "`bronze_key` is needed here"),
        ("hall: {", "hall: {variants: {when: day 2, text: T, art: cave}, ", "cave", "remove `art`"),
        (ASK, f"when: done bell, {ASK}", "  bell:\n", "can never start"),
        ("[quest bell, has bell]", "[bell_home]", "until: bell_home", "can never be finished"),
        ("[quest bell, has bell]", "has bell 2", "until: bell_home", "can never be finished"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_one_slip_is_one_problem_on_its_line(old, new, where, advice):
    text = edited((old, new))
    report = read(text)
    assert report.content is None
    assert_only(report.problems, text, where, advice)


def test_slips_of_form_and_of_names_come_together():
    text = edited(
        ("[give bell, earn 20]", "[gve bell, give rop]"), ("role:", "rol:"), ("goblin: 3", "gob: 3")
    )
    lines = [line for line, _ in told(read(text).problems)]
    assert lines == [line_of(words, text) for words in ("gve", "gve", "rol:", "gob:")]


def test_a_site_may_share_a_cell_while_it_has_conditions():
    ruin = "  ruin: {name: R, text: T, art: ruin, at: [1, 1], kind: landmark, when: day 9}\n  barrow:"
    assert read(edited(("  barrow:", ruin))).problems == []


def cut_off(*swaps):
    problems = read(edited(NO_BRIDGE, *swaps)).problems
    return [problem.details["word"] for problem in problems if problem.key == "book-site-cut-off"]


def test_a_site_must_be_within_a_walk_or_a_flight():
    bridge = "changes:\n  - {flag: %s, cells: [4, 1], letter: R}\n"
    assert cut_off() == ["barrow"]
    assert cut_off(("[rope,", "[horse,")) == ["barrow"]
    assert cut_off(("[rope,", "[eagle,")) == []
    assert cut_off(("changes:\n", bridge % "built"), (ASK, "effects: [offer bell, set built]}")) == []
    assert cut_off(("changes:\n", bridge % "bell_home")) == ["barrow"]
    assert cut_off(("earn 20", "give eagle")) == ["barrow"]


def test_every_start_is_judged():
    assert cut_off(("[rope,", "[eagle,"), ("starts: oxbow", "starts: [oxbow, barrow]")) == ["oxbow"]


@pytest.mark.parametrize(
    ("need", "swaps"),
    [
        ("has wire_pick", []),
        ("has wolf_pelt", []),
        ("has fish", []),
        ("not has gem", []),
        ("has truffle", [("inn: 2", "crafts: {herb_lore: 3}")]),
        ("craft locks 3", [("inn: 2", "crafts: {locks: 3}")]),
        ("has bell 2", [("reveal barrow", "give bell")]),
    ],
)
def test_what_can_be_had_opens_the_story(need, swaps):
    assert read(edited((ASK, f"when: {need}, {ASK}"), *swaps)).problems == []


@pytest.mark.parametrize("need", ["has truffle", "has pearl", "craft locks 2"])
def test_what_cannot_be_had_closes_it(need):
    text = edited((ASK, f"when: {need}, {ASK}"), ("inn: 2", "crafts: {locks: 2}"), ("mm..r", "....r"))
    assert "book-offer-unreached" in [problem.key for problem in read(text).problems]


@pytest.mark.parametrize(
    ("old", "new", "where", "advice"),
    [
        ("earn 30", "set rung", "rung", "nothing asks for it"),
        (", encounter: thieves", "", "  thieves:", "nobody ever meets `thieves`"),
        ("when: coins 15", "when: craft locks 3", "craft locks", "`craft locks 3` can never come true"),
        ("until: has bell", "until: has bell 2", "has bell 2", "can never come true"),
        ("reply: They go.", "reply: They go., failure: No.", "They go", "has no `trap`"),
        ("inn: 2", "crafts: {locks: 1}", "locks", "a beginner cannot teach"),
    ],
)
def test_a_doubt_is_only_a_warning(old, new, where, advice):
    text = edited((old, new))
    report = read(text)
    assert report.content is not None
    assert_only(report.warnings, text, where, advice)


@pytest.mark.parametrize(
    ("entry", "advice"),
    [
        ("art: orb, kind: magic, spell: heal", "without `charge`"),
        ("art: orb, kind: magic, spell: heal, charge: 3", "at least 4"),
        ("art: orb, kind: tool, bonuses: {Life: 2}", "cannot add to `life`"),
        ("art: orb, kind: tool, bonuses: {strenght: 2}", "did you mean `strength`?"),
        ("art: orb, kind: tool, strength: 5", "2 to 4"),
        ("art: orb, kind: tool, bends_into: rope", "not a lockpick"),
        ("art: bow, kind: weapon, ammo: rope", "cannot be shot"),
        ("art: saddle, kind: mount, creature: rat", "carries nobody"),
    ],
)
def test_an_item_must_make_sense(entry, advice):
    text = edited(("items:\n", f"items:\n  odd: {{name: Odd, {entry}}}\n"))
    assert_only(read(text).problems, text, "odd:", advice)


HUMAN = ALMANAC[ALMANAC.index("  human:") : ALMANAC.index("  highlander:")]


@pytest.mark.rule("W1")
@pytest.mark.parametrize(
    ("old", "new", "where", "advice"),
    [
        ("  human:", "  elf:", "  elf:", "exactly ten races"),
        ("mobility: d3+8", "mobility: d3+3", "rolls:", "could start with a mobility number of 2"),
        (", body: 2", "", "rolls:", "`body` is missing"),
        ("life: d6+22", "life: d6-1", "rolls:", "no life at all"),
    ],
)
def test_a_race_must_make_a_character(old, new, where, advice):
    text = BELL + "races:\n" + edited((old, new), text=HUMAN)
    assert_only(read(text).problems, text, where, advice)


@pytest.mark.rule("W1", "W3")
def test_the_least_mobility_number_counts_what_is_worn_and_half_the_bag():
    book = almanac()
    race = replace(book.races["human"], items=("sword", "plate", "rope", "lantern", "rope", "boots"))
    warrior = replace(book.professions["warrior"], items=("mail", "buckler"), bonuses={})
    assert least_mobility_number(book, race, warrior) == 9 + 1 - 2 - (2 + 1 + 3 // 2)


def test_the_built_in_almanac():
    book = almanac()
    assert validate(book) == ([], [])
    assert book.races["human"].rolls["strength"] == Roll(3, 4)
    assert [(blow.name, blow.effect) for blow in book.creatures["snake"].blows] == [("Fangs", "poison")]


def test_an_almanac_needs_its_ten_races():
    text = edited((HUMAN, ""), ("[human, healer]", "[fenfolk, healer]"), text=ALMANAC)
    assert_only(read_almanac(read_document(text.encode())).problems, text, "races:", "not 9")


def test_only_built_in_campaigns_are_opened():
    with pytest.raises(Refused) as refused:
        campaign("almanac")
    assert WORDS.explain(refused.value) == ["there is no campaign `almanac`; write one of: emberwake"]


def test_a_campaign_made_by_a_program_is_surveyed_too():
    bell = read(BELL).content
    maud = bell.people["maud"]
    problems, _ = validate(
        replace(bell, people={"maud": maud, "twin": replace(maud, topics=maud.topics[:1])})
    )
    assert [(fault.place, fault.key) for fault in problems] == [
        (("people", id, "topics", 0), "book-repeated-topic") for id in ("maud", "twin")
    ]


def spots(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(value, dict | list):
            yield from spots(value)


ODD = [None, "", "x", "-1", "0", "99999", "bell", "hall", [], {}, [[]], ["x"], [None], {"x": "y"}, ["1", "1"]]


@settings(max_examples=150, deadline=None)
@given(st.data())
def test_any_damage_is_read_or_explained(data):
    root = json.loads(AS_JSON)
    for _ in range(data.draw(st.integers(1, 3))):
        node, key = data.draw(st.sampled_from(list(spots(root))))
        node[key] = json.loads(json.dumps(data.draw(st.sampled_from(ODD))))
    report = read_campaign(Document.of(root))
    assert (report.content is None) == bool(report.problems)
    assert all(message for _, message in told(report.problems + report.warnings))


def test_the_messages_are_those_that_the_code_uses():
    code = "".join(path.read_text(encoding="utf-8") for path in (manifest.folder / "formats").rglob("*.py"))
    files = (manifest.folder / f"locales/en/{name}.ftl" for name in ("books", "pictures"))
    messages = "".join(path.read_text(encoding="utf-8") for path in files)
    assert set(re.findall(r"book-[a-z-]+", code)) == set(re.findall(r"(?m)^(book-[a-z-]+) =", messages))


def test_the_manual_names_every_key_and_picture():
    forms = [*vars(almanac_form).values(), *vars(campaign_form).values()]
    keys = {key for form in forms if isinstance(form, type) for key in getattr(form, "model_fields", ())}
    manual = MANUAL + (DOCS / "pictures.md").read_text(encoding="utf-8")
    assert {key for key in keys if not re.search(f"`{key}[`:]", manual)} == set()
    for table in ("SITES", "PEOPLE", "CREATURES", "ITEMS", "RACES", "PROFESSIONS"):
        assert f"| {table.lower()} | {', '.join(getattr(art, table))} |" in MANUAL


def test_the_manuals_names_for_attributes_are_accepted():
    rows = re.findall(r"(?m)^\| (\w+) \| (\w+) \| (\w+) \| ([а-я]+) \|$", MANUAL)
    assert len(rows) == 7
    for names in rows:
        assert {read_trap(f"{name}/9 a/b").attribute for name in names} == {names[0]}
