"""Random play seldom brings the sides together, so these checks run on duels rigged to be eventful."""

from collections import Counter
from itertools import islice

import msgspec
import pytest

import dicehall
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.duel.rules.model.runes import OVERLAYS
from dicehall.testing.conformance import check_secrets
from dicehall.testing.random_play import everything
from tests.games.duel import conformance
from tests.games.duel.rigged import GAME, occurrences, rigged_play


def eventful(seed):
    return ((duel, seat, move) for duel, seat, move, _ in islice(rigged_play(seed), 250) if move)


def test_every_spell_overlay_and_find_occurs():
    seen = sum(map(occurrences, range(60)), Counter())
    pairs = {(spell.action, spell.subject) for spell in conformance.EVERY_SPELL}
    cast = [key for key in seen if isinstance(key, tuple)]
    assert len(pairs) == 29
    assert pairs <= {key[:2] for key in cast}
    assert set(OVERLAYS) <= {key[2] for key in cast}
    assert set(FINDS) <= set(seen)


@pytest.mark.rule("M5", "M9")
@pytest.mark.parametrize("seed", range(20))
def test_a_secret_changes_nothing_that_the_other_side_gets(seed):
    check_secrets(conformance.HOOKS, seed, eventful(seed))


@pytest.mark.parametrize("seed", range(8))
def test_any_moment_can_be_saved_and_cloned(seed):
    for duel, seat, move in eventful(seed):
        before = everything(GAME, duel)
        loaded, twin = GAME.restore(duel.content, GAME.save(duel)), duel.clone()
        assert everything(GAME, loaded) == before
        events = twin.play(seat, move, dicehall.Dice(seed=seed))
        assert loaded.play(seat, move, dicehall.Dice(seed=seed)) == events
        assert GAME.read_events(msgspec.json.encode(events)) == events
        assert everything(GAME, duel) == before
