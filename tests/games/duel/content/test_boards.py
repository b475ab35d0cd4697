"""The written board and generated ones, judged without the reader's own measure of fairness."""

import re
from functools import cache
from hashlib import sha256
from math import dist
from typing import get_args
from xml.etree import ElementTree

import msgspec
import pytest
from msgspec.structs import replace

from dicehall.display.templating import environment
from dicehall.engine import Refused
from dicehall.games.duel import manifest
from dicehall.games.duel.formats.built_in import BUILT_IN, built_in
from dicehall.games.duel.formats.form import FURNITURE
from dicehall.games.duel.formats.geometry import area, depth
from dicehall.games.duel.generator.board import generate
from dicehall.games.duel.rules.model.board import Board, Flooring
from dicehall.games.duel.table.floor import floor

WORDS = manifest.words("en")
SEEDS = range(8)
generated = cache(generate)


@pytest.fixture(params=[*BUILT_IN, *SEEDS])
def board(request):
    return built_in(request.param) if request.param in BUILT_IN else generated(request.param)


@pytest.fixture(params=[BUILT_IN[0], *SEEDS])
def full_size(request):
    return built_in(request.param) if request.param in BUILT_IN else generated(request.param)


def steps(board, start, shut=frozenset()):
    reached, edge, count = {}, {start}, 0
    while edge:
        reached |= dict.fromkeys(edge, count)
        edge = {b for a in edge for b in board.fields[a].links if {a, b} != shut} - set(reached)
        count += 1
    return reached


def doors(board):
    links = {frozenset((a, b)) for a, field in enumerate(board.fields) for b in field.links}
    return {link for link in links if len({board.fields[end].room for end in link}) == 2}


def drawn(board):
    page = environment(manifest.folder, WORDS).get_template("floor.html")
    return page.render(floor=floor(board, WORDS), static="/games/duel/static")


@pytest.mark.rule("M1")
def test_it_has_the_fields_doors_and_roles_that_the_rule_asks_for(full_size):
    board = full_size
    assert len(board.fields) in (55, 57)
    assert len(doors(board)) in range(14, 19)
    assert (len(board.starts), len(board.exits), len(board.specials)) == (2, 2, 11)
    assert len({*board.starts, *board.exits, *board.specials}) == 15
    assert board.centre in board.specials


@pytest.mark.rule("M1")
def test_its_fields_differ_in_size_and_shape(board):
    sizes = [area(field.outline) for field in board.fields]
    assert max(sizes) > 2 * min(sizes)
    assert len({len(field.outline) for field in board.fields}) >= 4


@pytest.mark.rule("M1")
def test_it_is_point_symmetric_about_its_centre_field(board):
    by_corners = {frozenset(field.outline): number for number, field in enumerate(board.fields)}
    twin = [by_corners[frozenset((-x, -y) for x, y in field.outline)] for field in board.fields]
    assert twin[board.centre] == board.centre
    for role in (board.starts, board.exits, board.specials):
        assert {twin[field] for field in role} == set(role)
    for number, field in enumerate(board.fields):
        assert {twin[link] for link in field.links} == set(board.fields[twin[number]].links)
        assert {twin[other] for other in field.across} == set(board.fields[twin[number]].across)
    assert {frozenset(twin[end] for end in door) for door in doors(board)} == doors(board)


@pytest.mark.rule("M1")
def test_the_starts_are_far_from_each_other_and_from_the_exits(full_size):
    board = full_size
    walk = steps(board, board.starts[0])
    assert walk[board.starts[1]] in (10, 11, 12)
    assert min(walk[exit] for exit in board.exits) >= 5
    assert sum(walk[special] <= 4 for special in board.specials) in (2, 3)


@pytest.mark.rule("M1")
def test_no_single_door_cuts_it(board):
    assert {len(steps(board, 0, shut=door)) for door in doors(board)} == {len(board.fields)}


