"""What is stored changes only by addition, unless the game's format rises with an upgrade step."""

import subprocess
import sys
from hashlib import sha256
from typing import Literal

import pytest
from msgspec import defstruct, field

from dicehall.catalog import manifests
from dicehall.engine.values import Value, family
from tests.formats.listing import FOLDER, HALL, RELEASED, breaks, current, listed

each_list = pytest.mark.parametrize("name", [*manifests(), HALL])


@pytest.fixture(scope="module")
def lists():
    return current()


@each_list
def test_the_list_is_current(lists, name):
    kept = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert set(lists[name].splitlines()) ^ set(kept.splitlines()) == set(), "Run `python -m tests.formats`."


@each_list
def test_what_any_release_stored_can_still_be_read(lists, name):
    released = [path.read_text(encoding="utf-8") for path in RELEASED.glob(f"*/{name}.txt")]
    assert breaks(released, lists[name]) == [], "Keep the stored name, or add an Upgrade to the game."


def test_the_first_releases_lists_are_never_rewritten():
    def digest(pattern):
        frozen = b"".join(path.read_bytes() for path in sorted((RELEASED / "be54863").glob(pattern)))
        return sha256(frozen).hexdigest()[:16]

    assert (digest("*.txt"), digest("phrases/*.txt")) == ("2fdcb4705bc8cdbd", "25d1df333e491510")


def test_a_games_types_do_not_depend_on_what_was_imported():
    script = """
import sys
from dicehall.engine import Value
from dicehall.engine.values import family
for package in sys.argv[1:]:
    print(*(kind.__name__ for kind in family(Value, package)))
"""
    packages = [parts.game.package for parts in manifests().values()]
    fresh = subprocess.run(
        [sys.executable, "-c", script, *packages], capture_output=True, text=True, check=True
    )
    here = [sorted(kind.__name__ for kind in family(Value, package)) for package in packages]
    assert [sorted(line.split()) for line in fresh.stdout.splitlines()] == here
    assert all(len(names) > 50 for names in here)


def hero(*fields, format=1, name="Hero", **config):
    inner = defstruct(name, fields, **config)
    return listed(format, {"state": defstruct("Game", [("heroes", dict[int, inner])])})


COINS, MOOD = ("coins", int, 0), ("mood", Literal["glad", "sad"], "glad")


@pytest.mark.parametrize(
    ("fields", "faults"),
    [
        ([COINS, MOOD, ("luck", int, 1)], []),
        ([("coins", int | None, 0), ("mood", Literal["glad", "sad", "mad"], "glad")], []),
        ([COINS, ("mood", str, "glad")], []),
        ([("luck", int), COINS, MOOD], ["luck is new and has no default"]),
        ([("gold", int, 0), MOOD], ["coins is gone"]),
        ([MOOD], ["coins is gone"]),
        ([("coins", str, 0), MOOD], ["coins no longer takes int"]),
        ([COINS, ("mood", Literal["glad", "low"], "glad")], ['mood no longer takes "sad"']),
        ([("coins", int, 5), MOOD], ["coins has another default"]),
        ([("coins", int), MOOD], ["coins has another default"]),
    ],
)
def test_only_an_addition_passes_until_the_format_rises(fields, faults):
    released = [hero(COINS, MOOD, omit_defaults=True)]
    assert breaks(released, hero(*fields, omit_defaults=True)) == [
        f"state.heroes{{}}.{each}" for each in faults
    ]
    assert breaks(released, hero(*fields, format=2)) == []


def test_a_default_may_change_only_if_every_release_saved_the_field():
    changed = hero(("coins", int, 5), MOOD)
    assert breaks([hero(COINS, MOOD)], changed) == []
    assert breaks([hero(MOOD), hero(COINS, MOOD)], changed) == ["state.heroes{}.coins has another default"]


def test_a_format_cannot_fall():
    assert breaks([hero(COINS, format=2)], hero(COINS)) == ["the format has fallen"]


def test_renaming_in_python_alone_leaves_the_list_as_it_was():
    assert hero(("gold", int, field(default=0, name="coins")), name="Adventurer") == hero(COINS)
