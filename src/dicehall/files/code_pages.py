"""Telling Windows-1250 from Windows-1251, by which of them spells words.

`charset-normalizer` took a Russian title in an otherwise English file for Czech nearly half the time. Here a
reading stands only if every word fits one alphabet and no other reading does too.
"""

import re
from collections.abc import Iterator

from dicehall.files.problems import Problem

_AS_IN_THE_WEST = "áâäçéëíîóôöúüýßšž"
"""These have the same bytes in Windows-1252, so a foreign name among them cannot be misread."""
_SPELLINGS = {
    "cp1250": re.compile(
        rf"[a-záčďéěíňóřšťúůýž]+|[a-ząćęłńóśźż]+|(?=.*[a-z])[a-z{_AS_IN_THE_WEST}]+|[^\w\ufffd]", re.I
    ),
    "cp1251": re.compile(r"[а-яёіїєґў]+|[^\w\ufffd]", re.I),
}
_WESTERN = re.compile(r"[àâçéèêëîïôùûü«»“”‘’–—…\xa0]*|[áéíñóúü«»“”‘’–—…\xa0]*", re.I)
"""French and Spanish, whose è, ê and ñ have the bytes of č, ę and ń."""
_WORD_OR_SIGN = re.compile(r"[^\W\d_]+|[^\0-\x7f]")
_LATIN_SIGNS = re.compile("[ˇ˘˛˝˙¸¨´]")


def from_code_page(data: bytes) -> str:
    """Raises a `Problem` rather than guess."""
    texts = {page: data.decode(page, "replace") for page in _SPELLINGS}
    slips = {page: next(_misspelt(text, page), None) for page, text in texts.items()}
    readings = [texts[page] for page, slip in slips.items() if slip is None]
    if not readings:
        raise Problem(
            data.count(b"\n", 0, max(filter(None, slips.values()), default=0)) + 1, "unknown-encoding"
        )
    if _WESTERN.fullmatch(re.sub(r"[\0-\x7f]+", "", western := data.decode("cp1252", "replace"))):
        readings.append(western)
    first, *others = dict.fromkeys(readings)
    for other in others:
        at = next(at for at, (one, two) in enumerate(zip(first, other, strict=True)) if one != two)
        line = first.count("\n", 0, at) + 1
        raise Problem(line, "unsure-encoding", one=_around(first, at), other=_around(other, at))
    return first


def _misspelt(text: str, page: str) -> Iterator[int]:
    seen: set[str] = set()
    for found in _WORD_OR_SIGN.finditer(text):
        if not (word := found[0]).isascii() and word not in seen:
            seen.add(word)
            if not _SPELLINGS[page].fullmatch(word) or _LATIN_SIGNS.match(word):
                yield found.start()


def _around(text: str, at: int) -> str:
    before, after = text[max(at - 20, 0) : at].split() or [""], text[at : at + 20].split() or [""]
    return (before[-1] if text[at - 1 : at].strip() else "") + after[0]
