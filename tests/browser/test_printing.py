"""What comes out of the printer, measured in the PDF."""

import json
import re
from io import BytesIO
from typing import NamedTuple

import pytest
from pdfminer.high_level import extract_pages
from pdfminer.layout import LTChar, LTContainer, LTCurve

from dicehall.catalog import manifests
from dicehall.web.printouts import printouts_of
from tests.browser.test_workshop import DROP, idle
from tests.games.delve.maps import one_page, warren

MM = 25.4 / 72
SHEETS = {"board": 6, "tokens": 2, "spells": 2, "characters": 6, "map": 4}


class Sheet(NamedTuple):
    width: int
    letters: list[LTChar]
    shapes: list[LTCurve]

    @property
    def text(self):
        return "".join(letter.get_text() for letter in self.letters).replace(" ", "")

    @property
    def footer(self):
        return "".join(letter.get_text() for letter in self.letters if letter.y1 * MM < 12).replace(" ", "")


def parts(layout, kind):
    for part in layout:
        if isinstance(part, kind):
            yield part
        elif isinstance(part, LTContainer):
            yield from parts(part, kind)


def printed(page):
    """Every sheet is numbered, and has no type under 8 pt."""
    pages = extract_pages(BytesIO(page.pdf(prefer_css_page_size=True)))
    sheets = [
        Sheet(round(each.width), list(parts(each, LTChar)), list(parts(each, LTCurve))) for each in pages
    ]
    assert [sheet.footer for sheet in sheets] == [f"{n + 1}/{len(sheets)}" for n in range(len(sheets))], (
        page.url
    )
    small = [each for sheet in sheets for each in sheet.letters if each.upright and each.size < 7.95]
    assert "".join(each.get_text() for each in small).strip() == "", (page.url, small[0].size)
    return sheets


def show(page, data, printout):
    page.goto("/workshop")
    page.evaluate(DROP, ["map.json", data.decode()])
    page.wait_for_url(re.compile("/workshop/.+"))
    idle(page)
    page.goto(page.locator(f"a[href*='/print/{printout}?']").get_attribute("href"))


def walls(sheet):
    """The width and height, in millimetres, of what is drawn with the map's heavy line."""
    lines = [shape for shape in sheet.shapes if shape.stroke and shape.width * MM > 5]
    xs, ys = zip(*(point for shape in lines for point in shape.pts), strict=True)
    return (max(xs) - min(xs)) * MM, (max(ys) - min(ys)) * MM


@pytest.mark.parametrize("game", manifests())
@pytest.mark.parametrize(
    ("paper", "width"),
    [("letter", 612), pytest.param("a4", 595, marks=pytest.mark.slow)],
)
def test_every_printout_fits_its_sheets_and_can_be_read(open_page, game, paper, width):
    page = open_page()
    for name in printouts_of(manifests()[game]):
        page.goto(f"/games/{game}/print/{name}?paper={paper}")
        counts = {1, 2} if name == "dungeon" else {SHEETS.get(name, 1)}  # Its key only just fits an A4.
        assert [sheet.width for sheet in printed(page)] in [[width] * count for count in counts], name
        assert name != "tokens" or page.locator(".tokens").first.locator("li").count() == 58


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["cs", "pl", "ru"])
@pytest.mark.parametrize("game", manifests())
def test_longer_words_do_not_shrink_the_type(open_page, game, locale):
    page = open_page(locale=locale)
    for name in printouts_of(manifests()[game]):
        page.goto(f"/games/{game}/print/{name}?paper=a4")
        assert printed(page)


def test_a_map_gets_a_whole_page_and_the_original_s_notes_follow_ours_or_are_left_out(open_page):
    show(page := open_page(), warren(6, 8), "dungeon")
    chart, *key = printed(page)
    assert walls(chart)[1] > 200
    assert sorted(filter(str.isdigit, chart.text.removesuffix(chart.footer))) == sorted(
        "".join(map(str, range(49)))
    )
    text = "".join(sheet.text for sheet in key)
    assert re.search(r"KettleImp[^()]*?strength[^()]*?Waysto.*?IntheoriginalMonster:KettleImp\(cr", text)
    with page.expect_navigation():
        page.get_by_label("Leave out the original’s notes").check()
    text = "".join(sheet.text for sheet in printed(page))
    assert ("KettleImp" in text, "(cr" in text, "original" in text) == (True, False, False)


def test_a_map_too_wide_for_a_page_gets_two_with_every_room_on_one(open_page):
    show(page := open_page(), warren(20, 2), "dungeon")
    assert ["Row1,column" in sheet.text for sheet in printed(page)[:3]] == [True, True, False]
    assert page.locator(".plan h3 small").all_text_contents()[1:21:19] == ["map p. 1", "map p. 2"]
    assert set(page.locator(".number").all_text_contents()) == set(map(str, range(41)))


def test_the_players_map_is_the_same_whatever_is_hidden(open_page):
    show(page := open_page(), whole := one_page(), "players_map")
    (sheet,) = printed(page)
    assert walls(sheet)[0] > 160
    assert sheet.text == "TallowVaultThreeLivesArchDoorDoubledoorStairs1/1"
    drawn = page.locator("#ink .ink-floors, .drawn").evaluate_all("all => all.map(each => each.outerHTML)")
    plan = json.loads(whole)
    rects = [rect for rect in plan["rects"] if rect["y"] < 6]
    show(page, one_page(rects=rects, doors=plan["doors"][:4], water=[]), "players_map")
    assert (
        page.locator("#ink .ink-floors, .drawn").evaluate_all("all => all.map(each => each.outerHTML)")
        == drawn
    )
