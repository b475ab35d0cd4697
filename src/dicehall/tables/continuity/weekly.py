"""The challenge of the week. Weeks are ISO weeks in UTC, so every hall changes over at the same moment."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple, Self

from msgspec import Struct

from dicehall.catalog import manifest
from dicehall.engine import Dice


class Week(NamedTuple):
    begins: datetime

    @classmethod
    def of(cls, moment: datetime) -> Self:
        year, week, _ = moment.astimezone(UTC).isocalendar()
        return cls(datetime.fromisocalendar(year, week, 1).replace(tzinfo=UTC))

    @classmethod
    def now(cls) -> Self:
        return cls.of(datetime.now(UTC))

    @property
    def id(self) -> str:
        year, week, _ = self.begins.isocalendar()
        return f"{year}-W{week:02}"

    @property
    def previous(self) -> "Week":
        return Week(self.begins - timedelta(weeks=1))

    def hours_left(self) -> int:
        return -((datetime.now(UTC) - self.begins - timedelta(weeks=1)) // timedelta(hours=1))

    def options(self, game: str) -> dict[str, Any]:
        """Its seed makes the content alone. The table has none, so nobody can foresee its dice."""
        return manifest(game).weekly_options(
            int.from_bytes(sha256(f"{game} {self.id}".encode()).digest()[:7])
        )


@lru_cache(8)
def preview(game: str, week: Week) -> Struct:
    """What a spectator sees as it begins."""
    return manifest(game).game.new(Dice(0), **week.options(game)).view(None)
