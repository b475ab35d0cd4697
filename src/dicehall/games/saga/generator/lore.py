"""The names and sentences of `content/lore`, dealt so that none comes twice before all have come once."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from string import Template
from typing import Any, NamedTuple, TypeVar

from dicehall.files.document import read_document
from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.i18n.languages import ENGLISH, languages
from dicehall.i18n.phrasebook import phrasebook

T = TypeVar("T")

Entry = Mapping[str, Any]
_Say = Callable[[Text], str]

_GAME = Path(__file__).parent.parent


@cache
def lore(name: str) -> Entry:
    return read_document((_GAME / "content/lore" / f"{name}.yaml").read_bytes()).root


def fill(text: str, **names: Text | int) -> Text:
    """A sentence with names in it is in no phrasebook, so it is put together now in every language."""
    if "$" not in text:
        return text
    return _in_each_language(
        lambda say: Template(say(text)).substitute(
            {part: name if isinstance(name, int) else say(name) for part, name in names.items()}
        )
    )


def run_on(*sentences: Text) -> Text:
    return _in_each_language(lambda say: " ".join(map(say, sentences)))


class Naming(NamedTuple):
    """How the two parts of a kind of name are keyed in a phrasebook."""

    first: str
    last: str
    joint: str = " "

    def join(self, first: str, last: str) -> Text:
        def joined(say: _Say) -> str:
            one, other = say(self.first.format(first)), say(self.last.format(last))
            return one.replace("$place", other) if "$place" in one else one + self.joint + other

        return _in_each_language(joined)


PERSON = Naming("given|{}", "family|{}")
SETTLEMENT = Naming("settled|{}", "ending|{}", joint="")
WILD = Naming("wild|{} $place", "place|{}")


def _in_each_language(compose: Callable[[_Say], str]) -> Text:
    def say(language: str, text: Text) -> str:
        if isinstance(text, dict):
            return text.get(language, text[ENGLISH])
        return phrasebook(_GAME, language).get(text) or text.rpartition("|")[2]

    return {language: compose(partial(say, language)) for language in languages()}


class Dealer:
    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.dealt: Counter[int] = Counter()
        self.names: set[str] = set()

    def deal(self, options: Sequence[T]) -> T:
        """Options are told apart by identity, which is sound because lore and almanac outlive a dealer."""
        least = min(self.dealt[id(option)] for option in options)
        option = self.chance.pick([option for option in options if self.dealt[id(option)] == least])
        self.dealt[id(option)] += 1
        return option

    def name(self, naming: Naming, firsts: Sequence[str], lasts: Sequence[str]) -> Text:
        """One that nothing else in the world has."""
        joint = naming.joint
        while True:
            first, last = self.deal(firsts), self.deal(lasts)
            stutters = first.lower() == last.lower() or (not joint and first[-1] == last[0])
            if not stutters and (name := first + joint + last) not in self.names:
                self.names.add(name)
                return naming.join(first, last)
