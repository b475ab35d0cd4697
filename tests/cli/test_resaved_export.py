import json
from pathlib import Path

import pytest

from dicehall.tables.storage import archive

SAVED = Path(__file__).parents[1] / "tables/storage/saved/format-1-schema-0003-delve.dicehall"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_tables_file_reads_the_same_after_an_editor_has_saved_it(encoding):
    text = json.dumps(json.loads(SAVED.read_bytes()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert archive.unpacked(text.encode(encoding))[0].rows == archive.unpacked(SAVED.read_bytes())[0].rows
