"""Every value that a release stored is still there once today's code has loaded it."""

import json
import shutil

import msgspec
import pytest

from dicehall.catalog import manifest
from dicehall.engine import Question, Task
from dicehall.tables.hall import Hall
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.storage import archive
from dicehall.tables.storage.database import FILE_NAME
from dicehall.tables.storage.rows import read_record, states
from dicehall.tables.storage.store import read_pending_roll
from tests.tables.storage.saved.raw import read_database, read_export
from tests.tables.storage.test_saved import SAVED

pytestmark = pytest.mark.anyio


def lost(old, new, at=""):
    """Where `new` differs from `old`, but for fields that it has gained."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            yield from lost(value, new[name], f"{at}.{name}") if name in new else [f"{at}.{name} is gone"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, (was, now) in enumerate(zip(old, new, strict=True)):
            yield from lost(was, now, f"{at}[{number}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{at} was {old!r:.80} and is {new!r:.80}"


def upgrade(step, part, data):
    if part == "content":
        step.content(data)
    elif part == "state":
        for task in data["agenda"]:
            step.task(task)
        step.state(data)
    elif part == "move":
        step.task(data)
    elif part == "events":
        for event in data:
            step.event(event)
    else:
        for question in [data["question"]] if part == "asked" else [question for question, _ in data]:
            step.question(question)


def loaded_parts(game, record):
    """Each part's name, its row, and its JSON after a trip through today's classes."""
    encode, content = msgspec.json.encode, game.read_content(record.setup.content)
    moves = {kind.__struct_config__.tag: kind for kind in (*game.kinds(Task), TypeRoll)}
    yield "content", None, encode(content)
    yield "state", None, game.save(game.restore(content, record.setup.opening))
    for number, (row, state) in enumerate(zip(record.rows, states(record), strict=True)):
        move = json.loads(row.move or b"null")
        yield "move", number, encode(move and msgspec.json.decode(row.move, type=moves[move["type"]]))
        yield "rolls", number, encode(msgspec.json.decode(row.rolls, type=list[tuple[Question, int]]))
        yield "events", number, encode(game.read_events(row.events))
        yield "asked", number, encode(read_pending_roll(row.asked))
        yield "state", number, game.save(game.restore(content, state))


def check_table(hall, id, raw, monkeypatch):
    game = manifest(raw.game).game
    # Listing the moves is a rule, which may answer a prompt that a later fix has left with one answer.
    monkeypatch.setattr(game.state_type, "relist", lambda state: None)
    with hall.store.database.reading() as db:
        record = read_record(db, id)
    assert [(row.seat, row.withdrawn) for row in record.rows] == [
        (row["seat"], bool(row.get("withdrawn"))) for row in raw.rows
    ]
    steps = game.upgrades[raw.format - 1 :]
    for part, number, now in loaded_parts(game, record):
        was = (
            {"content": raw.content, "state": raw.opening}[part] if number is None else raw.rows[number][part]
        )
        if steps or was != now:
            expected = json.loads(was)
            for step in steps if expected is not None else ():
                upgrade(step, part, expected)
            assert list(lost(expected, json.loads(now), part)) == [], f"table {id}, move {number}"


def each(pattern):
    return pytest.mark.parametrize("saved", sorted(SAVED.rglob(pattern)), ids=lambda path: path.stem)


@each("*.sqlite3")
async def test_a_database_keeps_every_value(saved, tmp_path, monkeypatch):
    shutil.copy(saved, tmp_path / FILE_NAME)
    hall, tables = Hall(tmp_path), read_database(saved)
    assert len(tables) > 10
    try:
        for id, raw in tables.items():
            check_table(hall, id, raw, monkeypatch)
    finally:
        await hall.close()


@each(f"*{archive.SUFFIX}")
async def test_an_export_keeps_every_value(saved, hall, monkeypatch):
    id, _ = archive.restore_table(hall.store, saved.read_bytes(), 1)
    check_table(hall, id, read_export(saved), monkeypatch)


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ({"hero": {"coins": 7, "bag": [1], "luck": 0}}, []),
        ({"hero": {"gold": 7, "bag": [1]}}, [".hero.coins is gone"]),
        ({"hero": {"coins": 0, "bag": [1]}}, [".hero.coins was 7 and is 0"]),
        ({"hero": {"coins": 7, "bag": []}}, [".hero.bag was [1] and is []"]),
        ({"hero": {"coins": 7, "bag": [True]}}, [".hero.bag[0] was 1 and is True"]),
    ],
)
def test_only_a_new_field_passes_the_comparison(now, found):
    assert list(lost({"hero": {"coins": 7, "bag": [1]}}, now)) == found
