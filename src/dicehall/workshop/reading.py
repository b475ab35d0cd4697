"""A library's text as its game reads it, with each problem traced to the value that it is about."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pkgutil import resolve_name

from dicehall.catalog import manifest, manifests, read_content
from dicehall.engine import Refused
from dicehall.files.document import Map, read_document
from dicehall.files.forms import fold
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import as_map, rename, value_at
from dicehall.files.pieces.joining import read_text
from dicehall.files.positions import Node, Steps
from dicehall.files.problems import Faulty, Problem, Report, hint
from dicehall.files.sheets import is_workbook
from dicehall.files.text import decode
from dicehall.workshop.library import FileSummary

_TITLE_LIMIT = 200
_OUR_KEYS = re.compile(r"""(?im)^(?:format|title) *:|\bformat["']? *: *["']? *dicehall/""")


@dataclass
class ParsedFile:
    text: str
    report: Report
    summary: FileSummary
    root: Node | None = None
    """`None` if the text is not even YAML."""
    data: JsonMap | None = None

    def place_of(self, problem: Problem) -> Steps:
        """A line may hold several values. The one that the problem names is meant, or else the first."""
        places = list(self.root.places_on(problem.line) if self.root else ()) or [()]
        named = [problem.details.get("field"), problem.details.get("word")]
        best = next((place for place in places if place and place[-1] in named), places[0])
        steps: list[str | int] = []
        node: Json = self.data
        for step in best:
            steps.append(fold(step) if isinstance(step, str) and step not in as_map(node) else step)
            node = value_at(node, steps[-1:]) if isinstance(node, dict | list) else None
        return tuple(steps)


@lru_cache(maxsize=8)
def read(text: str, game: str, format: str) -> ParsedFile:
    """A file stays of the format that it came in with, whatever becomes of its `format:` line."""
    try:
        document, root, values = read_text(text)
    except Problem as problem:
        return ParsedFile(text, Report(problems=[problem]), FileSummary(game, format, problems=1))
    written, line = document.format()
    report: Report = resolve_name(manifest(game).formats[format])(document)
    if written != format:
        report.problems.insert(0, Problem(line, "format-changed", word=format))
        report.content = None
    data = as_map(_folded(values, document.root))
    title = report.facts.get("title") or ""
    short = (
        {k: v[:_TITLE_LIMIT] for k, v in title.items()} if isinstance(title, dict) else title[:_TITLE_LIMIT]
    )
    return ParsedFile(text, report, FileSummary(game, format, short, len(report.problems)), root, data)


def is_ours(data: bytes) -> bool:
    """Whether it is meant to be, however faulty. No other tool's file has these keys."""
    return not is_workbook(data) and _OUR_KEYS.search(decode(data)) is not None


def identify(data: bytes) -> tuple[str, FileSummary]:
    """A file may come in with problems, to be mended here, so long as it is plain what it is meant to be."""
    text = decode(data)
    document = read_document(text.encode())
    games = {format: game.id for game in manifests().values() for format in game.formats}
    written = document.format()[0]
    format = written if written in games else hint(written, games).get("guess")
    if format is None or any(written in game.character_formats for game in manifests().values()):
        raise Faulty(read_content(data)[1].problems)
    return text, read(text, games[format], format).summary


def summary_of(data: bytes) -> FileSummary | None:
    """For a file that has lost its own. It need not even be YAML, so long as it names a format."""
    text = decode(data)
    with suppress(Refused):
        return identify(data)[1]
    named = ((game.id, format) for game in manifests().values() for format in game.formats if format in text)
    return next((read(text, game, format).summary for game, format in named), None)


def report_of(text: str, summary: FileSummary) -> Report:
    return read(text, summary.game, summary.format).report


def _folded(data: Json, seen: Json) -> Json:
    """`Rooms` becomes `rooms` wherever the reader took it so, so that an editor knows one spelling."""
    if data == seen:
        return data
    if isinstance(data, dict) and isinstance(seen, Map):
        entries = dict(data)
        for key in data:
            if (folded := fold(key)) in seen.expected and folded not in entries:
                rename(entries, key, folded)
        return {key: _folded(value, seen.get(key)) for key, value in entries.items()}
    if isinstance(data, list) and isinstance(seen, list):
        return [*map(_folded, data, seen), *data[len(seen) :]]
    return data
