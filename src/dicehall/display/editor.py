"""How a game's files are edited in the workshop, which does the saving, checking and undoing."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple
from zlib import crc32

from markupsafe import Markup
from typing_extensions import TypeVar

from dicehall.display.presenter import Presenter, Setup
from dicehall.engine import Refused, State
from dicehall.files.csv_writing import Value
from dicehall.files.document import Place
from dicehall.files.forms import Form
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import Operation, ValueOperation, as_map, listed, value_at
from dicehall.files.schemas import json_schema
from dicehall.i18n.messages import Words

ContentT = TypeVar("ContentT", default=Any)
OperationT = TypeVar("OperationT", bound=Operation, default=Any)

EditorView = Mapping[str, str]
"""What the browser is looking at, such as the chosen room. It may name something that is no longer there."""


class Fix(NamedTuple):
    """A button that mends a fault."""

    label: str
    operations: Sequence[Mapping[str, object]]


class Fault(NamedTuple):
    place: tuple[str | int, ...]
    line: int
    message: str
    """In the words of the forms and the map."""
    warning: bool
    written: str
    """In the words of the file's text."""
    fixes: Sequence[Fix] = ()


class Adviser:
    """Tells the problems of one draft as its screen shows them. This one knows no names and no fixes.

    A problem whose message speaks of the file's text can have another, `on-screen-KEY`.
    """

    def __init__(self, data: JsonMap, words: Words) -> None:
        self.data, self.words = data, words

    def names(self, problem: Refused, place: Place) -> Mapping[str, str]:
        """What the screen calls the ids that this problem quotes."""
        return {}

    def fixes(self, problem: Refused, place: Place) -> Sequence[Fix]:
        return ()


class RunningTable(NamedTuple):
    """One of this game's, at which the author is the GM and so may know everything."""

    id: str
    title: str
    state: State | None
    """Only for the one that the view's `table` names."""


@dataclass(frozen=True)
class EditorState(Generic[ContentT]):
    """A file as it stands, which may be faulty. It is shared, so nothing in it may be changed."""

    text: str
    data: JsonMap
    """Dicts, lists, strings and `None`, in whatever shape the author wrote them."""
    content: ContentT | None
    """What the game's reader made of it, or `None` while it has problems."""
    faults: Sequence[Fault]
    tables: Sequence[RunningTable] = ()

    def get(self, place: Place) -> Json:
        return value_at(self.data, place)

    def items(self, place: Place) -> list[Json]:
        return listed(self.get(place))

    def entries(self, place: Place) -> JsonMap:
        return as_map(self.get(place))

    def faults_in(self, place: Place) -> list[Fault]:
        return [fault for fault in self.faults if fault.place[: len(place)] == tuple(place)]

    def field_id(self, place: Place) -> str:
        """The id of the control for this place, which a fault there leads to."""
        return f"field-{crc32(json.dumps(list(place)).encode()):x}"

    def word(self, place: Place) -> str:
        return found if isinstance(found := self.get(place), str) else ""

    def is_yes(self, place: Place, default: bool = False) -> bool:
        word = self.word(place).casefold()
        return word in ("true", "yes", "on", "y", "t", "1") if word else default

    def wording(self, place: Place, language: str) -> tuple[list[str | int], str]:
        """A text and its place. Of one written in several languages, this one's, or else the first."""
        if isinstance(found := self.get(place), dict) and found:
            place = [*place, language if language in found else next(iter(found))]
        return list(place), self.word(place)


class Starter(NamedTuple):
    """Something to begin a new file from."""

    id: str
    title: str
    about: str = ""
    icon: str = "file"
    fields: Markup = Markup()
    """Labelled controls, whose values `begin` is given."""


class Editor(ABC, Generic[ContentT, OperationT]):
    """It needs the message `editor-KIND`, which names one such file, with `.new` and `.about`."""

    kind: ClassVar[str]
    """As in `dicehall/KIND/1`."""
    form: ClassVar[type[Form]]
    """The whole file's, from which its JSON Schema is made."""
    adviser: ClassVar[type[Adviser]] = Adviser
    icon: ClassVar[str] = "scroll-text"
    styles: ClassVar[Sequence[str]] = ()
    scripts: ClassVar[Sequence[str]] = ()
    """Files in the game's `static/`."""
    slow: ClassVar[bool] = False
    """Whether it has `slow_regions`."""
    slow_view: ClassVar[Sequence[str]] = ()
    """The keys of the view that they depend on."""
    uses_tables: ClassVar[bool] = False
    """Whether their draft comes with the author's `tables`."""
    sheets: ClassVar[Sequence[str]] = ()
    """What `sheet` can give as a table. An editor that has any also takes a spreadsheet dropped on it."""

    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.words, self.render = presenter, presenter.words, presenter.render

    @classmethod
    def schema(cls) -> JsonMap:
        return json_schema(cls.form, f"dicehall/{cls.kind}/1")

    @abstractmethod
    def starts(self) -> Sequence[Starter]: ...

    @abstractmethod
    def begin(self, start: str, fields: Mapping[str, str]) -> str:
        """The text of a new file. `start` is the id of one of `starts`."""

    def begin_from_picture(self, picture: str, width: int, height: int, name: str) -> str | None:
        """The text of a new file for a dropped picture. It needs the message `editor-KIND-from-picture`."""
        return None

    @abstractmethod
    def regions(self, draft: EditorState[ContentT], view: EditorView) -> dict[str, Markup]:
        """`board`, `panel`, and `tools` if wanted. Any other fills a `fields.region` in an earlier one."""

    def slow_regions(
        self, draft: EditorState[ContentT], view: EditorView, out_of_time: Callable[[], bool]
    ) -> dict[str, Markup]:
        """What takes seconds, in another process once the author pauses. Out of time, give what there is."""
        return {}

    def decode(self, sent: Mapping[str, Json]) -> OperationT:
        """An operation of this editor's own, as its page sends it."""
        raise Refused("bad-operation")

    def operate(self, data: JsonMap, operation: OperationT) -> EditorView | None:
        """Do an operation of this editor's own, by changing `data`. It may say what to look at next."""
        raise NotImplementedError

    def recall(self, data: JsonMap, content: ContentT | None, /) -> None:
        """What the reader made of these values, for an editor that would otherwise work it out again."""

    def prepare(self, data: JsonMap, operation: ValueOperation) -> None:
        """Before `set`, `append`, `remove` or `rename`: spell out any short form on the way to its `at`."""

    def sheet(self, draft: EditorState[ContentT], name: str) -> list[list[Value]]:
        """Its header, and then its rows."""
        raise NotImplementedError

    def locate(self, draft: EditorState[ContentT], place: Place) -> EditorView | None:
        """What to look at to see a fault. With `None`, its line is shown in the file's text."""
        return None

    def playtest_setup(self, usual: Setup, view: EditorView) -> Setup:
        """Who sits down for "Play it now". `usual` already has the content."""
        return usual
