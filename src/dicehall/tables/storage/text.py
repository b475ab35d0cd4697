"""The form in which names and chat are stored, whether they were typed or came in a file."""

import unicodedata

from dicehall.engine.text import trimmed

NAME_LIMIT = 24

_BIDI_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""They would turn the words after them around. Other invisible marks belong to some languages' spelling."""


def clean_line(text: str) -> str:
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    return trimmed(
        "".join(c for c in line if c not in _BIDI_CONTROLS and unicodedata.category(c) not in ("Cc", "Cs"))
    )
