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
from dicehall.files.text import SIZE_LIMIT
from dicehall.i18n.messages import Words
from dicehall.lab.experiment import Experiment, altered
from dicehall.lab.study import Study, analyst
from dicehall.lab.trials import Trial
from dicehall.web.library_access import LibraryAccess, on_lines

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


async def form_context(library_access: LibraryAccess, game_manifest: Manifest) -> dict[str, object]:
    words = library_access.visit.words

    def choices() -> dict[str, object]:
        """Built-in content is read on first use."""
        found = analyst(game_manifest.id)
        return {"analyst": found, "contents": found.contents(words), "builds": found.builds(words)}

    return await asyncio.to_thread(choices) | {
        "game_manifest": game_manifest,
        "games": {id: game.words(words.language)("game") for id, game in manifests().items()},
        "library": [
            (_LIBRARY + each.id, each.title) for each in await library_access.entries(game_manifest.id)
        ],
        "bots": [
            (name, words("lab-bot-name", name=name))
            for name in dict.fromkeys((*game_manifest.bots, "random"))
        ],
        "upload": _UPLOAD,
        "nobody": _NOBODY,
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
    trial = Trial(game_manifest.id, _bots(bots), counts.seed, options | _party(party))
    if _one(fields, "compare") != "against":
        return Experiment(trial, counts.games, study.key)
    changes = {
        name: value for name, value in (await b.options()).items() if value != (a.usual | options).get(name)
    }
    if (other := _party(b.listed("party", party))) != _party(party):
        changes |= other or {"party": None}
    rivals = _bots(b.listed("bot", bots))
    return Experiment(
        trial, counts.games, study.key, altered(trial, changes, rivals if rivals != trial.bots else ())
    )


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
        settings = (*analyst(game_manifest.id).house_rules(words), *study.settings(words))
        self.usual = {each.name: "no" if each.kind == "tick" else each.usual for each in settings}

    def listed(self, name: str, otherwise: list[str] | None = None) -> list[str]:
        pairs = zip_longest(self.fields.get(self.prefix + name, []), otherwise or [], fillvalue="")
        return [own or other for own, other in pairs]

    async def options(self) -> dict[str, object]:
        options: dict[str, object] = {
            name: _one(self.fields, f"{self.prefix}set-{name}") for name in self.usual
        }
        options["content"] = await self._content(_one(self.fields, f"{self.prefix}content"))
        return {name: value for name, value in options.items() if value != ""}

    async def _content(self, chosen: str) -> object:
        if chosen.startswith(_LIBRARY):
            return (await self.library_access.content(chosen.removeprefix(_LIBRARY), self.manifest))[1]
        if chosen != _UPLOAD:
            return chosen
        if not (isinstance(upload := self.form.get(f"{self.prefix}file"), UploadFile) and upload.filename):
            raise Refused("lab-no-file")
        data = await upload.read(SIZE_LIMIT + 1)
        game, report = await self.library_access.work(len(data), read_content, data)
        if report.problems:
            raise on_lines(self.library_access.visit, report.problems)
        if game != self.manifest:
            raise Refused("other-games-file")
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
