"""Nothing unseen reaches a player, on longer walks than the conformance suite takes."""

import pytest
from msgspec.structs import replace

from dicehall.games.saga.rules.story.here import here
from dicehall.testing.conformance import check_secrets
from tests.games.saga import conformance
from tests.games.saga.rules.position import ALMANAC, SAGA, person, start
from tests.games.saga.rules.wandering import wander

LEAKS = {
    "cells": lambda state: state.content.land[0][-1],
    "danger": lambda state: state.content.danger[0][-1],
    "sites": lambda state: state.content.sites["port"].name,
    "rooms": lambda state: state.content.sites["mine"].rooms["lair"].name,
    "doors": lambda state: len(state.content.sites["mine"].doors),
    "people": lambda state: state.content.people["cat"].inn,
    "answers": lambda state: state.content.people["ann"].topics[-1].reply,
    "finds": lambda state: state.content.sites["toll"].finds[0],
    "finds here": lambda state: (site := here(state, state.party_of(0)).site) and len(site.finds),
    "quests": lambda state: state.content.quests["far"].title,
    "endings": lambda state: state.content.quests["main"].ending,
    "the notes of others": lambda state: [party.notes for party in state.parties.values()],
}


def walk(seed):
    check_secrets(conformance.HOOKS, seed, wander(seed, 150))


@pytest.mark.rule("W5")
@pytest.mark.parametrize("seed", range(8))
def test_what_is_unseen_changes_nothing_that_a_seat_gets(seed):
    walk(seed)


@pytest.mark.parametrize("leak", LEAKS.values(), ids=LEAKS)
def test_a_leak_would_be_caught(monkeypatch, leak):
    honest = SAGA.state_type.view
    monkeypatch.setattr(SAGA.state_type, "view", lambda state, seat: (honest(state, seat), leak(state)))
    with pytest.raises(AssertionError):
        for seed in range(8):
            walk(seed)


@pytest.mark.rule("W14")
@pytest.mark.parametrize(
    "secret",
    [{"coins": 9}, {"hide": "pelt"}, {"experience": 1}, {"haunts": ("sea",)}, {"danger": 5}, {"pack": 7}],
)
def test_a_creature_in_sight_shows_only_how_it_looks_and_fights(secret):
    def seen(**changes):
        creatures = {id: replace(each, **changes) for id, each in ALMANAC.creatures.items()}
        game = start(people={"ann": person(hireling="guard")})
        game.state.content = replace(game.state.content, almanac=replace(ALMANAC, creatures=creatures))
        game.carry("horse", worn=True)
        at_peace = game.state.view(0)
        game.attacked("ogre")
        return at_peace, game.state.view(0)

    assert seen(**secret) == seen()
    assert seen(defence=9) != seen()
