"""All the English in the built-in boards and the generator's stock."""

from collections.abc import Iterator

from dicehall.files.document import read_document
from dicehall.games.duel.formats.built_in import BUILT_IN, CONTENT, built_in
from dicehall.i18n.phrasebook import phrases_of_content, phrases_of_lore


def phrases() -> Iterator[str]:
    yield from phrases_of_content([built_in(id) for id in BUILT_IN])
    yield from phrases_of_lore(read_document((CONTENT / "lore" / "rooms.yaml").read_bytes()).root)
