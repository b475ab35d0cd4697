"""One picture of a sheet of art, for `SHEET.svg?only=ID#ID`."""

import re
from functools import lru_cache
from pathlib import Path

_SYMBOL = re.compile(rb'<symbol id="([\w-]+)".*?</symbol>', re.DOTALL)
_SHEET = b'<svg xmlns="http://www.w3.org/2000/svg">%s</svg>'


@lru_cache(64)
def symbols_in(sheet: Path, etag: str) -> dict[str, bytes]:
    """Each as a sheet of its own. One that refers to something else in the sheet cannot stand alone."""
    found = _SYMBOL.finditer(sheet.read_bytes())
    return {
        each[1].decode(): _SHEET % each[0] for each in found if not re.search(rb'href="#|url\(#', each[0])
    }
