"""The contract that every game passes.

A game brings `tests/games/ID/conformance.py`, with `options(random)` and `disguise(state, after, seat,
random)`: a copy of `state` that differs in what that seat has still not learned by `after`. A game with
costly moves may ask for fewer `EXAMPLES`, and set a `BRANCH_CAP` past which a move's outcomes are not listed.
"""

from importlib import import_module
from itertools import islice
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.catalog import manifests
from dicehall.engine import AskingDice, Command, Dice, RecordingDice, Refused, ScriptedDice
from dicehall.engine.branching import branches
from dicehall.engine.manual_dice import advance_asking
from tests.engine import bluff

GAMES = {
    id: (parts.game, import_module(f"tests.games.{id}.conformance")) for id, parts in manifests().items()
}
GAMES["bluff"] = (bluff.manifest.game, bluff)
STEPS = 80


def conformance(test):
    @pytest.mark.parametrize(("game", "kit"), GAMES.values(), ids=GAMES)
    def for_each_game(game, kit):
        examples = getattr(kit, "EXAMPLES", 20)
        seeded = settings(max_examples=examples, deadline=None, derandomize=True, database=None)
        seeded(given(seed=st.integers(0, 2**32))(test))(game, kit)

    return for_each_game


def random_play(game, kit, seed, steps=STEPS):
    """Each state of a random game, with the seat and move that follow it. Any seat with a move may act."""
    random, dice = Random(seed), Dice(seed=seed)
    state = game.new(dice, **kit.options(random))
    for _ in range(steps):
        if state.outcome is not None:
            return
        seat = random.choice([seat for seat in range(state.seats) if state.moves(seat)])
        move = random.choice(state.moves(seat))
        yield state, seat, move
        state.play(seat, move, dice)


def sight(state, seat):
    moves = () if seat is None else state.moves(seat)
    return msgspec.json.encode((state.view(seat), moves, [move.id for move in moves], state.to_act()))


def everything(game, state):
    return game.save(state), [sight(state, seat) for seat in (*range(state.seats), None)]


class FixedSecrets(Dice):
    """Each hidden roll depends on its question alone, so that an extra one changes no other."""

    def __init__(self, seed):
        self.seed, self.open = seed, Dice(seed=seed)

    def roll(self, question):
        return (
            Random(f"{self.seed}{question}").randint(1, question.sides)
            if question.hidden
            else self.open.roll(question)
        )


@conformance
def test_there_are_no_dead_ends(game, kit, seed):
    for state, _, _ in random_play(game, kit, seed, steps=400):
        assert state.to_act()
        assert all(state.moves(seat) for seat in state.to_act())


@conformance
def test_random_play_ends_or_reaches_the_cap(game, kit, seed):
    states = [state for state, _, _ in random_play(game, kit, seed, steps=game.move_cap)]
    last = states[-1]
    if last.outcome is None:
        assert len(states) == game.move_cap
    else:
        assert not last.to_act()
        assert not any(last.moves(seat) for seat in range(last.seats))
        assert set(last.outcome.winners) <= set(range(last.seats))


@conformance
def test_play_accepts_exactly_the_listed_moves_and_a_refusal_changes_nothing(game, kit, seed):
    random, met = Random(seed), {}
    for state, _, _ in random_play(game, kit, seed, steps=40):
        before = everything(game, state)
        for seat in range(state.seats):
            listed = state.moves(seat)
            assert len({move.id for move in listed}) == len(listed)
            met.update(dict.fromkeys(listed))
            for move in listed:
                state.clone().play(seat, move, Dice(seed=seed))
        for move in random.sample(list(met), min(len(met), 15)):
            for seat in range(-1, state.seats + 1):
                if move not in state.moves(seat) and not isinstance(move, Command):
                    with pytest.raises(Refused):
                        state.play(seat, move, ScriptedDice())
        assert everything(game, state) == before


@conformance
def test_clones_are_independent(game, kit, seed):
    clones = []
    for state, seat, move in random_play(game, kit, seed):
        before = everything(game, state)
        clones.append((state.clone(), before))
        state.clone().play(seat, move, Dice(seed=seed))
        assert everything(game, state) == before
    assert all(everything(game, clone) == before for clone, before in clones)


@conformance
def test_saving_and_loading_changes_nothing(game, kit, seed):
    content = None
    for state, seat, move in random_play(game, kit, seed):
        content = content or msgspec.json.decode(msgspec.json.encode(state.content), type=game.content_type)
        assert content == state.content
        loaded, kept = game.restore(content, game.save(state)), state.clone()
        assert everything(game, loaded) == everything(game, kept)
        events = kept.play(seat, move, Dice(seed=seed))
        assert loaded.play(seat, move, Dice(seed=seed)) == events
        assert game.read_events(msgspec.json.encode(events)) == events
        assert everything(game, loaded) == everything(game, kept)


def check_secrets(game, kit, seed, play=None):
    random = Random(seed)
    for state, seat, move in play or random_play(game, kit, seed):
        viewer = random.choice([*range(state.seats), None])
        after, dice = state.clone(), random.random()
        events = after.play(seat, move, FixedSecrets(int(dice * 2**32)))
        twin = kit.disguise(state, after, viewer, random)
        assert sight(twin, viewer) == sight(state, viewer)
        if move in twin.moves(seat):
            twin_events = twin.play(seat, move, FixedSecrets(int(dice * 2**32)))
            assert [e for e in twin_events if e.seen_by(viewer)] == [e for e in events if e.seen_by(viewer)]
            assert sight(twin, viewer) == sight(after, viewer)


@conformance
def test_a_secret_changes_nothing_that_a_seat_gets(game, kit, seed):
    check_secrets(game, kit, seed)


def test_a_leak_would_be_caught(monkeypatch):
    monkeypatch.setattr(bluff.Bluff, "view", lambda state, seat: bluff.Seen(state.stakes[0], None))
    with pytest.raises(AssertionError):
        for seed in range(20):
            check_secrets(*GAMES["bluff"], seed)


@conformance
def test_branching_dice_cover_every_outcome(game, kit, seed):
    cap, checked = getattr(kit, "BRANCH_CAP", None), 0
    for state, seat, move in random_play(game, kit, seed, steps=25):
        outcomes = list(islice(branches(state, seat, move), cap))
        if len(outcomes) == cap:
            continue
        checked += 1
        assert sum(branch.chance for branch in outcomes) == 1
        rolled = state.clone()
        rolled.play(seat, move, Dice(seed=seed))
        assert game.save(rolled) in {game.save(branch.state) for branch in outcomes}
    assert checked


@conformance
def test_typed_dice_give_the_same_game_even_if_it_is_saved_mid_roll(game, kit, seed):
    for state, seat, move in random_play(game, kit, seed, steps=40):
        rolled, recorded = state.clone(), RecordingDice(Dice(seed=seed))
        expected = rolled.play(seat, move, recorded)
        typed = [face for question, face in recorded.rolls if not question.hidden]
        secret = ScriptedDice(*(face for question, face in recorded.rolls if question.hidden))
        dice, asked, events = AskingDice([None, *range(state.seats)], secret), state.clone(), []
        asked.begin(seat, move)
        while asked.busy:
            asked, told = advance_asking(asked, dice)
            events += told
            if dice.pending:
                assert not asked.to_act()
                asked = game.restore(asked.content, game.save(asked))
                dice.answer(typed.pop(0))
        assert (events, typed, game.save(asked)) == (expected, [], game.save(rolled))
