"""A dungeon, a board and a bestiary, in each way that people save them, and damaged."""

import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicehall.games
from dicehall.catalog import read_content
from dicehall.i18n.messages import words_for

GAMES = Path(dicehall.games.__path__[0])
FILES = {
    "dungeon": "delve/content/millers-cellar.yaml",
    "board": "duel/content/samhelin.yaml",
    "bestiary": "saga/content/almanac.yaml",
}
CZECH, POLISH, RUSSIAN = "Příšerně žluťoučký sklep", "Źródło pod wieżą", "Старый склеп"
LANGUAGES = {CZECH: "cs", POLISH: "pl", RUSSIAN: "ru"}


def as_is(text):
    return text


def spaced(text):
    return re.sub(r"(?m)^( *\w+): (\w.*)$", r"\1:    \2   ", text).replace("\n\n", "\n\n  \n\n")


def in_capitals(text):
    return re.sub(r"\b(title|name|text|format|strength|floor):", lambda key: key[0].upper(), text)


def with_quoted_numbers(text):
    return re.sub(r"(?<=[:,] )(-?\d+)(?=[,}\]\n])", r'"\1"', text)


def with_dice(letter):
    return lambda text: re.sub(r"\bd(?=\d)", letter, text)


WAYS = {
    "byte-order mark": (POLISH, as_is, "utf-8-sig"),
    "UTF-16": (RUSSIAN, as_is, "utf-16"),
    "Czech in Windows-1250, with k6": (CZECH, with_dice("k"), "cp1250"),
    "Polish in Windows-1250": (POLISH, as_is, "cp1250"),
    "Windows-1251, with д6": (RUSSIAN, with_dice("д"), "cp1251"),
    "CRLF": (CZECH, lambda text: text.replace("\n", "\r\n"), "utf-8"),
    "spaces and empty lines": (CZECH, spaced, "utf-8"),
    "capitals": (CZECH, in_capitals, "utf-8"),
    "quoted numbers": (CZECH, with_quoted_numbers, "utf-8"),
}


def titled(kind, title):
    return re.sub(r"(?m)^title: .*", f"title: {title}", (GAMES / FILES[kind]).read_text(encoding="utf-8"))


@cache
def clean(kind, title):
    _, report = read_content(titled(kind, title).encode())
    assert (report.problems, report.facts["title"]) == ([], title)
    return report.content


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("way", WAYS)
def test_it_reads_the_same_as_a_clean_file(kind, way):
    title, typed, encoding = WAYS[way]
    saved = typed(titled(kind, title)).encode(encoding)
    assert saved != titled(kind, title).encode()
    _, report = read_content(saved, language=LANGUAGES[title])
    assert (report.problems, report.facts["title"], report.content) == ([], title, clean(kind, title))


@pytest.mark.parametrize("examples", [20, pytest.param(2000, marks=pytest.mark.slow)])
def test_damaged_bytes_give_content_or_problems_that_can_be_told(examples):
    splices = st.tuples(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=6))

    @settings(max_examples=examples, deadline=None, derandomize=True, database=None)
    @given(st.sampled_from(list(FILES)), st.sampled_from(["utf-8", "utf-16", "cp1250"]), st.lists(splices))
    def check(kind, encoding, damage):
        data = bytearray(titled(kind, CZECH).encode(encoding))
        for place, length, scrap in damage:
            at = int(place * len(data))
            data[at : at + length] = scrap
        game, report = read_content(bytes(data))
        words = game.words("en") if game else words_for()
        assert (report.content is None) == bool([words.explain(problem) for problem in report.problems])

    check()
