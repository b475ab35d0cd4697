"""A name of its own for each of many rooms: a kind of place, and what it is known for.

"Cave" and "of Echoes" join in every language with no word agreeing with another.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

from dicehall.games.delve.formats.built_in import CONTENT
from dicehall.i18n.languages import languages
from dicehall.i18n.messages import ENGLISH
from dicehall.i18n.phrasebook import phrasebook

PLACES = {
    "room": ("Chamber", "Room", "Cell", "Closet", "Vault", "Antechamber"),
    "hall": ("Hall", "Gallery", "Chamber", "Vault", "Room", "Antechamber"),
    "round": ("Rotunda", "Circle", "Chamber", "Vault", "Room", "Hall"),
    "cave": ("Cave", "Cavern", "Grotto", "Hollow", "Den", "Cleft"),
    "forest": ("Glade", "Grove", "Thicket", "Hollow", "Den", "Circle"),
    "swamp": ("Islet", "Marsh", "Thicket", "Hollow", "Den", "Circle"),
}
_FEATURES = {
    "of the Fountain": ("fountain", "well"),
    "of the Well": ("a well", "well"),
    "of the Throne": ("throne", "throne"),
    "of the Altar": ("altar|shrine", "altar"),
    "of the Idol": ("idol", "statue"),
    "of the Statue": ("statues?", "statue"),
    "of the Tomb": ("sarcophagus|coffin|tomb", "sarcophagus"),
    "of the Forge": ("forge|anvil|kiln", "brazier"),
    "of the Mirror": ("mirror", None),
    "of the Pool": ("pool|puddle", "puddle"),
    "of the Stream": ("stream", "puddle"),
    "of the Pit": ("pit|chute|shaft", None),
    "of the Pedestal": ("pedestal|dais|display case|trophy case", "pillar"),
    "of the Machine": ("machine|siege weapon|devices", "rack"),
    "of the Gate": ("gate|double door|keyholes?", None),
    "of the Stranger": ("stuffed|dying|sitting|lying", None),
    "of Bones": ("bones|skulls?|skeletons?|corpses?|remains", "bones"),
    "of Chains": ("chains|manacles|cages?|iron chain", "rack"),
    "of Paintings": ("mural|painting|fresco", None),
    "of Mosaics": ("mosaic|tiles?|spirals", None),
    "of Tapestries": ("tapestry|banner", "banner"),
    "of Faces": ("faces?|masks", None),
    "of Flames": ("torches|candles|fireplace|flame|chandelier", "candles"),
    "of Mushrooms": ("mushrooms|mould|fungus", "mushrooms"),
    "of Rubble": ("rubble|collapsed|cracks", "rubble"),
    "of Ledges": ("ledge|balcony|catwalk|platform|ramp", None),
    "of Signs": ("scrawled|writing|runes|symbols?|glyphs|engraved", None),
    "of Old Iron": ("rust\\w+|sundered|shattered|spikes|dagger|helm|spear|arrows", "rack"),
    "of Rot": ("rott\\w+|stench|odou?r|spoiled", None),
}
"""The words of a description that earn each name, and the scenery that shows it. The rarer come first."""
_MOODS = (
    *("of Echoes", "of Dust", "of Shadows", "of Silence", "of Whispers", "of Draughts", "of Moths"),
    *("of Sighs", "of Dusk", "of Gloom", "of Chills", "of Beetles", "of Footprints", "of Drips"),
    *("of Patience", "of Doubt", "of Lost Hours", "of Bad Dreams", "of Farewells", "of Pilgrims"),
)


def name_parts() -> Iterator[str]:
    yield from (f"place|{place}" for places in PLACES.values() for place in places)
    yield from (f"mark|{mark}" for mark in (*_FEATURES, *_MOODS))


def features(description: str) -> list[str]:
    return [mark for mark, (words, _) in _FEATURES.items() if re.search(rf"\b({words})\b", description, re.I)]


def props(description: str) -> list[str]:
    return list(dict.fromkeys(filter(None, (_FEATURES[mark][1] for mark in features(description)))))[:2]


def is_made_up(name: object) -> bool:
    """Whether a file's name for a room is one of these."""
    english = str(name.get(ENGLISH)) if isinstance(name, dict) else ""
    place, _, mark = english.rstrip(" 0123456789").partition(" ")
    return {f"place|{place}", f"mark|{mark}"} <= set(name_parts())


class RoomNamer:
    def __init__(self, random: Random) -> None:
        self.random, self.used = random, Counter[tuple[str, str]]()

    def name(self, kind: str, description: str) -> dict[str, str]:
        """In every language. Once all the names are taken, they come again with a number."""
        marks = [*features(description), *self.random.sample(_MOODS, len(_MOODS))]
        places = [*self.random.sample(PLACES[kind][:3], 3), *PLACES[kind][3:]]
        mark, place = pair = min(product(marks, places), key=self.used.__getitem__)
        self.used[pair] += 1
        number = f" {self.used[pair]}" if self.used[pair] > 1 else ""
        books = {each: phrasebook(CONTENT.parent, each) for each in dict.fromkeys([ENGLISH, *languages()])}
        return {
            language: f"{book.get(f'place|{place}', place)} {book.get(f'mark|{mark}', mark)}{number}"
            for language, book in books.items()
        }
