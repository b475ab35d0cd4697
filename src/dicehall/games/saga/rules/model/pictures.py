"""Handouts, and the picture of a land. A picture is an id, as in `engine/pictures.py`."""

from msgspec import Struct

from dicehall.games.saga.rules.model.almanac import Text


class Handout(Struct, frozen=True):
    title: Text
    text: Text = ""
    picture: str | None = None


class Given(Struct, frozen=True):
    """A handout as it was then, and who has it."""

    handout: Handout
    to: tuple[int, ...] | None = None
    """The seats, if not everyone."""
    screen: bool = False
    """It was put on the shared screen, which any spectator sees."""
    earlier: bool = False
    """It came along from another campaign, so it is no news."""

    def reaches(self, seat: int | None) -> bool:
        return self.to is None or (self.screen if seat is None else seat in self.to)


class LandMap(Struct, frozen=True):
    """It is stretched over the whole land, but for its margins, which are in per cent."""

    picture: str
    left: float = 0.0
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0

    @property
    def margins(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom


MARGIN_LIMIT = 45


class SeenMap(Struct, frozen=True):
    """A party may have the cells that it has charted."""

    stem: str
    margins: tuple[float, float, float, float]
    outdated: tuple[tuple[int, int], ...]
    """The cells that it has seen to be no longer what was drawn."""


class SeenPictures(Struct, frozen=True):
    picture: str | None = None
    """Of the room or the site where the party stands."""
    land: SeenMap | None = None
    handouts: tuple[Given, ...] = ()
    """Only the GM is told who else has each."""
    on_screen: Handout | None = None
