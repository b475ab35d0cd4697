"""The drawing of the party's chart."""

import re
from xml.etree import ElementTree

import pytest

from dicehall.games.saga import manifest
from dicehall.games.saga.rules.model.campaign import LETTERS, ROAD_LETTERS
from dicehall.games.saga.rules.model.chart import CHUNK, TERRAINS
from dicehall.games.saga.table.map.chart import CELL, stamp

SIDE = CHUNK + 2
STAMPS = set(re.findall(r'id="([^"]+)"', (manifest.folder / "templates/stamps.html").read_text()))


@pytest.fixture(scope="module")
def call(browser, server):
    """A function of a module in `static/chart/`."""
    page = browser.new_page()
    page.goto(server.url + "/games/saga/static/chart/shapes.js")
    script = "async ([file, name, given]) => (await import(`./${file}.js`))[name](...given)"
    yield lambda file, name, *given: page.evaluate(script, [file, name, given])
    page.close()


@pytest.fixture
def draw_chunk(call):
    def draw(left, top, rows):
        stamps = call("drawing", "drawStamps", left, top, rows, [left, top], CHUNK)
        return call("drawing", "drawChunk", left, top, rows) + stamps

    return draw


def chunk(ground: str, cells: dict[tuple[int, int], str] | None = None) -> tuple[str, ...]:
    """The chunk at 0, 0, whose margin is at -1 and 16."""
    span = range(-1, CHUNK + 1)
    return tuple("".join((cells or {}).get((x, y), ground) for x in span) for y in span)


def every_letter() -> tuple[str, ...]:
    letters = [*LETTERS, *ROAD_LETTERS, " "]
    return tuple("".join(letters[(x + y * y) % len(letters)] for x in range(SIDE)) for y in range(SIDE))


def test_an_unknown_chunk_is_blank_even_beside_known_cells(draw_chunk):
    assert draw_chunk(0, 0, chunk(" ")) == ""
    assert draw_chunk(0, 0, chunk(" ", {(-1, 3): "f", (CHUNK, 3): "~"})) == ""


def test_a_chunk_is_well_formed_and_needs_no_inline_style(draw_chunk):
    drawing = ElementTree.fromstring(f"<g>{draw_chunk(16, 32, every_letter())}</g>")
    assert len(list(drawing.iter("path"))) > 10
    assert [part for part in drawing.iter() if "style" in part.attrib] == []


def test_every_stamp_and_ink_is_defined(draw_chunk):
    drawing = "".join(draw_chunk(0, 0, rows) for rows in (every_letter(), *map(chunk, LETTERS)))
    used = set(re.findall(r'href="#([^"]+)"', drawing))
    assert "stamp-bridge" in used
    assert used | {stamp(terrain) for terrain in LETTERS.values()} <= STAMPS
    inks = {ink for names in re.findall(r'class="([^"]+)"', drawing) for ink in names.split()}
    assert inks <= set(re.findall(r"\.(ink-[\w-]+)", (manifest.folder / "static/chart.css").read_text()))


def test_a_stamp_stays_put_as_the_chart_fills_in(draw_chunk):
    (alone,) = re.findall(r"<use [^>]+>", draw_chunk(0, 0, chunk(" ", {(5, 7): "f"})))
    assert alone in draw_chunk(0, 0, chunk("f"))
    place = ElementTree.fromstring(alone).attrib
    assert (round(int(place["x"]) / CELL), round(int(place["y"]) / CELL)) == (5, 7)


def test_paint_fades_only_towards_the_unknown(draw_chunk):
    assert "<mask" not in draw_chunk(0, 0, chunk("."))
    assert "<mask" in draw_chunk(0, 0, chunk(".", {(4, 4): " "}))


def test_a_coast_is_drawn_only_where_both_sides_are_known(draw_chunk):
    assert "ink-coast" not in draw_chunk(0, 0, chunk(" ", {(4, 4): "~"}))
    assert "ink-coast" in draw_chunk(0, 0, chunk(".", {(4, 4): "~"}))


@pytest.mark.parametrize(("letter", "bridges"), [("R", 1), ("O", 1), ("A", 0), ("=", 0)])
def test_a_road_over_water_is_a_bridge(draw_chunk, letter, bridges):
    drawing = draw_chunk(0, 0, chunk(".", {(3, 4): "=", (4, 4): letter, (5, 4): "="}))
    assert "ink-road" in drawing
    assert drawing.count("#stamp-bridge") == bridges


@pytest.mark.parametrize("letter", TERRAINS)
def test_each_letter_is_drawn_as_the_rules_read_it(draw_chunk, letter):
    drawing, terrain = draw_chunk(0, 0, chunk(letter)), TERRAINS[letter]
    ink = {"lake": "water", "sea": "water", "river": "stream"}.get(terrain, terrain)
    assert f'ink-{ink}"' in drawing
    assert ("ink-road" in drawing) == (letter in ROAD_LETTERS)


def test_a_chunk_lies_where_the_hall_puts_its_cells(draw_chunk):
    box = f"{CHUNK * CELL} {2 * CHUNK * CELL} {CHUNK * CELL} {CHUNK * CELL}"
    assert f'viewBox="{box}"' in draw_chunk(CHUNK, 2 * CHUNK, chunk("."))


@pytest.mark.parametrize(("east", "south"), [(1, 0), (0, 1), (1, 1), (-1, 1)])
def test_neighbours_agree_on_where_a_line_crosses(call, east, south):
    there = call("lines", "joint", (15, 16), (east, south))
    assert there == call("lines", "joint", (15 + east, 16 + south), (-east, -south))


def test_a_corner_in_a_road_is_not_closed_into_a_triangle(draw_chunk):
    def stretches(*cells):
        drawing = draw_chunk(0, 0, chunk(".", dict.fromkeys(cells, "=")))
        return re.search(r'"ink-road" d="([^"]+)"', drawing)[1]

    corner = stretches((4, 4), (5, 4), (5, 5))
    first = stretches((4, 4), (5, 4)).split("M")[1]
    assert corner.split("M")[1] == first
    assert stretches((4, 4), (5, 5)).split("M")[1] != stretches((4, 4)).split("M")[1]
