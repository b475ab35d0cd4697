"""How a game strings finished tables into a campaign. It gets a seat's view, and never the state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from dicehall.display.presenter import Presenter


class Chapter(NamedTuple):
    """The next table."""

    options: dict[str, Any]
    progress: Any
    """Plain values: the campaign as it stands when that table begins, which keeps them."""


class Campaign(ABC):
    """One finished table's. A game also provides `static/campaign.css`."""

    def __init__(self, presenter: Presenter, view: Any, options: Mapping[str, Any], progress: Any) -> None:
        """`options` and `progress` are those that the table began with. A first one's progress is `None`."""
        self.presenter, self.view, self.options, self.progress = presenter, view, options, progress

    @abstractmethod
    def form(self, players: Mapping[int, str], fields: Mapping[str, list[str]]) -> Markup:
        """The story so far, and the fields of the next table. `fields` are those last sent, if any."""

    @abstractmethod
    def read(self, players: Mapping[int, str], fields: Mapping[str, list[str]]) -> Chapter:
        """What those fields ask for. `players` names each seat but the GM's. Raises `Refused`."""
