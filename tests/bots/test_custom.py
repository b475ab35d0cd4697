"""Someone's own bot, and the examples in the manual."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import dicehall
from dicehall.catalog import manifest
from dicehall.cli import app

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
EXAMPLE, *ADAPTERS = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
(COMMAND,) = re.findall(r"```sh\ndicehall (.*?)\n```", MANUAL)
A_BOT = "from dicehall.bots import Bot\nclass MyBot(Bot):\n    def choose(self, view, moves):\n        {}\n"


@pytest.fixture
def module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path / "mybot.py"
    sys.modules.pop("mybot", None)


def run(command):
    return CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_the_manuals_bot_is_twenty_lines_and_beats_random(module, workers):
    assert len(EXAMPLE.splitlines()) <= 20
    module.write_text(EXAMPLE)
    result = run(f"{COMMAND} --json --workers {workers}")
    report = json.loads(result.stdout)
    assert report["finished"] == report["games"]
    assert report["wins"][0] > 2 * report["wins"][1]


@pytest.mark.parametrize("code", ADAPTERS, ids=["pettingzoo", "openspiel"])
def test_the_manuals_adapters_run(code):
    exec(code, {})


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("", "mybot.py:MyBot", "write your own bot as `module:Class`"),
        ("", "yourbot:MyBot", "there is no module `yourbot`"),
        (A_BOT.format("pass"), "mybot:Mybot", "has no bot `Mybot`"),
        ("class MyBot: pass", "mybot:MyBot", "is not a subclass"),
        ("\nimport not_installed", "mybot:MyBot", "mybot.py, line 2: ModuleNotFoundError"),
        (A_BOT.format("return 1 / 0"), "mybot:MyBot", "mybot.py, line 4: ZeroDivisionError"),
        (A_BOT.format("return 'walk'"), "mybot:MyBot", "not one of the moves"),
    ],
)
def test_a_faulty_bot_is_refused_with_the_cause(module, source, name, message):
    module.write_text(source)
    result = run(f"sim duel --bots {name},random --games 1 --workers 1")
    assert result.exit_code == 2
    assert message in " ".join(result.stderr.split())


def test_a_name_alone_never_runs_code(module):
    """Tables and the lab's page know a bot only by its name."""
    module.write_text(A_BOT.format("return moves[0]"))
    sys.path.insert(0, str(module.parent))
    with pytest.raises(dicehall.Refused, match="unknown bot"):
        manifest("duel").bot("mybot:MyBot")
    assert "mybot" not in sys.modules
