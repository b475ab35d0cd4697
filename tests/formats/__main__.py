"""`python -m tests.formats` rewrites the lists. Given a release's name, it also freezes a copy of them."""

import sys

from tests.formats.listing import FOLDER, RELEASED, current
from tests.formats.phrases import freeze

folders = [FOLDER]
if sys.argv[1:]:
    folders.append(RELEASED / sys.argv[1])
    if folders[-1].exists():
        sys.exit(f"{folders[-1]} is frozen.")
    folders[-1].mkdir(parents=True)
    freeze(folders[-1])
for name, text in current().items():
    for folder in folders:
        (folder / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
