"""Every seat rolls by hand in random games, so pages are drawn in the middle of tasks."""

import re
from importlib import import_module
from random import Random

import pytest

from dicehall.catalog import manifest
from dicehall.engine import Dice, Refused
from dicehall.engine.gm import RollTyped
from dicehall.tables.manual_dice import TypeRoll, at_roll, run_move
from tests.games.saga.rules.wandering import wander

LANGUAGES = ("en", "cs", "pl", "ru")
COMMON_ROLLS = {
    "delve": {"combat", "agility", "perception", "charisma", "wanderers"},
    "duel": {"magic", "bout"},
    "saga": {"initiative", "attack", "defence", "search"},
}
ENDINGS = {"delve": {"type": "give_up"}, "duel": {"type": "resign"}, "saga": {"type": "retire"}}


def random_moves(id, seed, steps):
    if id == "saga":
        yield from wander(seed, steps, gm=bool(seed % 2))
        return
    game, random, dice = manifest(id).game, Random(seed), Dice(seed=seed)
    hooks = import_module(f"tests.games.{id}.conformance")
    state = game.new(dice, **(hooks.mastered if seed % 2 and "gm" in game.roles else hooks.options)(random))
    for _ in range(steps):
        if state.outcome is not None:
            return
        seat = random.choice(state.to_act())
        move = random.choice(state.moves(seat))
        yield state, seat, move
        state.play(seat, move, dice)


def check_pages(parts, state, asked, told):
    shown, _ = at_roll(state, asked)
    presenter = parts.present("en")
    for viewer in (*range(state.seats), None):
        view = shown.view(viewer)
        regions = presenter.regions(view, () if viewer is None else shown.moves(viewer), "/tables/x/0")
        call = re.sub("<.*?>", "", regions["call"]).strip()
        if viewer == asked.seat:
            assert (call, "yours" in regions["call"]) == ("Your roll.", True)
        elif asked.seat in view.waiting:
            heroes = presenter.words.listed(map(presenter.words.text, shown.characters(asked.seat)))
            name = heroes or presenter.name_without_characters(view, asked.seat)
            assert call == f"Waiting for a die: {name}"
        else:
            assert call == "A die is being rolled elsewhere…"
        page = "".join(regions.values())
        assert not re.search("data-move=|The duel is over|GM is deciding|not have the coins", page)
        assert all(presenter.line(view, event) for event in told if event.seen_by(viewer))
        assert presenter.summary(view).detail
        assert all(heading for heading, _ in presenter.in_words(view))
        assert not parts.consult("en").weigh(view, ())
    assert 0 <= (parts.consult("en").fortune(shown.view(asked.seat)) or 0) <= 1


def check_ending(id, state, asked, told):
    """Whoever may end the game can do so now, and the story so far can still be told."""
    parts, (shown, _) = manifest(id), at_roll(state, asked)
    for seat in range(state.seats):
        hands = shown.hands(seat) if id == "saga" else ()
        command = ENDINGS[id] | ({"hero": hands[0].id if hands else 0} if id == "saga" else {})
        try:
            ended, events, left = run_move(
                state.clone(), seat, parts.game.read_command(command), Dice(), (), asked
            )
        except Refused as refusal:
            assert refusal.key != "die-awaited"
            continue
        ended = parts.game.restore(ended.content, parts.game.save(ended))
        assert (bool(ended.outcome), left, ended.to_act()) == (True, None, ())
        presenter, view = parts.present("en"), ended.view(seat)
        assert presenter.regions(view, (), "/tables/x/0")["ending"]
        assert all(presenter.line(view, event) for event in (*told, *events) if event.seen_by(seat))
        return


@pytest.mark.parametrize(("id", "games", "steps"), [("delve", 6, 50), ("duel", 1, 250), ("saga", 4, 80)])
def test_each_roll_is_worded_and_drawn_and_the_game_is_the_same_as_with_the_halls_dice(id, games, steps):
    parts, whys = manifest(id), []
    for seed in range(games):
        for step, (before, seat, move) in enumerate(random_moves(id, seed, steps)):
            plain, dice, everyone = before.clone(), Dice(seed=step), range(before.seats)
            expected = plain.play(seat, move, Dice(seed=step))
            state, told, asked = run_move(before.clone(), seat, move, dice, everyone, None)
            while asked is not None:
                state = parts.game.restore(state.content, parts.game.save(state))
                shown, roll = at_roll(state, asked)
                stakes = {parts.present(each).stake(shown.view(asked.seat), roll) for each in LANGUAGES}
                assert len(stakes) == len(LANGUAGES)
                assert all(stake.count(".") >= 2 for stake in stakes), stakes
                if whys.count(roll.why) < 4 * (seed + 1):
                    check_pages(parts, state, asked, told)
                    check_ending(id, state, asked, told)
                    whys.append(roll.why)
                typed = TypeRoll(dice.roll(asked.question))
                state, events, asked = run_move(state, asked.seat, typed, dice, everyone, asked)
                told += [event for event in events if not isinstance(event, RollTyped)]
            assert (told, parts.game.save(state)) == (expected, parts.game.save(plain))
    assert set(whys) >= COMMON_ROLLS[id]
