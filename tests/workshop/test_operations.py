"""What a page sends is decoded before anything is done, and a library's records keep their stored keys."""

import json

import pytest

from dicehall.engine import Refused
from dicehall.tables.limits import Limits
from dicehall.workshop import editing
from dicehall.workshop.library import FileSummary, Library
from tests.workshop.test_editors import EDITORS, begin

BAD = [
    {},
    {"op": "juggle"},
    {"op": ["set"]},
    {"op": "\ud800"},
    {"op": "set"},
    {"op": "set", "at": [], "value": "x"},
    {"op": "set", "at": [True], "value": "x"},
    {"op": "set", "at": [0], "value": "x"},
    {"op": "rename", "at": ["title"], "value": 3},
    {"op": "splice", "value": None},
    {"op": "splice", "start": "1", "value": ""},
    {"op": "splice", "start": 2, "end": 1, "value": ""},
    {"op": "find", "at": [], "value": "key"},
    {"op": "resize", "fields": {"width": "0", "height": "9"}},
]


@pytest.mark.parametrize(
    ("kind", "start"), [("dungeon", "blank"), ("board", "samhelin"), ("campaign", "blank")]
)
def test_a_bad_operation_is_refused(kind, start):
    text = begin(kind, start)
    mixed = [{"op": "set", "at": ["title"], "value": "x"}, {"op": "splice", "value": text}]
    for sent in [*([each] for each in BAD), mixed]:
        with pytest.raises(Refused) as refusal:
            editing.apply_edit(EDITORS[kind], text, sent, {})
        assert refusal.value.key == "bad-operation", sent


def test_half_a_character_in_typed_text_is_not_an_error():
    text = begin("dungeon", "blank")
    typed = [{"op": "splice", "value": text + "# \ud83d\n"}]
    assert editing.apply_edit(EDITORS["dungeon"], text, typed, {}).text == text + "# ?\n"


def test_a_record_is_stored_with_the_keys_of_format_1(tmp_path):
    summary = FileSummary("delve", "dicehall/dungeon/1", "Cellar")
    record = Library(tmp_path, Limits(), lambda _: None).add(("me",), "title: Cellar", summary)
    assert json.loads((tmp_path / f"{record.id}.card").read_text()) == {
        "id": record.id,
        "owner": "me",
        "label": {"game": "delve", "format": "dicehall/dungeon/1", "title": "Cellar", "problems": 0},
        "sharing": "private",
        "version": 1,
    }
    assert Library(tmp_path, Limits(), lambda _: None).record(record.id, ("me",)) == record
