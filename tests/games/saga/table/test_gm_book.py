"""The GM's book reads in words, not in a file's notation."""

import re

import pytest

from dicehall import Dice
from dicehall.catalog import manifest
from dicehall.games.saga.formats import notation
from dicehall.games.saga.formats.built_in import campaign
from dicehall.games.saga.table.gm.book import Book
from dicehall.games.saga.table.names import Names
from tests.i18n.reading import Reader

SAGA = manifest("saga")
PRESENTER = SAGA.present("en")


def gm_view(**options):
    return SAGA.game.new(Dice(seed=1), seats=["gm", "human"], party=["ready"], **options).view(0)


def said(*terms):
    return Book(Names(PRESENTER.words, gm_view()), campaign("emberwake")).terms(terms)


@pytest.mark.parametrize("options", [{}, {"generate": {"size": 32, "seed": 3}}], ids=["written", "generated"])
def test_it_shows_no_id_except_those_that_a_gm_must_type(options):
    text = " ".join(Reader(PRESENTER.book(gm_view(**options))).texts)
    assert "Only if: this has happened: “" in text
    assert re.findall(r"\w+_\w+", text) == []


def test_terms_name_what_they_are_about():
    needs = map(notation.read_need, ["not has healing_potion 2", "coins 15", "craft locks 2"])
    assert said(*needs, notation.read_effect("pay 1")) == [
        "the party lacks: Healing potion ×2",
        "the party has 15 coins",
        "someone knows Lockcraft (master)",
        "the party pays 1 coin",
    ]


def test_every_kind_of_term_has_its_own_words():
    def lines(kinds):
        return [f"{kind} {'2' if shape == 'N' else 'x' if shape else ''}" for kind, shape in kinds.items()]

    needs = [f"{no}{line}" for line in [*lines(notation.NEEDS), "x"] for no in ("", "not ")]
    terms = [*map(notation.read_need, needs), *map(notation.read_effect, lines(notation.EFFECTS))]
    assert len(said(*terms)) == len(terms)
