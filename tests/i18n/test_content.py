"""The built-in content and the rulebooks are whole in every language."""

import re
from functools import cache
from pkgutil import resolve_name

import pytest

from dicehall.catalog import manifests
from dicehall.files.document import read_document
from tests.i18n.folders import FOLDERS, TRANSLATED

pytestmark = [pytest.mark.parametrize("game", manifests()), pytest.mark.parametrize("language", TRANSLATED)]


@cache
def english(game):
    return set(resolve_name(manifests()[game].phrases)())


def blanks(phrase):
    return set(re.findall(r"\$\w*", phrase))


def test_a_phrasebook_has_every_phrase_once_and_no_other(game, language):
    document = read_document((FOLDERS[game] / "locales" / language / "phrases.yaml").read_bytes())
    book = document.root
    assert document.problems == []
    assert {"missing": english(game) - book.keys(), "unused": book.keys() - english(game)} == {
        "missing": set(),
        "unused": set(),
    }
    assert [phrase for phrase, ours in book.items() if not ours or blanks(ours) != blanks(phrase)] == []


def test_each_noun_has_every_form(game, language):
    path = FOLDERS[game] / "locales" / language / "nouns.tsv"
    header, *rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    assert header[:2] == ["name", "gender"]
    assert [row for row in rows if len(row) != len(header) or not all(row)] == []


def test_a_rulebook_has_the_same_clauses_and_marks(game, language):
    def outline(language):
        text = (FOLDERS[game] / "rulebook" / f"{language}.md").read_text(encoding="utf-8")
        return re.findall(r"^\*\*[A-Z]\d+\*\*|\[[SR]\]|^#+|^\|", text, re.MULTILINE)

    assert outline(language) == outline("en")
