from pathlib import Path

import dicehall
from dicehall.catalog import manifests
from dicehall.i18n.languages import ENGLISH, languages

SOURCE = Path(dicehall.__file__).parent
FOLDERS = {"hall": SOURCE / "i18n", **{id: game.folder for id, game in manifests().items()}}
TRANSLATED = [language for language in languages() if language != ENGLISH]
