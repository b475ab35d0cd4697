"""Finding the game that knows another tool's file, and saying what importing it would do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pkgutil import resolve_name

from dicehall.catalog import Manifest, manifests
from dicehall.files.document import pasted_line
from dicehall.files.importing import Change, Imported, Importer, Question, Rejected, Upload
from dicehall.files.problems import Faulty, Problem
from dicehall.files.text import CODE_PAGES, decode, likely_language
from dicehall.files.workbooks import is_workbook
from dicehall.i18n.languages import for_terminal, own_name
from dicehall.i18n.messages import words_for
from dicehall.workshop.reading import is_ours


class Failure(list[Problem]):
    """Why a file was not imported, with what else was noticed, and what a person could clear up."""

    warnings: Sequence[Problem] = ()
    questions: Sequence[Question] = ()


@dataclass(frozen=True)
class Preview:
    game: str | None
    questions: Sequence[Question]
    problems: Sequence[Problem] = ()
    warnings: Sequence[Problem] = ()
    changes: Sequence[Change] = ()
    summary: str = ""


def importers(language: str | None) -> Iterator[tuple[Manifest, Importer]]:
    for game in manifests().values():
        for path in game.importers:
            yield game, resolve_name(path)(game.words(language))


def in_utf8(upload: Upload, reader: str | None) -> Upload:
    """As importers take it. The option `language` says what it is written in, if not the reader's."""
    options = dict(upload.options)
    language = options.pop("language", None) or likely_language(reader or for_terminal())
    if "language" in upload.options and language not in CODE_PAGES:
        raise Problem(0, "unknown-word", field="language", word=language, choices=list(CODE_PAGES))
    data = upload.data if is_workbook(upload.data) else decode(upload.data, language).encode()
    into = upload.into and decode(upload.into, language).encode()
    return replace(upload, data=data, options=options, into=into)


def import_file(
    upload: Upload, language: str | None, *, only_previewed: bool = False
) -> tuple[str | None, Imported | Failure]:
    """The game that took the file for its own, and what came of it."""
    game = None
    try:
        upload = in_utf8(upload, language)
        if pasted := pasted_line(upload.data[:1000].decode(errors="replace")):
            raise pasted
        for game, importer in importers(language):
            if (importer.previewed or not only_previewed) and (imported := importer.read(upload)):
                return game.id, imported
    except Problem as problem:
        return game.id if game else None, Failure([problem])
    except Faulty as faulty:
        failure = Failure(faulty.problems)
        if isinstance(faulty, Rejected):
            failure.warnings, failure.questions = faulty.warnings, faulty.questions
        return game.id if game else None, failure
    return None, Failure([Problem(0, "import-unknown")])


def preview(upload: Upload, language: str) -> Preview | None:
    """`None` if there is nothing to show or to ask before the file is taken, or refused."""
    named = upload.options.get("language", "")
    spoken = [(code, own_name(code)) for code in CODE_PAGES]
    ask = Question("language", words_for(language)("import-ask-language"), spoken, named)
    try:
        data = in_utf8(upload, language).data
        game, result = (None, None) if is_ours(data) else import_file(upload, language, only_previewed=True)
    except Problem as problem:
        return Preview(None, [ask], [problem]) if named or problem.key == "unsure-encoding" else None
    # The reader's own language is only a guess at that of a file in a code page.
    guessed = not is_workbook(data) and upload.data.decode("utf-8", "ignore").encode() != upload.data
    asked = [replace(ask, answer=named or likely_language(language) or "")] if named or guessed else []
    if isinstance(result, Imported):
        questions = [*asked, *result.questions]
        return Preview(game, questions, (), result.warnings, result.changes, result.summary)
    if result and (result.questions or result.warnings or (game and asked)):
        return Preview(game, [*asked, *result.questions], list(result), result.warnings)
    return Preview(None, asked) if named else None
