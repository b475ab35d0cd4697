"""What a person's results add up to."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import msgspec

from dicehall.tables.storage.results import Player, Result

Verdict = Literal["won", "lost", "drawn"]


@dataclass
class Feat:
    """Something that they have won at least once."""

    title: str | Mapping[str, str]
    wins: int = 0
    best: int | None = None
    """Of the wins that had no aid."""
    company: dict[str, Player] = field(default_factory=dict)


@dataclass
class Tally:
    other: Player
    games: Counter[Verdict] = field(default_factory=Counter)


class Standing(NamedTuple):
    person: str
    name: str
    first: Result
    """It gives the rank, because later tries know the way."""
    best: int
    tries: int


def verdict(result: Result, person: str, cooperative: bool) -> Verdict | None:
    """None if they held rival seats, as at one screen."""
    own = [player for player in result.players if player.person == person]
    if not cooperative:
        if len({player.seat for player in own}) > 1:
            return None
        if len({player.won for player in result.players}) == 1:
            return "drawn"
    return "won" if own[0].won else "lost"


def others(result: Result, person: str) -> dict[str, Player]:
    """Each once, under a key that is theirs from game to game."""
    own = {player.seat for player in result.players if player.person == person}
    return {p.person or f"{p.bot}:{p.name}": p for p in result.players if p.seat not in own}


def feats(results: Iterable[Result], person: str, cooperative: bool) -> list[Feat]:
    found: dict[bytes, Feat] = {}
    for result in results:
        if verdict(result, person, cooperative) == "won":
            feat = found.setdefault(msgspec.json.encode(result.title, order="sorted"), Feat(result.title))
            feat.wins += 1
            feat.company |= others(result, person)
            if not result.aid and (feat.best is None or result.points > feat.best):
                feat.best = result.points
    return list(found.values())


def tallies(results: Iterable[Result], person: str, cooperative: bool) -> list[Tally]:
    """People before bots, and then by how often they have met."""
    found: dict[str, Tally] = {}
    for result in results:
        if (outcome := verdict(result, person, cooperative)) is not None:
            for key, other in others(result, person).items():
                found.setdefault(key, Tally(other)).games[outcome] += 1
    return sorted(found.values(), key=lambda tally: (bool(tally.other.bot), -tally.games.total()))


def standings(results: Collection[Result], friends: Collection[str]) -> list[Standing]:
    """Of one week's results, which come the oldest first. A first try that had aid ranks last."""
    return sorted(
        _standings(results, friends), key=lambda s: (bool(s.first.aid), -s.first.points, s.first.ended_at)
    )


def _standings(results: Collection[Result], friends: Collection[str]) -> Iterator[Standing]:
    names = {
        p.person: p.name for result in results for p in result.players if p.person and p.person in friends
    }
    for person, name in names.items():
        own = [result for result in results if any(p.person == person for p in result.players)]
        best = max((result.points for result in own if not result.aid), default=0)
        yield Standing(person, name, own[0], best, len(own))
