import re
from importlib import import_module
from pathlib import Path

import pytest

import dicehall
from dicehall.catalog import manifests

ROOT = Path(__file__).parent.parent


def test_the_manuals_python_example_runs_to_an_end():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.S)
    scope = {}
    exec(example, scope)
    assert scope["state"].outcome is not None


@pytest.mark.parametrize("game", manifests())
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))])
def test_always_playing_the_first_move_ends(game, seed):
    dice = dicehall.Dice(seed=seed)
    state = dicehall.load(game).new(dice)
    for _ in range(dicehall.load(game).move_cap):
        if state.outcome is None:
            seat = state.to_act()[0]
            state.play(seat, state.moves(seat)[0], dice)
    assert state.outcome is not None


def test_an_unknown_game_is_refused_with_a_guess():
    with pytest.raises(dicehall.Refused, match="guess='delve'"):
        dicehall.load("delv")


@pytest.mark.parametrize("game", manifests().values(), ids=manifests())
def test_nothing_outside_a_games_folder_names_it(game):
    source = Path(dicehall.__file__).parent
    shared = [path for path in source.rglob("*.*") if "games" not in path.relative_to(source).parts]
    names = re.compile(rf"\b({game.id}|{game.words('en')('game')})\b".encode(), re.I)
    assert len(shared) > 50
    assert [path for path in shared if path.suffix != ".pyc" and names.search(path.read_bytes())] == []


def test_every_public_name_imports_and_no_page_or_example_teaches_another():
    listed = re.findall(
        r"^\| `(dicehall[\w.]*)`: (.*?) \|", (ROOT / "docs/api.md").read_text(encoding="utf-8"), re.M
    )
    public = {(module, name) for module, names in listed for name in re.findall(r"`(\w+)`", names)}
    assert [each for each in public if not hasattr(import_module(each[0]), each[1])] == []
    taught = set()
    for path in (*ROOT.glob("docs/*.md"), *ROOT.glob("tests/example/dicehall_pig/*.py")):
        for module, names in re.findall(
            r"^from (dicehall\b\S*) import (.*)", path.read_text(encoding="utf-8"), re.M
        ):
            taught |= {(module, name) for name in names.split(", ")}
    assert len(taught) > 15
    assert taught - public == set()
