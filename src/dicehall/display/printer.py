"""How a game is laid out on paper."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from markupsafe import Markup

from dicehall.display.presenter import Presenter


class Printout(NamedTuple):
    """It needs the message `printout-NAME`, with `.about`."""

    icon: str
    formats: Sequence[str] = ()
    """The files that it can be drawn from."""
    at_table: bool = False
    """Whether it can be filled in from a seat's view."""


class Printer(ABC):
    """A game also provides `static/print.css`. Each `.leaf` starts a sheet of paper."""

    printouts: ClassVar[Mapping[str, Printout]]

    def __init__(self, presenter: Presenter) -> None:
        self.presenter, self.words, self.render = presenter, presenter.words, presenter.render

    def built_in(self, printout: str) -> Mapping[str, Any]:
        """The content that comes with the game, the usual one first. Each has a `title`."""
        return {}

    def optional_parts(self, printout: str, content: Any) -> Sequence[str]:
        """Each has the message `print-without-PART`, and a style for `#leaves[data-without~=PART]`."""
        return ()

    @abstractmethod
    def leaves(self, printout: str, content: Any, view: Any) -> Markup:
        """`view` is `None` away from a table."""
