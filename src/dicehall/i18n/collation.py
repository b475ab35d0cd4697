"""The order of names in a reader's alphabet.

Only ICU tailors that order by language, and its wheels are 16 MB or more, so the few rules are here.
"""

import re
from functools import lru_cache
from unicodedata import category, normalize

_OWN_LETTERS = {
    "cs": {"č": "c", "ch": "h", "ř": "r", "š": "s", "ž": "z"},
    "pl": {"ą": "a", "ć": "c", "ę": "e", "ł": "l", "ń": "n", "ó": "o", "ś": "s", "ź": "z", "ż": "z"},
}
"""Letters with a place of their own, in order, each with the one that it follows."""
_UNSPLIT = str.maketrans({"ł": "l", "đ": "d", "ø": "o", "æ": "ae", "œ": "oe"})
"""Unicode does not split these into a base and a mark."""
_CYRILLIC_FIRST = ("ru",)
_SIGN, _NUMBER, _OWN_SCRIPT, _OTHER_SCRIPT = range(4)

SortKey = tuple[tuple[tuple[int, str, int], ...], str, str]


@lru_cache(8192)
def sort_key(language: str, name: str) -> SortKey:
    """By letters, then accents, then case. Numbers go by their value, so that 2 comes before 10."""
    own, folded = _OWN_LETTERS.get(language, {}), normalize("NFC", name.casefold())
    weights = []
    for letter in re.findall("|".join([*own, "[0-9]+", r"\S", " "]), folded):
        if letter in own:
            weights.append((_OWN_SCRIPT, own[letter], 1 + list(own).index(letter)))
        elif letter.isascii() and letter.isdigit():
            weights.append((_NUMBER, letter.zfill(20), 0))
        else:
            weights += [(_group(language, base), base, 0) for base in _bases(letter)]
    return tuple(weights), normalize("NFD", folded), name.swapcase()


def _bases(letter: str) -> list[str]:
    if letter == "й":  # Unlike ё, it is a letter of its own in every language.
        return [letter]
    return [each for each in normalize("NFKD", letter).translate(_UNSPLIT) if category(each)[0] not in "MC"]


def _group(language: str, letter: str) -> int:
    if not letter.isalpha():
        return _SIGN
    is_own = "\u0400" <= letter <= "\u052f" if language in _CYRILLIC_FIRST else letter.isascii()
    return _OWN_SCRIPT if is_own else _OTHER_SCRIPT
