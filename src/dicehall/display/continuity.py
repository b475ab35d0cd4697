"""How a game lets its characters outlive a table: going on together, or alone in a file."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from markupsafe import Markup
from typing_extensions import TypeVar

from dicehall.display.presenter import Presenter
from dicehall.engine.admission import Admission

StateT = TypeVar("StateT", default=Any)


class Introduction(NamedTuple):
    """A character, for whoever decides whether to let them in."""

    headline: str
    details: Sequence[str]


class Continuity(ABC, Generic[StateT]):
    """Unlike a presenter it is given the state, so what it shows must be what its reader may know."""

    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.words = presenter, presenter.words

    @abstractmethod
    def form(self, state: StateT) -> Markup:
        """The fields that say where the party goes, for the GM or the host."""

    @abstractmethod
    def options(
        self, state: StateT, earlier: Mapping[str, Any], fields: Mapping[str, list[str]]
    ) -> dict[str, Any]:
        """Those of the next table, which has the same seats. `earlier` are this one's."""

    @abstractmethod
    def character_file(self, state: StateT, seat: int, number: int) -> str:
        """That one of `state.characters(seat)`, in one of the manifest's `character_formats`."""

    @abstractmethod
    def sheet_form(self, state: StateT) -> Markup:
        """The fields in which a player types a character in from paper."""

    @abstractmethod
    def typed_file(self, state: StateT, fields: Mapping[str, list[str]]) -> str:
        """That character, as `character_file` would write them."""

    @abstractmethod
    def introduce(self, state: StateT, content: object) -> Introduction:
        """`content` was read from one of this game's files. Raises `Refused` unless it is a character."""

    @abstractmethod
    def admission(self, state: StateT, seat: int, content: object) -> Admission:
        """The command that makes them this seat's."""
