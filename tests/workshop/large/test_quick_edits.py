"""An editor that remembers the last edit gives the same file, problems and page as one that starts afresh."""

from collections import deque
from random import Random

import pytest

from dicehall.engine import Refused
from dicehall.files import serializing
from dicehall.files.pieces import cutting
from dicehall.games.delve.editor import partial_dungeon
from dicehall.games.delve.rules.views import recent
from dicehall.games.delve.table.map import atlas
from dicehall.games.saga.editor import land
from dicehall.games.saga.formats import reader
from dicehall.workshop import editing, reading
from tests.games.delve.grid import grid_dungeon
from tests.workshop.test_editors import EDITORS, Offers, begin


def attempt(ref, text, operations, view):
    try:
        return editing.apply_edit(ref, text, operations, view)
    except Refused as refusal:
        return str(refusal)


def afresh(monkeypatch, *edit):
    with monkeypatch.context() as patch:
        patch.setattr("dicehall.files.pieces.joining.sections_of", lambda _: None)
        patch.setattr(serializing, "plain_beside", lambda value, _: serializing.plain(value))
        patch.setattr(editing, "read", reading.read.__wrapped__)
        for module in (reader, partial_dungeon):
            patch.setattr(module, "_last", deque(maxlen=0))
        for module in (recent, atlas):
            patch.setattr(module, "_slot", lambda *_, module=module: module._Slot())
        return attempt(*edit)


def commented(text):
    lines = text.split("\n")
    for number in range(len(lines) - 1, 0, -7):
        if lines[number].endswith(":"):
            lines[number] += " # mine"
    return "# At the top\n" + "\n".join(lines)


def wander(monkeypatch, kind, text, seed, steps, own):
    ref, random, view = EDITORS[kind], Random(seed), {}
    edited, undo, done = editing.apply_edit(ref, commented(text), [], view), [], []
    assert max(map(len, cutting.sections_of(edited.text))) > 1
    for _ in range(steps):
        offers, roll = Offers(edited, random), random.random()
        if roll < 0.15 and undo:
            asked = undo.pop()
        elif roll < 0.5 or not offers.operations:
            asked = own(random)
        else:
            name = random.choice(sorted({each["op"] for each in offers.operations}))
            asked = random.choice([each for each in offers.operations if each["op"] == name])
        view |= {key: str(value) for key, value in random.choice(offers.looks).items()}
        after = attempt(ref, edited.text, [asked], view)
        done.append(((ref, edited.text, [asked], dict(view)), after))
        if not isinstance(after, str):
            if asked["op"] != "splice":
                start, end, value = editing.undo_splice(edited.text, after.text)
                undo.append({"op": "splice", "start": start, "end": end, "value": value})
            edited = after
    for edit, after in done:  # Only now, or they would take the place of what is remembered.
        assert after == afresh(monkeypatch, *edit), edit[2]
    assert edited.text.startswith("# At the top\n")
    assert "# mine" in edited.text


STEPS = [(1, 6), *(pytest.param(seed, 60, marks=pytest.mark.slow) for seed in (2, 3))]


@pytest.mark.parametrize(("seed", "steps"), STEPS)
def test_a_large_dungeon(monkeypatch, seed, steps):
    def on_the_map(random):
        room, other = (f"r{random.randrange(104)}" for _ in range(2))
        return random.choice(
            [
                {"op": "move", "room": room, "by": [random.uniform(-4, 4), random.uniform(-4, 4)]},
                {"op": "join", "room": room, "value": other},
                {"op": "demolish", "room": room},
                {"op": "enter", "value": room},
            ]
        )

    wander(monkeypatch, "dungeon", serializing.dump(grid_dungeon(104)), seed, steps, on_the_map)


@pytest.mark.parametrize(("seed", "steps"), STEPS)
def test_a_campaign_that_is_painted(monkeypatch, seed, steps):
    def stroke(random):
        x, brush = random.randrange(32), random.choice(["sea", "sea", "plain", *land.BRUSHES])
        return {"op": "paint", "brush": brush, "cells": [[x, y] for y in range(32)]}

    wander(monkeypatch, "campaign", begin("campaign", "generate"), seed, steps, stroke)
