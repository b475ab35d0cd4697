"""How content, states and views name a picture that someone has brought. The hall keeps the pixels."""

import re

import msgspec

_ID = "pic_[0-9a-f]{32}"
_ANYWHERE = re.compile(_ID.encode())
# A quote inside a JSON string is escaped, so nothing that a player types can match.
_IN_A_FIELD = re.compile(rf'"(?:art|picture|portrait)":"({_ID})"'.encode())
_STEM = len("pic_") + 16


def is_picture(word: object) -> bool:
    return isinstance(word, str) and re.fullmatch(_ID, word) is not None


def stem_of(picture: str) -> str:
    """Its name for those who may see only a part of it. The rest of its id cannot be guessed."""
    return picture[:_STEM]


def mentioned_in(value: object) -> set[str]:
    """Anywhere in a file's text, in JSON, or in whatever can be stored."""
    data = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return {found.decode() for found in _ANYWHERE.findall(data)}


def shown_by(view: object) -> set[str]:
    """Those in a field called `art`, `picture` or `portrait`, which is how a view shows one whole."""
    return {found.decode() for found in _IN_A_FIELD.findall(msgspec.json.encode(view))}
