"""In a language whose every letter is changed, plain Latin text has bypassed translation."""

import re
import string

import pytest
from fluent.runtime import FluentResource
from fluent.syntax.visitor import Visitor

from dicehall.catalog import manifests
from dicehall.games.saga.table.presenter import SagaPresenter
from dicehall.i18n import messages
from dicehall.web.people import settings
from tests.i18n.reading import read_a_game, read_the_hall
from tests.web.halls import become_operator, hall

PSEUDO = "eo"
"""Babel must know it, and it must count as English does."""
WIDE = str.maketrans({letter: chr(ord(letter) + 0xFEE0) for letter in string.ascii_letters})


class Widen(Visitor):
    def visit_TextElement(self, node):
        node.value = node.value.translate(WIDE)


class WidePhrases(dict):
    def get(self, phrase, default=None):
        return phrase.translate(WIDE)


def wide_resource(path):
    resource = FluentResource(path.read_text(encoding="utf-8"))
    Widen().visit(resource)
    return resource


@pytest.fixture(autouse=True)
def pseudo_locale(monkeypatch):
    bundle, phrasebook = messages._bundle, messages.phrasebook

    def wide_bundle(language, *rest):
        with monkeypatch.context() as patch:
            if language == PSEUDO:
                patch.setattr(messages, "_resource", wide_resource)
            return bundle("en" if language == PSEUDO else language, *rest)

    monkeypatch.setattr(messages, "_bundle", wide_bundle)
    monkeypatch.setattr(
        messages, "phrasebook", lambda *at: WidePhrases() if PSEUDO in at else phrasebook(*at)
    )
    monkeypatch.setattr(settings, "for_browser", lambda header: PSEUDO)
    # A character's name is the table's and not the reader's. A Russian table's have no Latin letters.
    monkeypatch.setattr(SagaPresenter, "local_options", lambda self: {"language": "ru"})


def bypassed(texts):
    """Babel's own Esperanto joins lists and tells the time, and an address is not prose."""
    prose = (re.sub(r"\S*://\S+|\b(kaj|aŭ|antaŭ \d+ \w+)\b", "", text) for text in set(texts))
    return sorted(text for text in prose if re.search(r"[A-Za-z]{2}", text))


def test_the_check_can_fail():
    told = messages.words_for(PSEUDO)
    assert bypassed([told("close"), told("page-title", page="Glued")]) == [told("page-title", page="Glued")]


@pytest.mark.parametrize("game", manifests())
@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 10))])
def test_no_text_on_a_table_bypasses_translation(game, seed):
    assert bypassed(read_a_game(manifests()[game], PSEUDO, seed, 150)) == []


def test_no_text_on_a_page_bypasses_translation(tmp_path):
    with hall(tmp_path) as client:
        become_operator(client)
        pages = dict(read_the_hall(client, manifests()))
    assert len(pages) > 10
    # A rulebook is translated whole.
    found = {path: bypassed(texts) for path, texts in pages.items() if "/rules" not in path}
    assert {path: texts for path, texts in found.items() if texts} == {}
