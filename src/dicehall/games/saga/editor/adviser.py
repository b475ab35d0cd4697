"""A campaign's or an almanac's problems by the names in its forms, and the buttons that mend them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from dicehall.display.editor import Adviser, Fix
from dicehall.engine import Refused
from dicehall.files.document import Place
from dicehall.games.saga.editor import quests
from dicehall.games.saga.editor.document import EditorDocument
from dicehall.games.saga.editor.land import cell_of

_QUOTING = {
    "sites": ("on-water", "cell-taken", "site-cut-off", "no-rooms", "rooms-in-the-open"),
    "rooms": ("rooms-overlap", "door-apart", "repeated-door", "room-cut-off"),
    "quests": (
        "never-offered",
        "offer-unreached",
        "no-leads",
        "no-experience",
        "endless-quest",
        "no-goal",
        "room-without-site",
    ),
    "items": ("not-ammo", "not-a-lockpick", "item-unobtainable", "takes-unheld"),
    "creatures": ("not-a-mount",),
    "spells": ("small-charge",),
    "crafts": ("beginner-teaches",),
    "encounters": ("idle-encounter",),
}
_TABLES: dict[str, tuple[str, ...]] = {
    f"book-{key}": (table, table) for table, keys in _QUOTING.items() for key in keys
}
"""For a problem, the tables that hold its `word`, its `other` and its `site`."""
_TABLES |= dict.fromkeys(("book-step-astray", "book-ends-outside"), ("quests", "sites", "sites"))
_TABLES["book-slow-ready"] = ("races", "professions")
_USUAL_EXPERIENCE = 200


class BookAdviser(Adviser):
    def names(self, problem: Refused, place: Place) -> Mapping[str, str]:
        ids = zip(_TABLES.get(problem.key, ()), ("word", "other", "site"), strict=False)
        quoted = [(table, str(problem.details[key])) for table, key in ids if key in problem.details]
        return {
            id: self._document.name([*place[:2], table, id] if table == "rooms" else [table, id])
            for table, id in quoted
        }

    def fixes(self, problem: Refused, place: Place) -> Sequence[Fix]:
        return list(self._fixes(problem, place))

    @cached_property
    def _document(self) -> EditorDocument:
        kind = "almanac" if "almanac" in str(self.data.get("format")).casefold() else "campaign"
        return EditorDocument(self.data, kind, self.words)

    def _fixes(self, problem: Refused, place: Place) -> Iterator[Fix]:
        document, word = self._document, str(problem.details.get("word"))
        match problem.key.removeprefix("book-"), place:
            case "on-water", _:
                cell = cell_of(document.get(["sites", word]))
                yield self._fix("land", {"op": "paint", "cells": [cell], "brush": "plain"})
            case "no-rooms", _:
                yield self._fix("room", {"op": "dig", "site": word, "cell": [0, 0]})
            case "rooms-in-the-open", _:
                yield self._fix("place", {"op": "set", "at": ["sites", word, "kind"], "value": "place"})
            case "room-cut-off", ("sites", str(site), *_):
                for other in document.doorless(site, word):
                    name = document.name(["sites", site, "rooms", other])
                    yield self._fix("door", {"op": "join", "site": site, "rooms": [other, word]}, name=name)
            case (("door-apart" | "repeated-door"), ("sites", str(), "doors", int(), *_)):
                if document.name(place[:4]) == " – ".join(self.names(problem, place).values()):
                    yield self._fix("no-door", {"op": "remove", "at": list(place[:4])})
            case "no-experience", _:
                paid = {"op": "set", "at": ["quests", word, "experience"], "value": _USUAL_EXPERIENCE}
                yield self._fix("experience", paid, count=_USUAL_EXPERIENCE)
            case "no-leads", _:
                lead = {"op": "add", "at": ["quests", word, "leads"], "shape": "lead", "listed": True}
                yield self._fix("lead", lead)
            case "step-astray", ("quests", str(), "leads", int(), *_):
                step, other = list(place[:4]), str(problem.details["other"])
                if quests.endings_at(document, step, other):
                    name = document.name(["sites", str(problem.details["site"])])
                    yield self._fix("fetch", {"op": "fetch", "at": step, "site": other}, name=name)
                pointed = {"op": "set", "at": [*step, "site"], "value": other}
                yield self._fix("point", pointed, name=document.name(["sites", other]))
            case "ends-outside", ("quests", str(), "leads", int(), *_):
                step, site = list(place[:4]), str(problem.details["site"])
                inward = (
                    {"op": "fetch", "site": site}
                    if document.get([*step, "until"])
                    else {"op": "aim", "value": "room"}
                )
                yield self._fix("inside", {**inward, "at": step})
            case "never-offered", _:
                yield self._fix("offer", {"op": "append", "at": ["opening"], "value": f"force {word}"})
            case "idle-encounter", _:
                yield self._fix("no-encounter", {"op": "discard", "at": ["encounters", word]})
            case "beginner-teaches", ("people", str(person), *_):
                yield self._fix("master", {"op": "set", "at": ["people", person, "crafts", word], "value": 2})
            case "small-charge", ("items", str(item), *_):
                limit = problem.details["limit"]
                charge = {"op": "set", "at": ["items", item, "charge"], "value": limit}
                yield Fix(self.words("fix-change", value=limit), [charge])
            case (("unknown-id" | "unknown-art"), _) if document.get(place) == word or place[-1:] == (word,):
                yield Fix(self.words("workshop-remove"), [{"op": "remove", "at": list(place)}])

    def _fix(self, key: str, operation: Mapping[str, object], **facts: object) -> Fix:
        return Fix(self.words(f"fix-book.{key}", **facts), [operation])
