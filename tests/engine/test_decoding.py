"""An unknown field is an error wherever it stands."""

import json
from typing import NamedTuple

import msgspec
import pytest
from msgspec import Struct

import dicehall
from dicehall.catalog import manifests
from dicehall.engine import Refused
from dicehall.engine.decoding import decode


class Leaf(Struct, frozen=True, omit_defaults=True):
    size: int = 0


class Pair(NamedTuple):
    leaf: Leaf


class Short(Struct, array_like=True):
    leaf: Leaf


class Oak(Struct, tag=True):
    leaf: Leaf


class Ash(Struct, tag=True):
    keys: int


class Wood(Struct):
    by_id: dict[int, Leaf] = {}
    heap: frozenset[Leaf] = frozenset()
    two: tuple[int, Leaf] | None = None
    pair: Pair | None = None
    short: Short | None = None
    tree: Oak | Ash | None = None


@pytest.mark.parametrize(
    "written",
    [
        '"by_id": {"1": LEAF}',
        '"heap": [LEAF]',
        '"two": [1, LEAF]',
        '"pair": [LEAF]',
        '"short": [LEAF]',
        '"tree": {"type": "Oak", "leaf": LEAF}',
    ],
)
def test_in_every_kind_of_container(written):
    assert decode(b"{%s}" % written.replace("LEAF", '{"size": 0}').encode(), Wood) != Wood()
    with pytest.raises(msgspec.ValidationError, match="unknown field `girth`"):
        decode(b"{%s}" % written.replace("LEAF", '{"girth": 1}').encode(), Wood)


def test_an_array_with_an_item_too_many():
    with pytest.raises(msgspec.ValidationError, match="at most length 1"):
        decode(b'{"short": [{}, 7]}', Wood)


@pytest.mark.parametrize("id", manifests())
def test_in_a_games_state_agenda_content_and_events(id):
    game, dice = dicehall.load(id), dicehall.Dice(seed=1)
    state = game.set_up(game.seat(["human"] * game.default_seats), {}, dice)
    events = state.advance(dice)
    while not events:
        events = state.play(seat := state.to_act()[0], state.moves(seat)[0], dice)
    for saved, read, place in (
        (game.save(state), lambda data: game.restore(state.content, data), lambda data: data),
        (game.save(state), lambda data: game.restore(state.content, data), lambda data: data["agenda"][0]),
        (msgspec.json.encode(state.content), game.read_content, lambda data: data),
        (msgspec.json.encode(events), game.read_events, lambda data: data[0]),
    ):
        data = json.loads(saved)
        assert read(json.dumps(data).encode()) == read(saved)
        place(data)["girth"] = 1
        with pytest.raises(Refused, match="unknown field `girth`"):
            read(json.dumps(data).encode())


def test_a_heros_renamed_coins_do_not_come_back_as_none():
    game = dicehall.load("saga")
    state = game.new(dicehall.Dice(seed=1))
    data = json.loads(game.save(state))
    data["heroes"]["0"]["gold"] = data["heroes"]["0"].pop("coins")
    with pytest.raises(Refused, match=r"unknown field `gold` - at `\$.heroes.0`"):
        game.restore(state.content, json.dumps(data).encode())
