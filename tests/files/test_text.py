import pytest

from dicehall.files.problems import Problem
from dicehall.files.text import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("title: Jeskyně čaroděje", "cp1250"),
        ("title: Hřbitov „U tří lip“ – č. 5", "cp1250"),
        ("title: Źródło\ntext: ŻÓŁĆ i Müller", "cp1250"),
        ("name;life\nŘíční skřet;5\nWąż;2", "cp1250"),
        ("title: Склеп", "cp1251"),
        ("title: The «Меч» №1 — ёж", "cp1251"),
        ("damage: 2д6", "cp1251"),
        ("title: Café “Höhle”", "cp1252"),
        ("title: Źródło Склеп", "utf-8-sig"),
        ("title: Źródło Склеп", "utf-16"),
        ("title: Źródło Склеп", "utf-16-be"),
    ],
)
def test_text_is_read_as_it_was_typed(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("data", "one", "other"),
    [
        ("a: 1\nb: Crème rouge".encode("cp1252"), "Crčme", "Crème"),
        ("a: 1\nb: El Señor".encode("cp1252"), "Seńor", "Señor"),
        ("a: 1\nb: мир".encode("cp1251").replace(b"\xf0", b"\xed"), "ěčí", "мин"),
    ],
)
def test_a_file_that_reads_two_ways_is_refused_with_both(data, one, other):
    with pytest.raises(Problem) as refusal:
        decode(data)
    assert (refusal.value.line, refusal.value.key) == (2, "unsure-encoding")
    assert refusal.value.details == {"one": one, "other": other}


@pytest.mark.parametrize(
    "data",
    [
        "a: 1\nb: Città perduta".encode("cp1252"),
        "a: 1\nb: Λαβύρινθος".encode("cp1253").replace(b"\xf2", b"\xa2x"),
        "a: Źródło\nb: ".encode() + "ś".encode("cp1250"),
    ],
)
def test_other_encodings_and_mixtures_are_refused_at_their_line(data):
    with pytest.raises(Problem) as refusal:
        decode(data)
    assert (refusal.value.line, refusal.value.key) == (2, "unknown-encoding")
