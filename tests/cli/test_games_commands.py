import pytest
import typer

from dicehall import catalog
from tests.cli.test_commands import run


def shout(word: str):
    """Say it loudly."""
    typer.echo(word.upper())


@pytest.fixture(autouse=True)
def loud_game(monkeypatch, tmp_path):
    commands = {"shout": f"{__name__}:shout", "say loud": f"{__name__}:shout"}
    monkeypatch.setitem(
        catalog.manifests(), "loud", catalog.Manifest("loud", tmp_path, "", "", commands=commands)
    )


def test_a_game_brings_commands_of_one_word_or_two():
    assert run("shout", "hey").stdout == run("say", "loud", "hey").stdout == "HEY\n"


def test_they_are_listed_and_suggested():
    assert "Say it loudly." in run("--help").stdout
    misspelt = run("shuot")
    assert misspelt.exit_code == 2
    assert "'shout'" in misspelt.stderr
