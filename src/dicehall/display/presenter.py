"""How a game shows itself. A presenter gets a seat's view and moves, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from jinja2 import Environment
from markupsafe import Markup
from typing_extensions import TypeVar

from dicehall.display.gm_tools import Options, RulingForm, Tool
from dicehall.display.pictures import Cutout
from dicehall.display.render_cache import joined
from dicehall.display.templating import environment
from dicehall.engine import Event, Move, Question
from dicehall.engine.dice_notation import SheetRoll
from dicehall.engine.gm import SPEECH_LIMIT, Declared, Narrated, RollTyped
from dicehall.i18n.messages import Words

ViewT = TypeVar("ViewT", default=Any)
"""The game's own view, as in `Presenter[PigView]`. It may be left out."""

Tone = Literal["plain", "good", "bad", "quiet", "chapter", "spoken"]
FieldValue = str | bool | Sequence[tuple[str, str]]
"""A field's text, whether it is ticked, or a list's choices and their labels."""


class Throw(NamedTuple):
    """A die as it is shown: the face, what was added, and the number to reach."""

    face: int
    bonus: int = 0
    need: int | None = None
    good: bool = True
    at_most: bool = False
    """`need` is the number not to pass."""
    against: "Throw | None" = None
    """The opponent's die, in place of a number."""
    who: str = ""
    """Whose die it is, when there are two."""
    sides: int | None = 6
    """`None` draws only the number."""


@dataclass(frozen=True)
class Beat:
    """One event as a line of the story, with what the table does as it is told."""

    text: str
    clause: str | None = None
    tone: Tone = "plain"
    heading: str = ""
    aside: str = ""
    throw: Throw | None = None
    minor: bool = False
    """Its die shows in the story only, and leaves the last one on the table."""
    effects: Sequence[tuple[str, str]] = ()
    """The id of an element, and the animation that it plays."""
    show: Sequence[str] = ()
    """Regions to update now. The rest wait for the last beat, so that no result shows before its die."""
    cues: Sequence[Mapping[str, Any]] = ()
    """For the game's own script to act out."""
    notable: bool = False
    """It belongs in a recap."""
    whispered: bool = False
    """Not everyone heard it. The aside says who did, and must go wherever the text goes."""


class Summary(NamedTuple):
    """A table as the front page lists it."""

    title: str
    detail: str
    picture: str


class Recap(NamedTuple):
    """A name is listed each time that it comes up."""

    met: Sequence[str] = ()
    slain: Sequence[str] = ()


class Setup(NamedTuple):
    seats: list[str]
    options: dict[str, Any]
    invited: tuple[int, ...] = ()
    """People's seats that this browser leaves for others to take by link."""


