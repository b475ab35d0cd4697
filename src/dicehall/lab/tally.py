"""What came of many games. It is all counts, so the order in which they are added changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

Note = tuple[str | float, ...]

LENGTH = "length"
UNFINISHED = "unfinished"


@dataclass
class Played:
    """One game."""

    ending: str
    length: int
    winners: Iterable[int] = ()
    """By the bot's place in `Trial.bots`. A party is 0."""
    drawn: bool = False
    extras: dict[str, float] = field(default_factory=dict)
    """More numbers to average, and to compare between A and B. One that is left out is 0."""
    notes: list[Note] = field(default_factory=list)
    """Anything else to count."""

    def measures(self) -> dict[str, float]:
        won = {f"win:{place}": 1 for place in self.winners}
        return {LENGTH: self.length, f"ending:{self.ending}": 1, "draw": self.drawn, **won, **self.extras}


@dataclass
class Samples:
    """How often each measure took each value."""

    games: int = 0
    _counts: defaultdict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))

    def count(self, measures: dict[str, float]) -> None:
        self.games += 1
        for name, value in measures.items():
            if value:
                self._counts[name][float(value)] += 1

    def add(self, other: "Samples") -> None:
        self.games += other.games
        for name, counts in other._counts.items():
            self._counts[name].update(counts)

    def names(self, prefix: str) -> list[str]:
        return sorted(name.removeprefix(prefix) for name in self._counts if name.startswith(prefix))

    def values(self, name: str) -> dict[float, int]:
        """From the least to the greatest."""
        counts = self._counts.get(name, Counter())
        return {value: n for value, n in sorted({**counts, 0.0: self.games - counts.total()}.items()) if n}

    def hits(self, name: str) -> int:
        """The games in which it was not 0."""
        return self._counts.get(name, Counter()).total()


@dataclass
class Tally(Samples):
    notes: Counter[Note] = field(default_factory=Counter)

    @staticmethod
    def of(tallies: Iterable["Tally"]) -> "Tally":
        total = Tally()
        for tally in tallies:
            total.add(tally)
        return total

    def record(self, played: Played) -> None:
        self.count(played.measures())
        self.notes.update(played.notes)

    def add(self, other: Samples) -> None:
        super().add(other)
        if isinstance(other, Tally):
            self.notes.update(other.notes)

    @property
    def finished(self) -> int:
        return self.games - self.hits(f"ending:{UNFINISHED}")

    @property
    def draws(self) -> int:
        return self.hits("draw")

    @property
    def wins(self) -> Counter[int]:
        """By the bot's place in `Trial.bots`. A party's wins are all under 0."""
        return Counter({int(place): self.hits(f"win:{place}") for place in self.names("win:")})
