"""Every editor, from every start: what its markup offers can be done, and no state of a file breaks it."""

import json
from html.parser import HTMLParser
from random import Random

import jsonschema
import pytest
from ruamel.yaml import YAML

from dicehall.catalog import editor_of, manifests
from dicehall.engine import Refused
from dicehall.files.positions import outline
from dicehall.workshop import editing
from dicehall.workshop.editing import EditorRef

EDITORS = {
    format.split("/")[1]: EditorRef(game.id, format, "en", "")
    for game in manifests().values()
    for format in game.editors
}
STARTS = [("dungeon", "blank"), ("dungeon", "millers-cellar"), ("dungeon", "generate"), ("board", "generate")]
STARTS += [("campaign", "blank"), ("almanac", "common")]
LARGE = [("board", "samhelin"), ("campaign", "emberwake"), ("campaign", "generate")]
TYPED = ["", "3", "0", "-1", "1e9", "many", "no", "Žluť: {a, b} # c", "<b>x</b>"]


class Offers(HTMLParser):
    """What a person could do next: each an operation, or a change of view."""

    def __init__(self, edited, random):
        super().__init__()
        self.random, self.operations, self.looks, self.open = random, [], [], None
        self.feed("".join(edited.regions.values()))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if "data-look" in given:
            self.looks.append(json.loads(given["data-look"]))
        if tag == "option" and self.open and "disabled" not in given and self.random.random() < 0.3:
            self.operations.append(self.open | {"value": given.get("value", "")})
        if "data-op" in given:
            operation = json.loads(given["data-op"])
        elif "data-at" in given and tag != "g":
            operation = {"op": "set", "at": json.loads(given["data-at"])}
        else:
            self.open = None if tag != "option" else self.open
            return
        self.open = operation if tag == "select" else None
        if tag in ("input", "textarea"):
            self.operations.append(operation | {"value": self.random.choice(TYPED)})
        elif tag == "form":
            self.operations.append(operation | {"fields": {"name": "Nový", "width": "20", "height": "9"}})
        elif tag != "select":
            self.operations.append(operation)


def begin(kind, start):
    return editing.begin(EDITORS[kind], start, {"seed": "5", "size": "32" if kind == "campaign" else "6"})[0]


def wander(kind, start, seed, steps):
    ref, random, view, changes = EDITORS[kind], Random(seed), {}, 0
    edited = editing.apply_edit(ref, begin(kind, start), [], view)
    for _ in range(steps):
        offers, asked = Offers(edited, random), []
        if offers.looks and (random.random() < 0.4 or not offers.operations):
            view = {**view, **{key: str(value) for key, value in random.choice(offers.looks).items()}}
        else:
            name = random.choice(sorted({each["op"] for each in offers.operations}))
            asked = [random.choice([each for each in offers.operations if each["op"] == name])]
        try:
            after = editing.apply_edit(ref, edited.text, asked, view)
        except Refused as refusal:
            assert manifests()[ref.game].words("en").explain(refusal)
            continue
        start, end, value = editing.undo_splice(edited.text, after.text)
        assert after.text[:start] + value + after.text[end:] == edited.text
        assert after.drawn
        changes += after.text != edited.text
        edited, view = after, view | after.view
    return changes


@pytest.mark.parametrize(("kind", "start"), STARTS)
def test_whatever_is_offered_can_be_done_and_undone(kind, start):
    assert wander(kind, start, 1, 12 if kind in ("board", "almanac") else 50) >= 3


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "start"), STARTS + LARGE)
@pytest.mark.parametrize("seed", range(2, 6))
def test_a_long_evening_of_editing(kind, start, seed):
    assert wander(kind, start, seed, 200) >= 30


@pytest.mark.parametrize(("kind", "start"), [*STARTS[1:3], ("campaign", "blank")])
@pytest.mark.parametrize("times", [25, pytest.param(600, marks=pytest.mark.slow)])
def test_a_value_of_the_wrong_shape_anywhere_is_still_drawn(kind, start, times):
    ref, random, text = EDITORS[kind], Random(1), begin(kind, start)
    places = [place for place, _, _ in outline(text).walk() if place and place[0] != "format"]
    for _ in range(times):
        place, value = (
            random.choice(places),
            random.choice(["x", "", ["x", ["y"]], {"x": {"y": "z"}}, [{}], []]),
        )
        edited = editing.apply_edit(ref, text, [{"op": "set", "at": list(place), "value": value}], {})
        for link in edited.faults[:2]:
            assert editing.apply_edit(ref, edited.text, [], link.view or {}).regions["panel"]


def test_an_edit_keeps_comments_and_all_other_lines():
    ref, text = EDITORS["almanac"], begin("almanac", "common")
    edited = editing.apply_edit(
        ref, text, [{"op": "set", "at": ["creatures", "rat", "life"], "value": "9"}], {}
    )
    assert edited.text == text.replace("Bold in company., life: 8,", "Bold in company., life: 9,") != text


@pytest.mark.parametrize(("kind", "start"), STARTS[1:] + LARGE)
def test_a_start_is_sound_and_fits_its_schema(kind, start):
    text, schema = begin(kind, start), editor_of(kind).schema()
    assert EDITORS[kind].read(text).report.problems == []
    data = json.loads(json.dumps(YAML(typ="safe").load(text)))
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    assert [(error.json_path, error.message[:200]) for error in validator.iter_errors(data)] == []
    assert not validator.is_valid(data | {"titel": "A slip"})
    assert not validator.is_valid({key: value for key, value in data.items() if key != "title"})
