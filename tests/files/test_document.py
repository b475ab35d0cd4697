import pytest

from dicehall.files.document import read_document
from dicehall.files.problems import Problem
from dicehall.files.text import SIZE_LIMIT

LAUGHS = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 8)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


def test_values_stay_strings_and_know_their_lines():
    document = read_document(b"a: no\nb:\n  - 010\n  - {c: ' 4 ', d: }\n")
    assert document.root == {"a": "no", "b": ["010", {"c": "4", "d": None}]}
    assert document.find(["b", 1, "c"]) == ("4", 4)


def test_aliases_and_merges_are_spelled_out():
    root = read_document(b"rat: &rat {strength: 3, lives: 1}\nking: {<<: *rat, lives: 4}\n").root
    assert root["king"] == {"strength": "3", "lives": "4"}


def test_what_only_the_newer_yaml_allows_is_read_too():
    assert read_document(b"a: [who?, 1:2]").root == {"a": ["who?", "1:2"]}


@pytest.mark.parametrize(
    ("data", "line", "kind"),
    [(b"\n```yaml\na: 1\n```\n", 2, "fence"), (b'// mine\n{\n "a": 1\n}', 1, "comment")],
)
def test_what_pasting_left_at_the_top_is_named(data, line, kind):
    with pytest.raises(Problem) as raised:
        read_document(data)
    assert (raised.value.line, raised.value.key, raised.value.details) == (
        line,
        "pasted-line",
        {"kind": kind},
    )


def test_control_characters_are_dropped():
    assert read_document(rb'a: "\e[2Jred\0"').root == {"a": "[2Jred"}


def test_json_escapes_make_whole_characters():
    assert read_document(rb'{"a": "\ud83c\udfb2 \u017b"}').root == {"a": "🎲 Ż"}


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"", "empty-file"),
        (b"just words", "not-a-document"),
        (b"a: 1\n---\nb: 2", "second-document"),
        ("a: 1\nb: 地下城".encode("gbk"), "unknown-encoding"),
        (b"a: \x01", "not-text"),
        (b"a: &a [*a]", "unknown-alias"),
        (b'a: "\\UFFFFFFFF"', "bad-syntax"),
        (b"a: " + b"[" * 200, "nested-too-deep"),
        (LAUGHS.encode(), "too-many-values"),
        (b"a: &a " + b"x" * 9000 + b"\nb: [" + b"*a," * 1000 + b"]", "aliases-too-big"),
        (b"#" * (SIZE_LIMIT + 1), "file-too-big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, key):
    with pytest.raises(Problem) as refusal:
        read_document(data)
    assert refusal.value.key == key
