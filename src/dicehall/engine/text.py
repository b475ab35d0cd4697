"""The one rule for whether typed text says anything."""

from unicodedata import category

_UNSEEN = frozenset(("Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs"))
"""Controls, joiners and spaces, and marks, which need a letter to sit on."""
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Unicode counts these as letters or symbols, but they draw nothing."""
_PADDING = "\u200b\u2060\ufeff"
"""These come along with pasted text. Other joiners may end a real word or emoji."""


def is_blank(text: str) -> bool:
    return all(category(letter) in _UNSEEN or letter in _FILLERS for letter in text)


def trimmed(text: str) -> str:
    """Without the space around it, and empty if it is blank."""
    if is_blank(text):
        return ""
    start, end = 0, len(text)
    while text[start].isspace() or text[start] in _PADDING:
        start += 1
    while text[end - 1].isspace() or text[end - 1] in _PADDING:
        end -= 1
    return text[start:end]
