"""Another tool's map, from its bytes to a dungeon file."""

import re
from typing import Annotated, get_args

from pydantic import Field

from dicehall.files.document import Document, read_document
from dicehall.files.forms import Form, fill_options, fold, one_of
from dicehall.files.importing import Imported, Importer, Upload
from dicehall.files.json_types import Json
from dicehall.files.operations import as_map
from dicehall.files.problems import Faulty, Problem
from dicehall.files.serializing import dump
from dicehall.files.sheets import is_workbook
from dicehall.files.text import text_of
from dicehall.games.delve.formats.reader import read_dungeon
from dicehall.games.delve.generator.restocking import record, restock
from dicehall.games.delve.importers.donjon import read_donjon
from dicehall.games.delve.importers.imported_map import ImportedMap
from dicehall.games.delve.importers.layout import Layout
from dicehall.games.delve.importers.stocking import MapStocker
from dicehall.games.delve.importers.watabou import read_watabou
from dicehall.games.delve.rules.model.content import Danger, Setting
from dicehall.games.delve.rules.model.hero import PARTY_LIMIT

_ORDER = ("format", "title", "text", "setting", "danger", "note", "entrance", "way_in", "town")
"""The keys that open the file."""


class _Options(Form):
    danger: Annotated[Danger, one_of(Danger)] = "fair"
    seed: Annotated[int, Field(ge=0, le=10**18)] = 1
    setting: Annotated[Setting, one_of(Setting)] = "dungeon"
    party_size: Annotated[int, Field(ge=1, le=PARTY_LIMIT)] = PARTY_LIMIT


class MapImporter(Importer):
    choices = {
        "danger": ("fair", "gentle", "hard", "deadly"),
        "setting": get_args(Setting),
        "party_size": (3, 2, 1),
    }

    def read(self, upload: Upload) -> Imported | None:
        if is_workbook(upload.data) or not re.match(r"\s*\{", text_of(upload.data)):
            return None
        if (source := self._read_map(read_document(upload.data))) is None:
            return None
        if upload.into is not None:
            raise Problem(0, "import-map-into")
        chosen, layout = fill_options(_Options, upload.options), Layout(source)
        stocker = MapStocker(layout, chosen.seed, chosen.setting, chosen.party_size)
        data = as_map(_tidy(stocker.file(upload.name, self.words)))
        restock(
            data, record(data, stocker.lairs, chosen.danger, chosen.party_size), chosen.danger, chosen.setting
        )
        text = dump(data)
        report = read_dungeon(read_document(text.encode()))
        if report.problems:  # Only a map beyond the limits of a dungeon file comes to this.
            raise Faulty([Problem(0, problem.key, **problem.details) for problem in report.problems])
        warnings = stocker.warnings
        if layout.plain_secrets:
            warnings.append(Problem(0, "import-plain-secrets", count=len(layout.plain_secrets)))
        if cut_off := sum(warning.key == "room-cut-off" for warning in report.warnings):
            warnings.append(Problem(0, "import-cut-off", count=cut_off))
        summary = self.words("import-map-done", title=report.facts["title"], rooms=len(source.chambers))
        return Imported(text, summary, warnings)

    def _read_map(self, document: Document) -> ImportedMap | None:
        keys = set(map(fold, document.root))
        if "rects" in keys:
            return read_watabou(document)
        return read_donjon(document, self.words) if keys & {"cells", "cell_bit"} else None


def _tidy(value: Json) -> Json:
    """Without what is empty, and with the words that an author looks for first."""
    if isinstance(value, dict):
        order = _ORDER if "format" in value else ("name", "text", "note")
        keys = [*(key for key in order if key in value and "between" not in value), *value]
        return {key: _tidy(value[key]) for key in keys if value[key]}
    return [_tidy(item) for item in value] if isinstance(value, list) else value
