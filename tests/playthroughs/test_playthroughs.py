"""Whole seeded games come out as they are written here, so a change in the rules shows as a diff."""

from difflib import unified_diff
from itertools import islice

import pytest

from tests.playthroughs.transcript import FILES, REWRITE, Transcript, read


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_recorded_moves_give_the_recorded_game(path):
    setup, moves = read(path)
    transcript = Transcript(*setup)
    for seat, move in moves:
        if not transcript.replay(seat, move):
            break
    recorded, played = path.read_text(encoding="utf-8").splitlines(), transcript.text().splitlines()
    diff = "\n".join(islice(unified_diff(recorded, played, path.name, "today", lineterm=""), 40))
    assert not diff, f"If this change is meant, run `{REWRITE}` and commit the result.\n{diff}"
    assert transcript.state.outcome is not None


def test_each_game_has_one_and_each_role_playing_game_another_with_a_gm():
    kinds = {(game, "gm" in options["seats"]) for (game, options), _ in map(read, FILES)}
    assert kinds >= {("delve", False), ("delve", True), ("duel", False), ("saga", False), ("saga", True)}
