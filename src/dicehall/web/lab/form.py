"""The form that sets up an experiment. Fields of B start with `b-`, and left empty they are as in A."""

import asyncio
from collections.abc import Mapping
from itertools import zip_longest
from typing import Annotated

from pydantic import Field
from starlette.datastructures import FormData, UploadFile

from dicehall.catalog import Manifest, manifests, read_content
from dicehall.engine import Refused
from dicehall.files.forms import Form, fill_options
from dicehall.files.text import SIZE_LIMIT, likely_language
from dicehall.i18n.messages import Words
from dicehall.lab.experiment import Experiment, altered, only_restates
from dicehall.lab.study import Analyst, Choices, Study, analyst
from dicehall.lab.trials import Trial
from dicehall.web.file_names import version_of
from dicehall.web.library_access import LibraryAccess, is_about_the_file, on_lines

_LIBRARY, _UPLOAD, _NOBODY = "library:", "upload:", "nobody"
_LONGEST = 200
_MOST_SEATS = 12


class Counts(Form):
    games: Annotated[int, Field(ge=1, le=10**7)]
    seed: Annotated[int, Field(ge=0, le=10**18)] = 0


def fields_of(form: FormData) -> dict[str, list[str]]:
    """Kept with the job, so it is cut to size."""
    return {
        name: [
            value.strip()[:_LONGEST] for value in form.getlist(name)[:_MOST_SEATS] if isinstance(value, str)
        ]
        for name in form
        if len(name) <= _LONGEST
    }


async def form_context(
    library_access: LibraryAccess, game_manifest: Manifest, filled: Mapping[str, list[str]]
) -> dict[str, object]:
    words = library_access.visit.words
    library = {_LIBRARY + each.id: each.title for each in await library_access.entries(game_manifest.id)}
    gone = []
    for chosen in (_one(filled, "content"), _one(filled, "b-content")):
        if chosen.startswith(_LIBRARY) and chosen not in library:
            try:  # It may be shared by link.
                library[chosen] = library_access.entry(
                    await library_access.record(chosen[len(_LIBRARY) :])
                ).title
            except Refused:  # It stays chosen, or the list would fall back on another unnoticed.
                library[chosen] = words("lab-file-gone")
                gone.append(chosen)
    library_access.visit.use_words_of(game_manifest)

    def choices() -> dict[str, object]:
        """Built-in content is read on first use."""
        found = analyst(game_manifest.id)
        return {
            "analyst": found,
            "contents": found.contents(words),
            "builds": found.builds(words),
            "hints": _hints(words, found, "", {}) | _hints(words, found, "b-", {}),
        }

    return await asyncio.to_thread(choices) | {
        "game_manifest": game_manifest,
        "games": {id: game.words(words.language)("game") for id, game in manifests().items()},
        "filled": filled,
        "library": list(library.items()),
        "gone": gone,
        "bots": [
            (name, words("lab-bot-name", name=name))
            for name in dict.fromkeys((*game_manifest.bots, "random"))
        ],
        "upload": _UPLOAD,
        "nobody": _NOBODY,
    }


async def form_values(
    library_access: LibraryAccess, game_manifest: Manifest, form: FormData
) -> dict[str, object]:
    """What each house rule comes to if it is left alone, and the builds on offer."""
    words, found = library_access.visit.words, analyst(game_manifest.id)
    hints: dict[str, str] = {}
    values: dict[str, Choices] = {}
    inherited: dict[str, object] = {}
    for prefix in ("", "b-"):
        side = _Side(library_access, game_manifest, found.study(None), form, prefix)
        try:
            own = await side.options()
            left_alone = inherited | {name: own[name] for name in own if name == "content"}
            hints |= await asyncio.to_thread(_hints, words, found, prefix, left_alone)
        except Refused as refusal:  # The form is still being filled in, and is judged when it is sent.
            if not (is_about_the_file(refusal) or refusal.key == "lab-no-file"):
                raise
            break
        values[f"{prefix}party"] = await asyncio.to_thread(found.builds, words, left_alone.get("content"))
        inherited = own
    return {"hints": hints, "values": values}


def _hints(words: Words, found: Analyst, prefix: str, options: Mapping[str, object]) -> dict[str, str]:
    rules = found.rules_in_force(options)
    return {
        f"{prefix}set-{rule.name}": words("lab-left-alone", value=rule.worded(words, rules[rule.name]))
        if rule.kind == "tick"
        else rules[rule.name]
        for rule in found.house_rules(words)
        if rule.name in rules
    }


