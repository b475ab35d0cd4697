"""The installed games, found through the `dicehall.games` entry point."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from dicehall.bots import Bot
from dicehall.display.static_files import StaticFolders
from dicehall.engine import Game, Refused
from dicehall.files.problems import Problem, Report, hint
from dicehall.files.text import decode, likely_language, read_bytes

if TYPE_CHECKING:
    from dicehall.bots.review import Judge
    from dicehall.display.campaign import Campaign
    from dicehall.display.continuity import Continuity
    from dicehall.display.editor import Editor
    from dicehall.display.oracle import Oracle
    from dicehall.display.presenter import Presenter
    from dicehall.display.scores import Score
    from dicehall.i18n.messages import Words

_EVERY_GAMES_BOTS = {"random": "dicehall.bots:RandomBot"}


@dataclass(frozen=True)
class Manifest:
    """A game's parts, each written `module:name` and imported only when it is needed."""

    id: str
    folder: Path
    """Holds `locales/`, `rulebook/`, `static/` and `templates/`."""
    rules: str
    presenter: str
    bots: Mapping[str, str] = field(default_factory=dict)
    formats: Mapping[str, str] = field(default_factory=dict)
    """The reader for each value of a file's `format:`."""
    character_formats: Mapping[str, str] = field(default_factory=dict)
    """The same for its characters' files, which are brought to a table and are never its content."""
    commands: Mapping[str, str] = field(default_factory=dict)
    """Typer functions, by the words that follow `dicehall`, such as `odds fight`."""
    oracle: str | None = None
    """Tells a seat its chances."""
    analyst: str | None = None
    """Adds the game's own studies to the lab."""
    observer: str | None = None
    """Puts views and moves as numbers, for other people's learning bots."""
    editors: Mapping[str, str] = field(default_factory=dict)
    """The workshop's editor for each format."""
    importers: Sequence[str] = ()
    """Readers of other tools' files."""
    printer: str | None = None
    """Lays out pages to print and play."""
    continuity: str | None = None
    """Takes its characters on to other tables."""
    comparison: str | None = None
    """Updates a running table from a file in its first editor's format, and saves the GM's changes back."""
    campaign: str | None = None
    """Strings its finished tables into one story."""
    scorer: str | None = None
    """Gives the `Score` of a finished game's view. Without one, the game has no records."""
    weekly: str | None = None
    """Gives the options of the week's challenge, from a seed."""
    judge: str | None = None
    """Weighs the choices of a finished game. It needs an oracle too."""
    guide: str | None = None
    """Teaches the game by playing its first few minutes."""
    phrases: str | None = None
    """Lists all the English in its built-in content, which its phrasebooks translate."""
    quick_seats: Sequence[str] | None = None
    """Who sits down for "Play now", if not a person in each of the default seats."""
    quick_options: Mapping[str, Any] = field(default_factory=dict)
    """For every table that is opened from the front page."""
    friend_seats: Sequence[Sequence[str]] = ()
    """The tables that "Play with friends" offers, if not a person in each of the default seats."""
    gm_seats: Sequence[Sequence[str]] = ()
    """Those of "Run it as game master". In both, the host has the first seat, and friends each `human`."""

    def seats_by_friends(self, as_gm: bool) -> dict[int, Sequence[str]]:
        """The tables on offer, by how many friends each has room for."""
        offered = self.gm_seats if as_gm else self.friend_seats or [["human"] * self.game.default_seats]
        return {friends: seats for seats in offered if (friends := seats[1:].count("human"))}

    @cached_property
    def game(self) -> Game:
        game: Game = resolve_name(self.rules)()
        return game

    def bot(self, name: str) -> type[Bot]:
        bots = {**_EVERY_GAMES_BOTS, **self.bots}
        if name not in bots:
            raise Refused("unknown-bot", word=name, **hint(name, bots))
        bot: type[Bot] = resolve_name(bots[name])
        return bot

    def words(self, language: str | None = None) -> Words:
        from dicehall.i18n.messages import words_for

        return words_for(language, self.folder)

    def present(self, language: str | None = None, root: str = "") -> Presenter:
        presenter: Presenter = resolve_name(self.presenter)(
            self.folder, self.words(language), root, home=f"{root}/games/{self.id}"
        )
        presenter.static = f"{static_folders().prefix(root)}/games/{self.id}/static"
        return presenter

    def consult(self, language: str | None = None) -> Oracle:
        if self.oracle is None:
            raise Refused("no-such-page")
        oracle: Oracle = resolve_name(self.oracle)(self.words(language))
        return oracle

    def continuing(self, presenter: Presenter) -> Continuity:
        if self.continuity is None:
            raise Refused("no-such-page")
        continuity: Continuity = resolve_name(self.continuity)(presenter)
        return continuity

    def campaign_of(
        self, presenter: Presenter, view: Any, options: Mapping[str, Any], progress: Any
    ) -> Campaign:
        campaign: Campaign = _part(self.campaign)(presenter, view, options, progress)
        return campaign

    def score(self, view: Any) -> Score | None:
        return None if self.scorer is None else resolve_name(self.scorer)(view)

    def weekly_options(self, seed: int) -> dict[str, Any]:
        return dict(_part(self.weekly)(seed))

    def judging(self) -> Judge:
        judge: Judge = _part(self.judge)()
        return judge


