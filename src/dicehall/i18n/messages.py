"""Every sentence that a person reads comes from a Fluent file, through here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, TypeVar

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.syntax.ast import Resource

from dicehall.engine import Refused
from dicehall.files.problems import Faulty
from dicehall.i18n.collation import sort_key
from dicehall.i18n.languages import ENGLISH, for_terminal
from dicehall.i18n.nouns import Nouns
from dicehall.i18n.phrasebook import phrasebook

__all__ = ["ENGLISH", "Words", "words_for"]

# Fluent's own limit of 1,000 guards against hostile messages. Ours are our own, and authors' text is longer.
resolver.MAX_PART_LENGTH = 10**6

T = TypeVar("T")

_KEPT = 16_384
_LONGEST_KEPT = 200
"""Letters in a fact. A longer one may be a visitor's, and is unlikely to come again."""


class Words:
    """The hall's messages in one language, and those of one game. All of it is plain text, never HTML."""

    def __init__(self, language: str, folders: Sequence[Path]) -> None:
        self.language = language
        self._folders = folders
        self._phrases = phrasebook(folders[-1], language)
        self._bundle = _bundle(language, folders, self.text, self._label)
        self._attributes: dict[str, dict[str, str]] = {}
        # Fluent is slow, and a page says much the same after every move. Typed, because True == 1.
        self._remembered = lru_cache(_KEPT, typed=True)(self._format)

    def __call__(self, key: str, /, **facts: Any) -> str:
        """The message `key`, or its attribute if that is written `key.attribute`."""
        for fact in facts.values():
            if not (len(fact) <= _LONGEST_KEPT if isinstance(fact, str) else isinstance(fact, int)):
                return self._format(key, **facts)
        return self._remembered(key, **facts)

    def _format(self, key: str, /, **facts: Any) -> str:
        name, _, attribute = key.partition(".")
        if self.language != ENGLISH and not self._bundle.has_message(name):
            # Someone else's game may lack this language, and a new language starts with gaps.
            return words_for(ENGLISH, *self._folders[1:])._format(key, **facts)
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None, key
        text, errors = self._bundle.format_pattern(pattern, {k: _plain(v) for k, v in facts.items()})
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        return str(text)

    def has(self, name: str) -> bool:
        return self._bundle.has_message(name)

    def attributes(self, name: str) -> Mapping[str, str]:
        """Those attributes of a message that need no facts, such as a form's labels. It may have none."""
        if name not in self._attributes:
            patterns = self._bundle.get_message(name).attributes if self.has(name) else {}
            told = {key: self._bundle.format_pattern(pattern) for key, pattern in patterns.items()}
            self._attributes[name] = {key: str(text) for key, (text, errors) in told.items() if not errors}
        return self._attributes[name]

    def _label(self, id: str, *, of: str) -> str:
        return self(f"{of}-{id}")

    def text(self, written: str | Mapping[str, str] | None) -> str:
        """An author's words in this language, or else in English, or else in any."""
        if written is None or isinstance(written, str):
            return self._phrases.get(written, written) if written else ""
        return written.get(self.language) or self.text(written.get(ENGLISH)) or next(iter(written.values()))

    def listed(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        return _listed(tuple(items), style, "en_GB" if self.language == ENGLISH else self.language)

    def alphabetical(self, options: Iterable[tuple[T, str]]) -> list[tuple[T, str]]:
        """Pairs of a value and its name, in the order of this language's alphabet."""
        return sorted(options, key=lambda option: sort_key(self.language, option[1]))

    def explain(self, refusal: Refused) -> list[str]:
        """Why something was refused, with what to write instead: a sentence for each problem."""
        if isinstance(refusal, Faulty):
            return [sentence for problem in refusal.problems for sentence in self.explain(problem)]
        details: dict[str, Any] = refusal.details
        problem = self(refusal.key, **details)
        if "label" in details:
            problem = problem.replace(f"`{details['field']}`", self("label", label=details["label"]), 1)
        if "guess" in details:
            return [self("with-guess", problem=problem, guess=details["guess"])]
        if "choices" in details:
            return [self("with-choices", problem=problem, choices=", ".join(details["choices"]))]
        return [problem]


def _bundle(
    language: str, folders: Sequence[Path], phrase: Callable[[str], str], label: Callable[..., str]
) -> FluentBundle:
    homes = [folder / "locales" / language for folder in folders]
    nouns = Nouns(home / "nouns.tsv" for home in homes)
    functions: dict[str, Any] = {"FORM": nouns.form, "GENDER": nouns.gender, "PHRASE": phrase, "LABEL": label}
    bundle = FluentBundle([language], functions, use_isolating=False)
    for home in homes:
        for path in sorted(home.glob("*.ftl")):
            bundle.add_resource(_resource(path))
    return bundle


@cache
def _resource(path: Path) -> Resource:
    """The hall's own messages are in every game's bundle, and parsing is slow."""
    return FluentResource(path.read_text(encoding="utf-8"))


_listed = lru_cache(1024)(format_list)


def _plain(fact: object) -> str | int | float:
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    return fact if isinstance(fact, int | float) else str(fact)


def words_for(language: str | None = None, game: Path | None = None) -> Words:
    """With no language given, that of whoever ran the command."""
    return _words(language or for_terminal(), game)


@cache
def _words(language: str, game: Path | None) -> Words:
    return Words(language, [Path(__file__).parent, *([game] if game else [])])
