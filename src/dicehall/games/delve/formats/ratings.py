"""How hard each built-in dungeon proved in the lab. `python -m bench.difficulty --write` makes the file."""

from functools import cache

import msgspec

from dicehall.games.delve.formats.built_in import CONTENT

FILE = CONTENT / "ratings.json"


class Rating(msgspec.Struct, frozen=True):
    wins: int
    games: int
    of: str
    """The dungeon's `fingerprint` when it was rated, by which a test finds a rating that is out of date."""

    @property
    def percent(self) -> int:
        return round(100 * self.wins / self.games)


@cache
def ratings() -> dict[str, Rating]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, Rating])
