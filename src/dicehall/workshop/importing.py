"""Finding the game that knows another tool's file."""

from collections.abc import Iterator
from dataclasses import replace
from pkgutil import resolve_name

from dicehall.catalog import Manifest, manifests
from dicehall.files.importing import Imported, Importer, Upload
from dicehall.files.problems import Faulty, Problem
from dicehall.files.sheets import is_workbook
from dicehall.files.text import CODE_PAGES, decode, likely_language
from dicehall.i18n.languages import for_terminal


def importers(language: str | None) -> Iterator[tuple[Manifest, Importer]]:
    for game in manifests().values():
        for path in game.importers:
            yield game, resolve_name(path)(game.words(language))


def in_utf8(upload: Upload, reader: str | None) -> Upload:
    """As importers take it. The option `language` says what it is written in, if not the reader's."""
    options, usual = dict(upload.options), likely_language(reader or for_terminal())
    named = options.pop("language", None)
    if named is not None and named not in CODE_PAGES:
        raise Problem(0, "unknown-word", field="language", word=named, choices=list(CODE_PAGES))
    data = upload.data if is_workbook(upload.data) else decode(upload.data, named or usual).encode()
    into = upload.into and decode(upload.into, named or usual).encode()
    return replace(upload, data=data, options=options, into=into)


def import_file(upload: Upload, language: str | None) -> tuple[str | None, Imported | list[Problem]]:
    """The game that took the file for its own, and what came of it."""
    try:
        upload = in_utf8(upload, language)
    except Problem as problem:
        return None, [problem]
    for game, importer in importers(language):
        try:
            if imported := importer.read(upload):
                return game.id, imported
        except Problem as problem:
            return game.id, [problem]
        except Faulty as faulty:
            return game.id, list(faulty.problems)
    return None, [Problem(0, "import-unknown")]
