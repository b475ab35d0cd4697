"""The odds that a seat is shown, against what the same move does on the real state with all its secrets.

A game's module here reads the result for itself, as facts: a stake's English text, with an id if it is about
someone. Every way that the dice can fall must give exactly the shown chances. That still trusts the faces at
which a roll says that its result changes, so some moves are also played many times with seeded dice.
"""

from collections import Counter
from functools import partial
from importlib import import_module
from random import Random

import pytest
from scipy.stats import binomtest

from dicehall import Dice
from dicehall.catalog import manifest
from dicehall.engine.branching import chances

PLAYS = 1000
SEEDED_OF_A_KIND, EXACT_OF_A_KIND = 3, 3
"""In one source of positions, and in one position."""
MOST_COMPARISONS = 1000
SURPRISE = 0.001 / MOST_COMPARISONS
"""By Bonferroni's bound, right odds would fail a case with one choice of seeds in a thousand."""


def text(fact):
    return fact if isinstance(fact, str) else fact[0]


def shown_moves(game, cases, positions):
    oracle, random = manifest(game).consult("en"), Random(0)
    for state in positions:
        for seat in set(state.to_act()) - {state.gm}:
            moves, kinds, picked = state.moves(seat), Counter(), []
            for move in random.sample(moves, len(moves)):
                kinds[move.tag] += 1
                picked += [move] * (kinds[move.tag] <= EXACT_OF_A_KIND)
            for move, odds in zip(picked, oracle.odds(state.view(seat), picked), strict=True):
                if cases.is_weighed(move, odds) and (real := cases.as_assumed(state, seat, move, odds)):
                    yield move, odds, partial(cases.outcome, real, seat, move)


@pytest.mark.parametrize("game", ["delve", "duel", "saga"])
def test_shown_odds_are_what_comes_of_playing_the_move(game):
    cases, dice, compared, covered = import_module(f"tests.games.odds.{game}"), Dice(1), 0, set()
    for positions in (cases.rigged(), cases.played()):
        seeded = Counter()
        for move, odds, play in shown_moves(game, cases, positions):
            real = chances(play)
            shown = sorted((stake.text, stake.chance) for stake in odds.stakes if stake.chance)
            assert shown == sorted((text(fact), chance) for fact, chance in real.items()), move
            covered |= {move.tag} if shown else set()
            if any(chance < 1 for _, chance in shown) and seeded[move.tag] < SEEDED_OF_A_KIND:
                seeded[move.tag] += 1
                seen = Counter(fact for _ in range(PLAYS) for fact in play(dice))
                for fact in seen.keys() | real.keys():
                    compared += 1
                    chance = float(real.get(fact, 0))
                    assert binomtest(seen[fact], PLAYS, chance).pvalue > SURPRISE, (move, fact)
    assert covered >= cases.COVERS
    assert compared <= MOST_COMPARISONS