@pytest.mark.rule("M1")
def test_it_lists_the_fields_that_touch_across_a_wall(board):
    walls = {(a, b) for a, field in enumerate(board.fields) for b in field.across}
    assert len(walls) > 20
    assert walls == {(b, a) for a, b in walls}
    assert all(board.is_door(a, b) and b not in board.fields[a].links for a, b in walls)


def test_pieces_have_room_to_stand(board):
    clear = [depth(field.outline, field.middle) for field in board.fields]
    assert min(clear) >= 42
    assert min(clear[field] for field in (*board.starts, board.centre)) >= 70


def test_the_winter_wing_is_half_the_size_and_its_exits_are_no_nearer():
    board = built_in("winter")
    walk = steps(board, board.starts[0])
    assert (len(board.fields), walk[board.starts[1]], min(walk[exit] for exit in board.exits)) == (27, 8, 5)


def test_an_unknown_board_is_refused_with_a_hint():
    with pytest.raises(Refused) as refusal:
        built_in("samhain")
    assert WORDS.explain(refusal.value) == ["there is no board `samhain`; did you mean `samhelin`?"]


def test_a_seed_gives_the_same_board_everywhere():
    drawing = msgspec.to_builtins(generate(1))
    del drawing["house"]
    assert sha256(msgspec.json.encode(drawing)).hexdigest()[:12] == "fc0f080bbac3"


def test_seeds_differ_in_layout_and_names():
    boards = list(map(generated, SEEDS))
    assert len({board.fields for board in boards}) == len(SEEDS)
    assert len({frozenset(room.name for room in board.rooms) for board in boards}) == len(SEEDS)


def test_a_stored_board_is_drawn_as_the_original_was():
    board = built_in("samhelin")
    assert drawn(msgspec.json.decode(msgspec.json.encode(board), type=Board)) == drawn(board)


def test_the_picture_shows_every_door_exit_name_and_number(board):
    markup = drawn(board)
    texts = [text.text for text in ElementTree.fromstring(f"<svg>{markup}</svg>").iter("text")]
    numbers = [str(number + 1) for number in range(len(board.fields))]
    assert texts == [*numbers, *(room.name for room in board.rooms), "Way out", "Way out"]
    assert markup.count('"#lib-door"') == len(doors(board))
    assert "style" not in markup and len(markup) < 150_000


def test_each_door_is_drawn_between_the_two_fields_that_it_joins(board):
    joined = set()
    for door in floor(board, WORDS).doors:
        x, y, turn = map(float, re.findall(r"-?[\d.]+", door.transform))
        sides = [complex(x, y) + complex(door.length / 2, side) * 1j ** (turn / 90) for side in (-15, 15)]
        fields = enumerate(board.fields)
        joined.add(
            frozenset(n for n, f in fields for at in sides if depth(f.outline, (at.real, at.imag)) > 0)
        )
    assert joined == doors(board)


def test_nothing_is_drawn_where_a_piece_stands(board):
    laid = floor(board, WORDS)
    for field in board.fields:
        assert all(plaque.distance(*field.middle) >= 28 for plaque in laid.plaques)
        assert all(dist(spot[:2], field.middle) >= 28 + spot.radius for _, spot in laid.furniture)


def test_every_floor_and_piece_of_furniture_has_a_picture():
    sheet = (manifest.folder / "static/art/furniture.svg").read_text(encoding="utf-8")
    assert set(FURNITURE) <= set(re.findall(r'<symbol id="(\w+)"', sheet))
    assert set(get_args(Flooring)) <= set(re.findall(r'<pattern id="lib-(\w+)"', drawn(built_in("samhelin"))))


def test_a_rooms_name_stays_text():
    board = built_in("samhelin")
    markup = drawn(replace(board, rooms=(replace(board.rooms[0], name="<b>&"), *board.rooms[1:])))
    assert ">&lt;b&gt;&amp;</text>" in markup
