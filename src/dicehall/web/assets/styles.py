"""A stylesheet with its imports in it. Each would cost a request, made only once the sheet had come."""

import re
from pathlib import Path

_IMPORT = re.compile(rb'^@import "([\w-]+\.css)";', re.MULTILINE)
"""Of a sheet in the same folder, where a relative `url()` means the same."""


def with_imports(sheet: Path) -> bytes:
    """If one import cannot be joined, none is: a browser ignores an import that comes after a rule."""
    text = sheet.read_bytes()
    parts = {name: sheet.with_name(name.decode()) for name in _IMPORT.findall(text)}
    if not all(part.is_file() for part in parts.values()):
        return text
    joined = _IMPORT.sub(lambda found: with_imports(parts[found[1]]), text)
    return text if b"@import" in joined else joined
