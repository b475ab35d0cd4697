"""The contract that every game passes. A check raises `AssertionError`, and names the game's seed."""

from collections.abc import Callable, Iterable
from itertools import islice
from random import Random

import msgspec

from dicehall.engine import (
    AskingDice,
    Command,
    Dice,
    Event,
    Game,
    Move,
    RecordingDice,
    Refused,
    ScriptedDice,
    State,
)
from dicehall.engine.branching import branches
from dicehall.engine.manual_dice import advance_asking
from dicehall.testing.hooks import Hooks
from dicehall.testing.random_play import FixedSecrets, Step, everything, random_play, sight, viewers

Check = Callable[[Game, Hooks], None]

CHECKS: list[Check] = []
"""Call each with a game and its hooks."""


def _check(one_game: Callable[[Game, Hooks, int], None]) -> Check:
    def check(game: Game, hooks: Hooks) -> None:
        for seed in range(hooks.games):
            try:
                one_game(game, hooks, seed)
            except Exception as error:
                error.add_note(f"In the random game of seed {seed}.")
                raise

    check.__name__ = one_game.__name__  # pytest names a case after it.
    CHECKS.append(check)
    return check


def _assert_same(found: object, expected: object, fault: str) -> None:
    """pytest explains only the assertions in test files, so these show both sides themselves."""
    assert found == expected, f"{fault}:\n{found!r:.2000}\nis not\n{expected!r:.2000}"


@_check
def there_are_no_dead_ends(game: Game, hooks: Hooks, seed: int) -> None:
    for state, _, _ in random_play(game, hooks, seed, steps=400):
        assert state.to_act(), "the game is not over, but waits for nobody"
        assert all(state.moves(seat) for seat in state.to_act()), "the game waits for a seat with no move"


@_check
def a_finished_game_has_no_moves_and_real_winners(game: Game, hooks: Hooks, seed: int) -> None:
    states = [state for state, _, _ in random_play(game, hooks, seed, steps=game.move_cap)]
    assert states, "the game is over before its first move"
    last = states[-1]
    if last.outcome is not None:
        assert not last.to_act(), "a finished game waits for a seat"
        assert not any(last.moves(seat) for seat in range(last.seats)), "a finished game lists a move"
        assert set(last.outcome.winners) <= set(range(last.seats)), "a winner is not one of the seats"


def _is_refused(state: State, seat: int, move: Move) -> bool:
    try:
        state.play(seat, move, ScriptedDice())
    except Refused:
        return True
    return False


@_check
def only_listed_moves_are_accepted(game: Game, hooks: Hooks, seed: int) -> None:
    random = Random(seed)
    met: dict[Move, None] = {}
    for state, _, _ in random_play(game, hooks, seed, steps=40):
        before = everything(game, state)
        for seat in range(state.seats):
            listed = state.moves(seat)
            assert len({move.id for move in listed}) == len(listed), f"two moves share an id: {listed}"
            met.update(dict.fromkeys(listed))
            for move in listed:
                state.clone().play(seat, move, Dice(seed=seed))
        for move in random.sample(list(met), min(len(met), 15)):
            for seat in range(-1, state.seats + 1):
                if move not in state.moves(seat) and not isinstance(move, Command):
                    assert _is_refused(state, seat, move), f"seat {seat} played {move}, which is not listed"
        _assert_same(everything(game, state), before, "a refused move, or one on a clone, changed the state")


@_check
def clones_are_independent(game: Game, hooks: Hooks, seed: int) -> None:
    clones = []
    for state, seat, move in random_play(game, hooks, seed):
        before = everything(game, state)
        clones.append((state.clone(), before))
        state.clone().play(seat, move, Dice(seed=seed))
        _assert_same(everything(game, state), before, f"playing {move} on a clone changed the original")
    for clone, before in clones:
        _assert_same(everything(game, clone), before, "playing on the original changed a clone")