def _part(path: str | None) -> Any:
    if path is None:
        raise Refused("no-such-page")
    return resolve_name(path)


@cache
def manifests() -> dict[str, Manifest]:
    return {entry.name: entry.load() for entry in entry_points(group="dicehall.games")}


@cache
def static_folders() -> StaticFolders:
    games = {f"/games/{game.id}/static": game.folder / "static" for game in manifests().values()}
    return StaticFolders({"/static": Path(__file__).parent / "web" / "static", **games})


def manifest(game: str) -> Manifest:
    if game not in manifests():
        raise Refused("unknown-game", word=game, **hint(game, manifests()))
    return manifests()[game]


def editor_of(kind: str) -> type[Editor]:
    """By the middle word of its format."""
    paths = {name.split("/")[1]: path for game in manifests().values() for name, path in game.editors.items()}
    if kind not in paths:
        raise Refused("unknown-format", word=kind, **hint(kind, paths))
    editor: type[Editor] = resolve_name(paths[kind])
    return editor


def load(game: str) -> Game:
    """The rules of the game with this id. Start one with `.new(dice)`."""
    return manifest(game).game


def read_file(
    path: Path, only: Manifest | None = None, *, characters: bool = False
) -> tuple[Manifest | None, Report]:
    """For a command, whose user's language says which code page to expect."""
    from dicehall.files.bundles import is_bundle, text_in
    from dicehall.i18n.languages import for_terminal

    try:
        data = text_in(path) if path.suffix.lower() == ".zip" and is_bundle(path) else read_bytes(path)
        return read_content(data, only, likely_language(for_terminal()), characters)
    except Problem as problem:
        return None, Report(problems=[problem])


def read_content(
    data: bytes, only: Manifest | None = None, language: str | None = None, characters: bool = False
) -> tuple[Manifest | None, Report]:
    """Read a person's file with whichever game's reader its `format:` names.

    A character's is refused, unless `characters` allows it.
    """
    from dicehall.files.document import read_document

    try:
        document = read_document(decode(data, language).encode())
    except Problem as problem:
        return None, Report(problems=[problem])
    readers = {name: (game, path) for game in manifests().values() for name, path in game.formats.items()}
    written, line = document.format()
    sheets = {
        name: (game, path) for game in manifests().values() for name, path in game.character_formats.items()
    }
    if characters:
        readers |= sheets
    elif written in sheets:
        return None, Report(problems=[Problem(0, "character-is-no-content")])
    advice = hint(written, readers)
    # With only a slip in the format line, the rest of the file can still be checked.
    name = written if written in readers else str(advice.get("guess"))
    fault = Problem(line, "unknown-format" if written else "no-format", word=written, **advice)
    if name not in readers:
        return None, Report(problems=[fault])
    game, path = readers[name]
    if only not in (None, game):
        return None, Report(problems=[Problem(line, "other-games-file")])
    report: Report = resolve_name(path)(document)
    if name != written:
        report = Report(problems=[fault, *report.problems], warnings=report.warnings)
    return game, report
