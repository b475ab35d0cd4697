"""Every game passes the conformance suite. A built-in one has its `HOOKS` in `ID/conformance.py`."""

from importlib import import_module
from pathlib import Path

import pytest

from dicehall.catalog import manifests
from dicehall.testing import CHECKS, Hooks
from tests.engine import bluff

pytestmark = pytest.mark.parametrize("check", CHECKS)


@pytest.mark.parametrize("id", manifests())
def test_a_built_in_game_conforms(id, check):
    check(manifests()[id].game, import_module(f"tests.games.{id}.conformance").HOOKS)


def test_bluff_conforms(check):
    check(bluff.manifest.game, bluff.HOOKS)


def test_pig_conforms_with_the_default_hooks(check, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "example")
    check(import_module("dicehall_pig").manifest.game, Hooks())