@_check
def saving_and_loading_changes_nothing(game: Game, hooks: Hooks, seed: int) -> None:
    content = None
    for state, seat, move in random_play(game, hooks, seed):
        content = content or msgspec.json.decode(msgspec.json.encode(state.content), type=game.content_type)
        _assert_same(content, state.content, "the content differs from what was saved")
        loaded, kept = game.restore(content, game.save(state)), state.clone()
        _assert_same(everything(game, loaded), everything(game, kept), "loading changed the state")
        events, fault = kept.play(seat, move, Dice(seed=seed)), f"{move} goes differently after loading"
        _assert_same(loaded.play(seat, move, Dice(seed=seed)), events, fault)
        _assert_same(everything(game, loaded), everything(game, kept), fault)
        _assert_same(game.read_events(msgspec.json.encode(events)), events, "loading changed the events")


def check_secrets(hooks: Hooks, seed: int, play: Iterable[Step]) -> None:
    """At each step, a random viewer gets the same from the state as from its disguised twin."""
    assert hooks.disguise is not None
    random = Random(seed)
    for state, seat, move in play:
        viewer = random.choice(viewers(state))
        after, dice_seed = state.clone(), int(random.random() * 2**32)
        events = after.play(seat, move, FixedSecrets(dice_seed))
        twin = hooks.disguise(state, after, viewer, random)
        leak = f"a secret reaches {'a spectator' if viewer is None else f'seat {viewer}'}"
        _assert_same(sight(twin, viewer), sight(state, viewer), leak)
        if move in twin.moves(seat):
            twin_events = twin.play(seat, move, FixedSecrets(dice_seed))
            told = [[event for event in each if event.seen_by(viewer)] for each in (twin_events, events)]
            _assert_same(told[0], told[1], f"{leak} in the events of {move}")
            _assert_same(sight(twin, viewer), sight(after, viewer), f"{leak} after {move}")


def _check_no_secrets(game: Game, hooks: Hooks, seed: int) -> None:
    """So that leaving out `disguise` cannot quietly leave a game's secrets unchecked."""
    advice, dice = "so the game's hooks need a disguise", RecordingDice(Dice(seed=seed))
    game.new(dice, **hooks.options(Random(seed)))
    for state, seat, move in random_play(game, hooks, seed):
        for event in state.clone().play(seat, move, dice):
            assert all(map(event.seen_by, viewers(state))), f"{event} is secret, {advice}"
    for question, _ in dice.rolls:
        assert not question.hidden, f"the roll for {question.why!r} is hidden, {advice}"


@_check
def secrets_stay_secret(game: Game, hooks: Hooks, seed: int) -> None:
    if hooks.disguise is None:
        _check_no_secrets(game, hooks, seed)
    else:
        check_secrets(hooks, seed, random_play(game, hooks, seed))


@_check
def branching_dice_cover_every_outcome(game: Game, hooks: Hooks, seed: int) -> None:
    checked = 0
    for state, seat, move in random_play(game, hooks, seed, steps=25):
        outcomes = list(islice(branches(state, seat, move), hooks.branch_cap))
        if len(outcomes) == hooks.branch_cap:
            continue
        checked += 1
        _assert_same(sum(branch.chance for branch in outcomes), 1, f"the chances of {move} do not add up")
        rolled = state.clone()
        rolled.play(seat, move, Dice(seed=seed))
        listed = {game.save(branch.state) for branch in outcomes}
        assert game.save(rolled) in listed, f"{move} went a way that the cuts of its rolls leave out"
    assert checked, "every move goes more ways than the hooks' branch_cap"


@_check
def typed_dice_give_the_same_game(game: Game, hooks: Hooks, seed: int) -> None:
    """Even if it is saved and loaded while each roll is awaited."""
    for state, seat, move in random_play(game, hooks, seed, steps=40):
        rolled, recorded = state.clone(), RecordingDice(Dice(seed=seed))
        expected = rolled.play(seat, move, recorded)
        typed = [face for question, face in recorded.rolls if not question.hidden]
        secret = ScriptedDice(*(face for question, face in recorded.rolls if question.hidden))
        dice, asked = AskingDice(viewers(state), secret), state.clone()
        fault = f"{move} goes differently with typed dice"
        events: list[Event] = []
        asked.begin(seat, move)
        while asked.busy:
            asked, told = advance_asking(asked, dice)
            events += told
            if dice.pending:
                assert not asked.to_act(), "a seat may move while a roll is awaited"
                assert typed, f"{fault}: it asks for one more"
                asked = game.restore(asked.content, game.save(asked))
                dice.answer(typed.pop(0))
        _assert_same((events, typed, game.save(asked)), (expected, [], game.save(rolled)), fault)
