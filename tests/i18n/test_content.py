"""The built-in content and the rulebooks are whole in every language."""

import re

import pytest

from dicehall.catalog import manifests
from dicehall.files.document import read_document
from dicehall.i18n.phrasebook import phrasebook
from tests.formats.phrases import english, released_english
from tests.i18n.folders import FOLDERS, TRANSLATED

pytestmark = [pytest.mark.parametrize("game", manifests()), pytest.mark.parametrize("language", TRANSLATED)]


def blanks(phrase):
    return set(re.findall(r"\$\w*", phrase))


def test_a_phrasebook_has_every_phrase_once_and_no_other(game, language):
    paths = (FOLDERS[game] / "locales" / language).glob("phrases*.yaml")
    documents, book = (
        [read_document(path.read_bytes()) for path in paths],
        phrasebook(FOLDERS[game], language),
    )
    assert [problem for document in documents for problem in document.problems] == []
    assert sum(len(document.root) for document in documents) == len(book)
    needed = english(game) | released_english(game)
    assert {"missing": needed - book.keys(), "unused": book.keys() - needed} == {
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
