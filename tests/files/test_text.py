import io

import pytest
from PIL import Image

from dicehall.catalog import read_content
from dicehall.files.media_types import media_type
from dicehall.files.problems import Problem
from dicehall.files.text import CODE_PAGES, SIZE_LIMIT, decode
from dicehall.i18n.languages import languages
from dicehall.i18n.messages import words_for

TITLES = {
    "cs": ["Jeskyně čaroděje", "Hřbitov „U tří lip“ – č. 5", "Věž", "Mlýn"],
    "pl": ["Źródło", "Księga", "Wąż", "ŻÓŁĆ i Müller", "Koń"],
    "ru": ["Склеп", "The «Меч» №1 — ёж", "2д6", "мин"],
    "en": ["Café “Höhle”", "Crème rouge", "El Señor"],
}


def picture(format):
    Image.new("RGB", (4, 4)).save(file := io.BytesIO(), format)
    return file.getvalue()


def refusal(data, language=None):
    with pytest.raises(Problem) as raised:
        decode(data, language)
    return raised.value.line, words_for("en").explain(raised.value)[0]


@pytest.mark.parametrize("language", languages())
def test_a_short_file_is_read_in_the_code_page_of_its_language(language):
    for title in TITLES[language]:
        assert decode(f"title: {title}\r\n".encode(CODE_PAGES[language]), language) == f"title: {title}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("language", [None, *languages()])
def test_unicode_is_read_in_any_language(encoding, language):
    for text in ("title: Źródło Склеп", "title: The crypt", "title: Věž"):
        assert decode(text.encode(encoding), language) == text


def test_an_accent_far_down_a_long_file_counts():
    text = "# nothing but plain letters\n" * 20_000 + "title: Věž\n"
    assert decode(text.encode(), "cs") == decode(text.encode("cp1250"), "cs") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("text: Старый склеп стоит на краю деревни, и никто не помнит, кто его построил.", "cp1251"),
        ("text: Na kraji vesnice stojí stará věž a nikdo už neví, kdo ji postavil a proč.", "cp1250"),
        ("name,text\nImp,It’s “small” – very", "cp1252"),
    ],
)
def test_with_no_language_what_is_beyond_doubt_is_read(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_with_no_language_a_file_that_reads_two_ways_is_refused_with_both():
    line, said = refusal("a: 1\nb: Księga".encode("cp1250"))
    assert line == 2
    assert all(part in said for part in ("“Księga”", "“Ksiкga”", "UTF-8", "language"))


def test_a_file_that_is_cut_in_the_middle_of_a_letter_is_refused_at_its_line():
    assert refusal("a: Źródło\nb: Věž".encode()[:-1])[0] == 2


@pytest.mark.parametrize(
    ("data", "media", "word"),
    [
        (picture("PNG"), "image/png", "a picture"),
        (picture("JPEG"), "image/jpeg", "a picture"),
        (picture("WEBP"), "image/webp", "a picture"),
        (b"%PDF-1.4\n1 0 obj\n", "application/pdf", "a PDF"),
        (bytes(range(256)), "application/octet-stream", "not a text file"),
    ],
    ids=["png", "jpeg", "webp", "pdf", "other"],
)
def test_what_is_not_text_is_refused_as_what_it_is(data, media, word):
    assert media_type(data) == media
    assert word in refusal(data, "cs")[1]


def test_the_size_limit_is_for_the_file_as_it_was_saved_though_it_grows_as_utf8():
    dungeon = "format: dicehall/dungeon/1\ntitle: Склеп\nentrance: a\nrooms: {a: {treasure: {kind: hoard}}}\n"
    remark = "# Где-то в глубине капает вода, и пахнет плесенью.\n"
    text = dungeon + remark * (SIZE_LIMIT * 3 // 4 // len(remark))
    assert len(text.encode()) > SIZE_LIMIT
    report = read_content(text.encode("cp1251"), language="ru")[1]
    assert (report.problems, report.facts["title"]) == ([], "Склеп")
    assert [problem.key for problem in read_content(text.encode())[1].problems] == ["file-too-big"]
