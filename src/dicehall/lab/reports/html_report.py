"""A report as HTML: for a page of the hall, or as one file that needs nothing else."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from markupsafe import Markup

from dicehall.display.templating import environment
from dicehall.i18n.messages import Words
from dicehall.lab.reports.report import Figures, Report, Row, Section

_HALL_STYLES = ("shared/hall.css", "lab/lab.css")
_ART = re.compile(r'href="[^"#]*/static/art/([\w-]+)\.svg#([\w-]+)"')
_ID = re.compile(r'( id="| href="#|="url\(#)')
_SYMBOL = re.compile(r'<symbol id="([\w-]+)"(.*?</symbol>)', re.DOTALL)


def as_fragment(report: Report, words: Words) -> Markup:
    template = environment(Path(__file__).parents[1], words).get_template("report.html")
    return Markup(
        template.render(report=report, figures=Figures(words), scale=_scale, groups=_groups, apart=_apart)
    )


def as_html(report: Report, words: Words) -> bytes:
    sheets = [*(files("dicehall") / "web" / "static" / name for name in _HALL_STYLES), *styles(report)]
    css = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    template = environment(Path(__file__).parents[1], words).get_template("report_file.html")
    digest = b64encode(sha256(css.encode()).digest()).decode()
    page = template.render(report=report, body=as_fragment(report, words), css=Markup(css), digest=digest)
    return page.encode(errors="replace")


def styles(report: Report) -> list[Path]:
    drawings = (section.drawing for chapter in report.chapters for section in chapter.sections)
    return list(dict.fromkeys(path for drawing in drawings if drawing for path in drawing.styles))


def with_art(markup: Markup, game: Path) -> Markup:
    """With the pictures that it takes from a game's sheets copied in."""
    used = sorted(set(_ART.findall(markup)))
    symbols = "".join(f'<symbol id="{sheet}-{id}"{_symbols(game, sheet).get(id, "/>")}' for sheet, id in used)
    drawn = _ART.sub(r'href="#\1-\2"', str(markup))
    return Markup(f'<svg class="definitions" aria-hidden="true">{symbols}</svg>{drawn}')


@cache
def _symbols(game: Path, sheet: str) -> dict[str, str]:
    return dict(_SYMBOL.findall((game / "static" / "art" / f"{sheet}.svg").read_text(encoding="utf-8")))


def _apart(markup: Markup, side: str) -> Markup:
    """A's drawing and B's share a page, so each gets ids of its own."""
    return Markup(_ID.sub(rf"\g<1>{side}-", str(markup)))


def _groups(rows: Sequence[Row]) -> list[tuple[str, list[Row]]]:
    return [(group, list(alike)) for group, alike in groupby(rows, lambda row: row.group)]


def _scale(section: Section) -> Callable[[float], float]:
    """From a value to its place along a bar, out of 100."""
    least, most = 0.0, 1.0
    if section.chart == "changes":
        most = max(abs(end) for row in section.rows for end in row.estimate[:3]) * 1.05 or 1
        least = -most
    elif section.chart == "columns":
        most = max(row.estimate.value for row in section.rows)
    elif section.unit == "number":
        most = max(row.estimate.high for row in section.rows) or 1
    return lambda value: round(100 * (value - least) / (most - least), 1)
