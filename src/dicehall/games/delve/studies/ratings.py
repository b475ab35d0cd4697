"""How hard each built-in dungeon proved in the lab. `python -m bench.difficulty --write` makes the file."""

from functools import cache
from hashlib import sha256

import msgspec

from dicehall.games.delve.formats.built_in import CONTENT
from dicehall.lab.study import Study
from dicehall.lab.trials import Trial

FILE = CONTENT / "ratings.json"
GAMES = 1000

_WITNESSES = 12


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


def rated_trial(id: str) -> Trial:
    """The ready party."""
    return Trial("delve", ["normal"], 1, {"content": id})


def fingerprint(id: str) -> str:
    """Of its file, and of how its first games go, which a change to the rules or the bot upsets."""
    study = Study(rated_trial(id))
    games = [study.play("", number) for number in range(_WITNESSES)]
    text = (CONTENT / f"{id}.yaml").read_text(encoding="utf-8")
    return sha256(repr((text, [(game.ending, game.length) for game in games])).encode()).hexdigest()[:16]
