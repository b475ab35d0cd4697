"""Every clause of a rulebook has a test, and every `rule` mark names a clause.

The marks are read from the source, so the result does not depend on which tests this run collected.
"""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from dicehall.catalog import manifests

TESTS = Path(__file__).parents[1]


def clauses(id):
    book = (manifests()[id].folder / "rulebook" / "en.md").read_text(encoding="utf-8")
    return set(re.findall(r"^\*\*([A-Z]+\d+)\*\*", book, re.MULTILINE))


@cache
def marked_modules():
    sources = {path: path.read_text(encoding="utf-8") for path in TESTS.rglob("*.py")}
    return {path: ast.parse(source) for path, source in sources.items() if "mark.rule" in source}


def named_in(*nodes):
    """What the marks there name. One that names nothing gives `None`."""
    return {
        clause
        for node in nodes
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and getattr(call.func, "attr", None) == "rule"
        if ast.unparse(call.func).endswith("mark.rule")
        for clause in [ast.literal_eval(argument) for argument in call.args] or [None]
    }


def clauses_tested_by(module):
    """A mark counts only on a test that `make test` runs."""
    shared = [
        node.value
        for node in module.body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "pytestmark"
    ]
    tested = set()
    for node in module.body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name.startswith("test"):
            marks = [*shared, *node.decorator_list]
            if not any(re.match(r"pytest\.mark\.(skip|xfail|slow)", ast.unparse(mark)) for mark in marks):
                tested |= named_in(*marks)
    return tested


@pytest.mark.parametrize("id", manifests())
def test_every_clause_has_a_test(id):
    tested = set()
    for path, module in marked_modules().items():
        if path.is_relative_to(TESTS / "games" / id) and path.name.startswith("test_"):
            tested |= clauses_tested_by(module)
    assert clauses(id)
    assert clauses(id) - tested == set()


def test_every_mark_names_a_clause():
    """In a game's own folder, it must be a clause of that game."""
    books, strays = {id: clauses(id) for id in manifests()}, {}
    for path, module in marked_modules().items():
        known = books.get(next(iter(path.relative_to(TESTS).parts[1:]), None)) or set().union(*books.values())
        if unknown := named_in(module) - known:
            strays[str(path.relative_to(TESTS))] = unknown
    assert strays == {}


def test_only_a_mark_on_a_test_that_runs_counts():
    module = ast.parse("""
pytestmark = pytest.mark.rule("X1")
# @pytest.mark.rule("X2")
@pytest.mark.rule("X3", "X4")
def test_runs(): ...
@pytest.mark.rule("X5")
def helper(): ...
@pytest.mark.skip
@pytest.mark.rule("X6")
@pytest.mark.rule()
def test_skipped(): ...
""")
    assert clauses_tested_by(module) == {"X1", "X3", "X4"}
    assert named_in(module) == {"X1", "X3", "X4", "X5", "X6", None}