class Presenter(ABC, Generic[ViewT]):
    """A game also provides `static/table.css`, `static/setup.css`, and the messages under `game`."""

    scripted: ClassVar[bool] = False
    """Whether it has a `static/table.js` too."""
    likely_next: ClassVar[Sequence[str]] = ()
    """CSS selectors of where the keyboard's focus goes when what had it is gone, the likeliest first."""

    def __init__(self, folder: Path, words: Words, root: str, home: str) -> None:
        self.words = words
        self.root = root
        self.home = home
        """The address under which this game's `static/`, `rules` and `new` are served."""
        self.static = f"{home}/static"
        """The address of its `static/`. The hall gives one under which browsers keep the files for good."""
        self._templates = environment(folder, words)
        self._palette: dict[str, tuple[object, Markup]] = {}

    def render(self, template: str, **context: Any) -> Markup:
        found = self._templates.get_template(template)
        return Markup(found.render(root=self.root, home=self.home, static=self.static, **context))

    def told(self, beat: Beat) -> tuple[Markup, Markup | None]:
        """Its line of the story, and its die if that is thrown on the table."""
        said = beat.text, beat.clause, beat.tone, beat.heading, beat.aside, beat.throw, beat.minor
        return _told(self._templates, self.root, self.home, self.static, *said)

    @property
    @abstractmethod
    def cover(self) -> str:
        """The address of the game's picture."""

    def seat_name(self, seat: int) -> str:
        return self.words("seat-name", number=seat + 1)

    @abstractmethod
    def summary(self, view: ViewT) -> Summary: ...

    @abstractmethod
    def label(self, view: ViewT, move: Move) -> str: ...

    @abstractmethod
    def beat(self, view: ViewT, event: Event) -> Beat:
        """`view` may be from any time after the event."""

    def line(self, view: ViewT, event: Event) -> Beat:
        """Any event's beat: the game's own, or one that all games share."""
        words = self.words
        if isinstance(event, RollTyped):
            name = self._name_then(view, event.seat, event.characters)
            return Beat(words("told-typed", name=name, sides=event.sides, face=event.face), tone="quiet")
        if not isinstance(event, Narrated | Declared):
            return self.beat(view, event)
        return self._spoken(view, event)

    def _spoken(self, view: ViewT, event: Narrated | Declared) -> Beat:
        def name(seat: int) -> str:
            return self._name_then(view, seat, None if event.characters is None else event.characters[seat])

        words, text = self.words, event.text
        if isinstance(event, Declared):
            text = words("told-declared", name=name(event.seat), text=text)
        elif event.speaker:
            text = words("told-spoken", speaker=event.speaker, text=text)
        hearers = words.listed(map(name, event.to or ()))
        aside = words("told-only", names=hearers) if hearers else ""
        return Beat(
            text,
            tone="spoken",
            aside=aside,
            cues=[{"spoken": f"{text}\n{aside}".strip(), "stays": isinstance(event, Narrated)}],
            notable=isinstance(event, Narrated),
            whispered=bool(hearers),
        )

    def _name_then(self, view: ViewT, seat: int, characters: Sequence[str] | None) -> str:
        if characters is None:
            return self.player_name(view, seat)
        names = self.words.listed(map(self.character_name, characters))
        return names or self.name_without_characters(view, seat)

    def character_name(self, name: str) -> str:
        return self.words.text(name)

    def local_options(self) -> dict[str, object]:
        """The options that a new table takes from the language of whoever opens it."""
        return {}

    def player_name(self, view: ViewT, seat: int) -> str:
        """For a line that did not record the seat's characters. It must not name one who came later."""
        return self.seat_name(seat)

    def name_without_characters(self, view: ViewT, seat: int) -> str:
        """For a line from a time when the seat had none."""
        return self.player_name(view, seat)

    def stake(self, view: ViewT, roll: Question) -> str:
        """What someone who must roll by hand is asked: which die, and what hangs on it."""
        return self.words("roll-wanted", sides=roll.sides, why=self.words(f"roll-{roll.why}"))

    def in_words(self, view: ViewT) -> Iterable[tuple[str, Sequence[str]]]:
        """The board or map for someone who cannot see it: headings, each with its sentences."""
        return ()

    def cutouts(self, view: ViewT) -> Iterable[Cutout]:
        """What this viewer has uncovered of a picture that they may not see whole."""
        return ()

    def sheet_roll(self, view: ViewT, subject: str) -> SheetRoll | None:
        """What an element with `data-sheet-roll="SUBJECT"` rolls, if this seat may."""
        return None

    def recap(self, view: ViewT, events: Sequence[Event]) -> Recap:
        """The names in these events, all of which this viewer saw."""
        return Recap()

    def book(self, view: ViewT) -> Markup:
        """All that is written, for the GM to read."""
        return Markup()

    def card(self, view: ViewT, subject: str) -> Markup | None:
        """The GM's forms for the thing whose element has `data-gm="SUBJECT"`, unless it is gone."""
        return None

    def options(self, view: ViewT, source: str) -> Options | None:
        """For the GM, all of a list that the palette has only a `Shortlist` of."""
        return None

    def gm_regions(
        self,
        table: str,
        tools: Sequence[Tool],
        question: RulingForm | None,
        rulings: Mapping[str, bool],
        players: Sequence[tuple[int, str]],
        switches: Sequence[tuple[Mapping[str, Any], str, bool]] = (),
    ) -> dict[str, Markup]:
        """`rulings` says which kinds are automatic. A switch is a command, its label and its state."""
        bar = self.render(
            "gm_bar.html",
            tools=tools,
            kinds=list(rulings),
            automatic=[kind for kind, handed in rulings.items() if handed],
            players=players,
            switches=switches,
            table=table,
            tables=table.rpartition("/")[0],
        )
        entries = [(tool.key, tool.icon, tool.opens, tool.search) for tool in tools]
        head = self._palette_part("", "palette.html", entries=entries)
        forms = (self._palette_part(tool.key, "gm_form.html", tool=tool) for tool in tools if not tool.opens)
        palette = joined([head, *forms, Markup("</section>")])
        return {"gm-bar": bar, "palette": palette, "ruling": self.render("ruling.html", question=question)}

    def _palette_part(self, part: str, template: str, **context: object) -> Markup:
        """The palette is long, and few of its parts change at once."""
        last = self._palette.get(part)  # Read once, because another table may be drawn in another thread.
        if last is None or last[0] != context:
            last = self._palette[part] = context, self.render(template, **context)
        return last[1]

    def player_regions(self, seat: int) -> dict[str, Markup]:
        """For a player at a table with a GM."""
        return {"gm-bar": self.render("player_bar.html", seat=seat, limit=SPEECH_LIMIT)}

    def journal(self, view: ViewT, history: Iterable[Event]) -> str | None:
        """All that this seat has seen, as Markdown, if the game keeps a journal."""
        return None

    @abstractmethod
    def regions(self, view: ViewT, moves: Sequence[Move], table: str) -> dict[str, Markup]:
        """The parts of the table, whose address is given. An element with `data-move` plays that move."""

    @abstractmethod
    def setup_form(self, previous: ViewT | None) -> Markup:
        """The fields of a new table, which may carry on from the view of a finished one."""

    def setup_values(self, content: Any, fields: Mapping[str, list[str]]) -> Mapping[str, FieldValue]:
        """What the fields under `data-follows` hold for this file's content, if any, and the other fields."""
        return {}

    @abstractmethod
    def read_setup(self, fields: Mapping[str, list[str]]) -> Setup:
        """What those fields ask for. A file sent as `content` is read by the hall."""


@lru_cache(4096, typed=True)
def _told(jinja: Environment, root: str, home: str, static: str, *said: Any) -> tuple[Markup, Markup | None]:
    """Every seat is told much the same. As in a `RenderCache`, a drawing is made from the arguments alone."""
    beat = Beat(*said)

    def drawn(template: str) -> Markup:
        return Markup(jinja.get_template(template).render(root=root, home=home, static=static, beat=beat))

    return drawn("line.html"), drawn("throw.html") if beat.throw is not None and not beat.minor else None
