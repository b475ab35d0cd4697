"""Every language has each message that the code uses, and no other."""

import re
from collections import Counter, defaultdict
from functools import cache

import pytest
from babel import Locale
from fluent.syntax import ast, parse, visitor

from dicehall.i18n.languages import ENGLISH, languages
from tests.i18n.folders import FOLDERS, SOURCE, TRANSLATED

PLURALS = {"zero", "one", "two", "few", "many", "other"}

each_folder = pytest.mark.parametrize("folder", FOLDERS)


class Message(visitor.Visitor):
    def __init__(self, pattern):
        self.shown, self.facts, self.cases = set(), set(), set()
        self.choices, self.counts = defaultdict(set), []
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name)
        self.facts.add(node.id.name)

    def visit_NamedArgument(self, node):
        if node.name.name == "case":
            self.cases.add(node.value.value)

    def visit_SelectExpression(self, node):
        keys = {getattr(variant.key, "name", None) or variant.key.value for variant in node.variants}
        selector = Message(node.selector)
        self.facts |= selector.facts
        if keys & PLURALS - {"other"}:
            self.counts.append((selector.facts, keys))
        elif isinstance(node.selector, ast.VariableReference):
            self.choices[node.selector.id.name] |= keys - {"other"}
        self.visit(node.variants)


@cache
def entries(folder, language):
    paths = sorted((FOLDERS[folder] / "locales" / language).glob("*.ftl"))
    return [
        entry for path in paths for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body
    ]


def ids(folder, language=ENGLISH):
    return [entry.id.name for entry in entries(folder, language) if isinstance(entry, ast.Message)]


@cache
def messages(folder, language):
    found = {}
    for entry in entries(folder, language):
        if isinstance(entry, ast.Message):
            if entry.value:
                found[entry.id.name] = Message(entry.value)
            found |= {f"{entry.id.name}.{each.id.name}": Message(each.value) for each in entry.attributes}
    return found


@cache
def code(folder):
    """A game's own and all that is shared. Any game may use one of the hall's messages."""
    paths = (path for suffix in ("py", "html") for path in SOURCE.rglob(f"*.{suffix}"))
    return "\n".join(
        path.read_text(encoding="utf-8")
        for path in paths
        if folder == "hall"
        or path.is_relative_to(FOLDERS[folder])
        or not path.is_relative_to(SOURCE / "games")
    )


@each_folder
@pytest.mark.parametrize("language", languages())
def test_every_message_parses_and_is_written_once(folder, language):
    assert [entry.content for entry in entries(folder, language) if isinstance(entry, ast.Junk)] == []
    # Fluent would keep the first of two without a word.
    written = Counter(ids(folder, language) + (ids("hall", language) if folder != "hall" else []))
    assert [id for id, count in written.items() if count > 1] == []


@each_folder
def test_no_message_is_unused(folder):
    """An id may be written out, start with a written `skill-`, or be two written words joined."""
    written = set(re.findall(r"[a-z][a-z\d_-]*", code(folder)))
    starts = tuple(re.findall(r"""["']([a-z][a-z-]*-)(?:\{|%[sd]|["'] ?[~+,)])""", code(folder)))
    quoted = "".join(path.read_text(encoding="utf-8") for path in FOLDERS[folder].glob("locales/en/*.ftl"))
    written |= set(re.findall(r"\{ ([a-z][\w-]*)[ .]", quoted))
    literals = set(re.findall(r'"(\w+)"', code(folder)))
    rest = [id for id in ids(folder) if id not in written and not id.startswith(starts)]
    assert [id for id in rest if "-" not in id or not literals >= set(id.split("-", 1))] == []


def test_no_message_is_missing():
    asked = r"""(?:Refused\(|[Pp]roblem\([^"\n]*?, |\b_\(|\bwords\()\s*["']([a-z]+(?:[-.][a-z]+)+)["'][,)]"""
    keys = set(re.findall(asked, code("hall")))
    assert len(keys) > 500
    assert keys - {key for folder in FOLDERS for key in messages(folder, ENGLISH)} == set()


@each_folder
@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_same_messages(folder, language):
    english, translated = messages(folder, ENGLISH), messages(folder, language)
    assert {"missing": english.keys() - translated, "unused": translated.keys() - english} == {
        "missing": set(),
        "unused": set(),
    }


@each_folder
@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_tells_the_same_facts_in_every_plural(folder, language):
    nouns = FOLDERS[folder] / "locales" / language / "nouns.tsv"
    cases = set(nouns.read_text(encoding="utf-8").partition("\n")[0].split("\t")) if nouns.exists() else set()
    plurals = {Locale(language).plural_form(number) for number in range(5)} - {
        Locale(language).plural_form(5)
    }
    faults = []
    for key, ours in messages(folder, language).items():
        if english := messages(folder, ENGLISH).get(key):
            faults += [f"{key} leaves out ${fact}" for fact in english.shown - ours.facts]
            faults += [f"{key} is not given ${fact}" for fact in ours.facts - english.facts]
            faults += [f"{key} asks for no listed case: {case}" for case in ours.cases - cases]
            faults += [
                f"{key} has [{choice}], which ${fact} never is"
                for fact in english.choices
                for choice in ours.choices[fact] - english.choices[fact] - {"yes", "no"}
            ]
            # Where a number is shown, its noun needs every form. A verb may need only one and many.
            faults += [
                f"{key} lacks a plural" for fact, keys in ours.counts if fact & ours.shown and plurals - keys
            ]
    assert faults == []
