"""What validation finds. It names a place in the content, which only the reader can turn into a line."""

from dicehall.engine import Refused

Place = tuple[str | int, ...]


class Fault(Refused):
    """It stops the content from being played."""

    def __init__(self, place: Place, key: str, /, **details: object) -> None:
        super().__init__(key, **details)
        self.place = place

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.place))}: {super().__str__()}"


class Doubt(Fault):
    """Legal, but probably not what was meant."""
