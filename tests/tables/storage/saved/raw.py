"""What a saved database or export holds, as plain JSON. It uses none of the hall's code, which may change."""

import json
import sqlite3
from base64 import b64decode
from contextlib import closing
from typing import NamedTuple

from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdDecompressor

_EXPORTED = ("seat", "move", "rolls", "events", "patch", "clocks", "rolled", "backs", "withdrawn", "asked")
_JSON = ("move", "rolls", "events", "asked")


class RawTable(NamedTuple):
    game: str
    format: int
    content: bytes
    opening: bytes
    rows: list[dict]
    """Each has its `state`, and its `move`, `rolls`, `events` and `asked`, as JSON text."""


def _unpack(packed, before=None):
    dictionary = before and ZstdCompressionDict(before, dict_type=DICT_TYPE_RAWCONTENT)
    return ZstdDecompressor(dict_data=dictionary).decompress(packed)


def _table(game, format, content, opening, rows):
    state = opening = _unpack(opening)
    for row in rows:
        row["state"] = state = _unpack(row["patch"], state)
        row.update({name: row.get(name) or b"null" for name in _JSON})
    return RawTable(game, format, _unpack(content), opening, rows)


def read_database(path):
    """By id."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        db.row_factory = sqlite3.Row
        tables = db.execute("SELECT * FROM tables JOIN contents ON content = hash ORDER BY id").fetchall()
        moves = "SELECT * FROM moves WHERE table_id = ? ORDER BY number"
        return {
            id: _table(
                *(table[name] for name in ("game", "format", "body", "opening")),
                [dict(row) for row in db.execute(moves, [id])],
            )
            for table in tables
            for id in [table["id"]]
        }


def read_export(path):
    parcel = json.loads(path.read_bytes())
    rows = [dict(zip(_EXPORTED, row, strict=False)) for row in parcel["moves"]]
    for row in rows:
        row.update({name: b64decode(row[name]) for name in (*_JSON, "patch") if row.get(name)})
    content, opening = b64decode(parcel["content"]), b64decode(parcel["opening"])
    return _table(parcel["game"], parcel["records"], content, opening, rows)