def form_labels(words: Words, game_manifest: Manifest, form: FormData) -> dict[str, str]:
    found = analyst(game_manifest.id)
    study = found.study(_one(fields_of(form), "study") or None)
    settings = {each.name: each.label for each in (*found.house_rules(words), *study.settings(words))}
    return settings | {"games": words(f"lab-study-{study.key}.games"), "seed": words("lab-seed")}


async def read_form(library_access: LibraryAccess, game_manifest: Manifest, form: FormData) -> Experiment:
    """Bots go on as plain names, which can mean only the game's own."""
    fields = fields_of(form)
    study = analyst(game_manifest.id).study(_one(fields, "study") or None)
    counts = fill_options(Counts, {name: _one(fields, name) or None for name in Counts.model_fields})
    a, b = (_Side(library_access, game_manifest, study, form, prefix) for prefix in ("", "b-"))
    options, party, bots = await a.options(), a.listed("party"), a.listed("bot")
    options = {name: value for name, value in options.items() if value != a.usual.get(name)}
    trial = Trial(game_manifest.id, _bots(bots), counts.seed, options | _party(party), a.source)
    if _one(fields, "compare") != "against":
        return Experiment(trial, counts.games, study.key)
    changes = {
        name: value for name, value in (await b.options()).items() if value != (a.usual | options).get(name)
    }
    if (other := _party(b.listed("party", party))) != _party(party):
        changes |= other or {"party": None}
    rivals = _bots(b.listed("bot", bots))
    against = altered(trial, changes, rivals if rivals != trial.bots else (), b.source)
    if await asyncio.to_thread(only_restates, trial, against):
        raise Refused("lab-rules-unchanged")
    return Experiment(trial, counts.games, study.key, against)


class _Side:
    def __init__(
        self,
        library_access: LibraryAccess,
        game_manifest: Manifest,
        study: type[Study],
        form: FormData,
        prefix: str,
    ) -> None:
        self.library_access, self.manifest, self.form, self.prefix = (
            library_access,
            game_manifest,
            form,
            prefix,
        )
        self.fields, words = fields_of(form), library_access.visit.words
        self.usual = {
            each.name: "no" if each.kind == "tick" else each.usual for each in study.settings(words)
        }
        # A house rule has no usual value: the content may have its own.
        self.names = [*(each.name for each in analyst(game_manifest.id).house_rules(words)), *self.usual]
        self.source = ""

    def listed(self, name: str, otherwise: list[str] | None = None) -> list[str]:
        pairs = zip_longest(self.fields.get(self.prefix + name, []), otherwise or [], fillvalue="")
        return [own or other for own, other in pairs]

    async def options(self) -> dict[str, object]:
        options: dict[str, object] = {
            name: _one(self.fields, f"{self.prefix}set-{name}") for name in self.names
        }
        options["content"] = await self._content(_one(self.fields, f"{self.prefix}content"))
        return {name: value for name, value in options.items() if value != ""}

    async def _content(self, chosen: str) -> object:
        if chosen.startswith(_LIBRARY):
            record, content = await self.library_access.content(chosen.removeprefix(_LIBRARY), self.manifest)
            self.source = await version_of(self.library_access, record)
            return content
        if chosen != _UPLOAD:
            return chosen
        if not (isinstance(upload := self.form.get(f"{self.prefix}file"), UploadFile) and upload.filename):
            raise Refused("lab-no-file")
        data = await upload.read(SIZE_LIMIT + 1)
        language = likely_language(self.library_access.visit.words.language)
        game, report = await self.library_access.work(len(data), read_content, data, None, language)
        if report.problems:
            raise on_lines(self.library_access.visit, report.problems)
        if game != self.manifest:
            raise Refused("other-games-file")
        self.source = upload.filename[:_LONGEST]
        return report.content


def _one(fields: Mapping[str, list[str]], name: str) -> str:
    return "".join(fields.get(name, [])[:1])


def _party(builds: list[str]) -> dict[str, object]:
    party = [build for build in builds if build not in ("", _NOBODY)]
    return {"party": party} if party else {}


def _bots(names: list[str]) -> list[str]:
    """A bot against itself is one bot, whose wins say nothing."""
    named = [name for name in names if name]
    return named[:1] if len(set(named)) == 1 else named
