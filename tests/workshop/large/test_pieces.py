"""A text read in pieces says just what it says when read whole, and at the same places."""

from random import Random

import pytest

from dicehall.files.document import List, Map, read_document
from dicehall.files.pieces import cutting
from dicehall.files.pieces.joining import read_text
from dicehall.files.positions import outline
from dicehall.files.problems import Problem
from dicehall.files.serializing import plain

TEXT = """\
# A comment at the top
---
title: Žluťoučký 🐴   # and one here
text: |
  Two
  lines: # not a comment

rooms:
  # Before the first
  hall:
    name: "Quoted: over
      two lines"
    finds:
    - potion
    - {key: iron}

# At the margin
  cellar: {name: Cellar,
    at: [1, 0]}
  empty:
  'last one':
    text: >
      Folded
passages:
- [hall, cellar]
-   between: [hall, empty]
    lock: iron
- plain
  and continued
town:
   - one
   -
   - - deep
ending: No line break at the end"""
TYPED = [
    *(
        "\n",
        "\n\n",
        " ",
        "  ",
        "\t",
        "\xa0",
        "\u2028",
        "\x85",
        "\r",
        "#",
        '"',
        "'",
        "[",
        "]",
        "{",
        "}",
        ":",
        ": ",
    ),
    *(
        "- ",
        "-",
        "? ",
        "|",
        "&a ",
        "*a",
        "!!str ",
        "\n---\n",
        "\n...\n",
        "\n%YAML 1.2\n",
        "\n<<: {a: b}\n",
        "é",
    ),
    *("\n  hall: again\n", "\ntitle: again\n", "\n  <<: {a: b}\n", "\n  ? x\n  : y\n", "\n-x: y\n", "\nk:\n"),
]


@pytest.fixture(params=[1, 2])
def in_small_pieces(monkeypatch, request):
    monkeypatch.setattr(cutting, "SHORTEST", 0)
    monkeypatch.setattr(cutting, "ENTRIES_A_PIECE", request.param)
    yield
    cutting.sections_of.cache_clear()


def with_lines(value):
    if isinstance(value, Map):
        return {(key, value.lines[key]): with_lines(item) for key, item in value.items()}
    return list(zip(value.lines, map(with_lines, value), strict=True)) if isinstance(value, List) else value


def marks(node):
    inside = [marks(each) for each in (*node.keys, *node.items)]
    return node.kind, node.start, node.end, node.line, node.flow, repr(node.value), inside


def whole(text):
    return read_document(text.encode()), (root := outline(text)), plain(root.value)


def result(read, text):
    try:
        document, root, data = read(text)
    except Problem as problem:
        return problem.line, str(problem)
    return (
        repr(with_lines(document.root)),
        [(p.line, str(p)) for p in document.problems],
        marks(root),
        repr(data),
    )


@pytest.mark.parametrize("times", [200, pytest.param(4000, marks=pytest.mark.slow)])
def test_whatever_is_typed_into_it(in_small_pieces, times):
    random, quick = Random(times), 0
    assert max(map(len, cutting.sections_of(TEXT))) > 1
    assert result(read_text, TEXT) == result(whole, TEXT)
    for _ in range(times):
        text = TEXT
        for _ in range(random.randint(1, 2)):
            edges = [at + past for at, letter in enumerate(text) if letter == "\n" for past in (0, 1)]
            at = random.choice(random.choice([edges, range(len(text))]))
            text = text[:at] + random.choice(["", *TYPED]) + text[at + random.choice([0, 0, 1, 4]) :]
        assert result(read_text, text) == result(whole, text), text
        quick += cutting.sections_of(text) is not None
    assert quick > times / 10


def test_the_places_on_a_line_are_found_without_walking_all():
    root = outline(TEXT)
    for line in range(TEXT.count("\n") + 3):
        assert list(root.places_on(line)) == [place for place, named, _ in root.walk() if named == line]


def test_a_block_that_opens_with_a_less_indented_blank_line_is_a_problem():
    with pytest.raises(Problem, match="indent"):
        read_document(b"text: >\n  \n    Folded\n b: [\n")
