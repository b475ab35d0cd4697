"""What every game with a GM's seat passes. Its `conformance.py` gives the options: `mastered(random)`."""

from collections import Counter
from importlib import import_module
from random import Random

import msgspec
import pytest

from dicehall.catalog import manifests
from dicehall.engine import Dice, Outcome, Refused
from dicehall.engine.gm import Declare, Delegate, Narrate, Narrated
from tests.games.random_gm import forms_of, random_command, random_subject, wants_a_link

MASTERED = {id: parts for id, parts in manifests().items() if "gm" in parts.game.roles}
every_game = pytest.mark.parametrize("parts", MASTERED.values(), ids=MASTERED)


def start(parts, seed):
    options = import_module(f"tests.games.{parts.id}.conformance").mastered(Random(seed))
    return parts.game.new(Dice(seed=seed), **options)


def show(presenter, state, seat, events=()):
    view, moves = state.view(seat), () if seat is None else state.moves(seat)
    assert all(presenter.line(view, event).text for event in events if event.seen_by(seat))
    assert all(presenter.label(view, move) for move in moves)
    return presenter.regions(view, moves, "/tables/x/0")


def click_about(presenter, view, regions, random):
    """The forms of some card, if the game has cards."""
    subject = random_subject(random, *regions.values())
    card = subject and presenter.card(view, subject)
    while card and wants_a_link(card, random):
        card = presenter.card(view, random_subject(random, card))
    return card and forms_of(card)


def mixed_play(parts, seed, steps):
    """Returns how often each command was accepted."""
    game, presenter, random, dice = parts.game, parts.present("en"), Random(seed), Dice(seed=seed)
    state, accepted = start(parts, seed), Counter()
    original, events = state.content, []
    for _ in range(steps):
        if state.outcome is not None:
            break
        assert state.to_act()
        assert all(state.moves(seat) for seat in state.to_act())
        regions = show(presenter, state, state.gm, events)
        show(presenter, state, random.choice([None, *set(range(state.seats)) - {state.gm}]), events)
        saved, events = game.save(state), []
        if random.random() < 0.5:
            seat = random.choice(state.to_act())
            events = state.play(seat, random.choice(state.moves(seat)), dice)
        else:
            forms = random.random() < 0.5 and click_about(presenter, state.view(state.gm), regions, random)
            written = random_command(regions, random, forms)
            try:
                command = game.read_command(written)
                with pytest.raises(Refused, match="only gm"):
                    state.clone().play((state.gm + 1) % state.seats, command, dice)
                events = state.play(state.gm, command, dice)
                accepted[written["type"]] += 1
            except Refused as refusal:
                assert presenter.words.explain(refusal)
                assert game.save(state) == saved
        assert game.read_events(msgspec.json.encode(events)) == events
        state = game.restore(original, game.save(state))
    assert presenter.book(state.view(state.gm))
    return accepted


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_random_commands_in_random_play_bring_no_crash_or_dead_end(parts, seed):
    assert len(mixed_play(parts, seed, 60)) >= 5


@every_game
def test_the_gm_can_narrate_after_the_end_and_do_nothing_else(parts):
    state = start(parts, 0)
    state.outcome, state.agenda = Outcome((), "retired"), []
    state.relist()
    assert [event.text for event in state.play(state.gm, Narrate("Years pass."), Dice())] == ["Years pass."]
    assert (state.outcome.reason, state.to_act(), state.busy) == ("retired", (), False)
    for seat, command, why in ((state.gm, Delegate("all"), "is over"), (1, Narrate("Me too"), "only gm")):
        with pytest.raises(Refused, match=why):
            state.play(seat, command, Dice())


@every_game
def test_a_whisper_and_a_secret_reach_only_the_two_concerned(parts):
    state = start(parts, 0)
    one, other, *_ = (seat for seat in range(state.seats) if seat != state.gm)
    for seat, command in (
        (state.gm, Narrate("Psst", to=(one,))),
        (one, Declare(one, "I pocket it", secret=True)),
    ):
        (event,) = state.play(seat, command, Dice())
        assert [event.seen_by(each) for each in (state.gm, one, other, None)] == [True, True, False, False]
    characters = tuple(state.characters(seat) for seat in range(state.seats))
    assert state.play(state.gm, Narrate("Halt!", "A guard"), Dice()) == [
        Narrated("A guard", text="Halt!", to=None, characters=characters)
    ]
    with pytest.raises(Refused):
        state.play(other, Declare(one, "I jump"), Dice())


@every_game
def test_with_every_ruling_handed_over_the_gm_is_never_waited_for_until_one_is_taken_back(parts):
    asked = Counter()
    for automatic in (True, False):
        for seed in range(3):
            state, random, dice = start(parts, seed), Random(seed), Dice(seed=seed)
            for handed in (True, automatic):
                state.play(state.gm, Delegate("all", handed), dice)
            for _ in range(200):
                if state.outcome is None:
                    asked[automatic] += state.gm in state.to_act()
                    seat = state.to_act()[0]
                    state.play(seat, random.choice(state.moves(seat)), dice)
    assert asked[True] == 0 < asked[False]
