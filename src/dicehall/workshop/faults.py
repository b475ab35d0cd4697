"""A file's problems as an editor lists them, each with the buttons that mend it."""

from collections.abc import Iterator

from dicehall.display.editor import Adviser, Fault, Fix
from dicehall.display.labels import explain_in_editor, explain_on_screen
from dicehall.files.document import Place
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import as_map, value_at
from dicehall.files.problems import Problem
from dicehall.i18n.messages import Words
from dicehall.workshop.reading import ParsedFile

FAULTS_SHOWN = 100


def faults_of(parsed: ParsedFile, words: Words, adviser_type: type[Adviser]) -> list[Fault]:
    data, report = parsed.data or {}, parsed.report
    adviser, faults = adviser_type(data, words), []
    found = [(problem, False) for problem in report.problems] + [(each, True) for each in report.warnings]
    for problem, warning in found[:FAULTS_SHOWN]:
        place = parsed.place_of(problem)
        message = explain_on_screen(words, problem, adviser.names(problem, place))
        fixes = [*_common_fixes(data, words, problem, place), *adviser.fixes(problem, place)]
        faults.append(Fault(place, problem.line, message, warning, explain_in_editor(words, problem), fixes))
    return faults


def _common_fixes(data: JsonMap, words: Words, problem: Problem, place: Place) -> Iterator[Fix]:
    """A place is worked out from a line, so nothing is offered unless it holds what the problem quotes."""
    word, guess, at = problem.details.get("word"), problem.details.get("guess"), list(place)
    if not at or word is None:
        return
    if problem.key == "unknown-key" and at[-1] == word:
        if guess is not None and guess not in as_map(value_at(data, at[:-1])):
            yield Fix(words("fix-change", value=guess), [{"op": "rename", "at": at, "value": guess}])
        yield Fix(words("workshop-remove"), [{"op": "remove", "at": at}])
    elif value_at(data, at) == word:
        better = problem.details["limit"] if problem.key in ("too-small", "too-large") else guess
        if better is not None:
            value = f"{better:g}" if isinstance(better, float) else str(better)
            yield Fix(words("fix-change", value=value), [{"op": "set", "at": at, "value": value}])
