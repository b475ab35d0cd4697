"""The gender and cases of names, for messages in languages that need them."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

_NUMBERED = re.compile(r"(.*?)( \d+)?", re.DOTALL)


class Nouns:
    """Each `nouns.tsv` has the columns `name` and `gender`, and one for each case that its messages use."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._rows: dict[str, dict[str, str]] = {}
        for path in filter(Path.is_file, paths):
            rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines(), dialect="excel-tab")
            self._rows |= {row["name"].casefold(): row for row in rows}

    def gender(self, name: object) -> str:
        """`unknown` for a name that a person typed."""
        return self._find(name)[0].get("gender", "unknown")

    def form(self, name: object, *, case: str) -> str:
        """A name that is not listed stays as it is."""
        row, name, number = self._find(name)
        if not row:
            return name + number
        first = row[case][0]
        return (first.upper() if name[0].isupper() else first.lower()) + row[case][1:] + number

    def _find(self, written: object) -> tuple[dict[str, str], str, str]:
        found = _NUMBERED.fullmatch(str(written))
        assert found
        return self._rows.get(found[1].casefold(), {}), found[1], found[2] or ""
