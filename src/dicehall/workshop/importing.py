"""Finding the game that knows another tool's file."""

from collections.abc import Iterator
from pkgutil import resolve_name

from dicehall.catalog import Manifest, manifests
from dicehall.files.importing import Imported, Importer, Upload
from dicehall.files.problems import Faulty, Problem


def importers(language: str | None) -> Iterator[tuple[Manifest, Importer]]:
    for game in manifests().values():
        for path in game.importers:
            yield game, resolve_name(path)(game.words(language))


def import_file(upload: Upload, language: str | None) -> tuple[str | None, Imported | list[Problem]]:
    """The game that took the file for its own, and what came of it."""
    for game, importer in importers(language):
        try:
            if imported := importer.read(upload):
                return game.id, imported
        except Problem as problem:
            return game.id, [problem]
        except Faulty as faulty:
            return game.id, list(faulty.problems)
    return None, [Problem(0, "import-unknown")]
