"""The games by which a built-in dungeon is rated."""

from hashlib import sha256

from dicehall.games.delve.formats.built_in import CONTENT
from dicehall.lab.study import Study
from dicehall.lab.trials import Trial

GAMES = 1000

_WITNESSES = 12


def rated_trial(id: str) -> Trial:
    """The ready party."""
    return Trial("delve", ["normal"], 1, {"content": id})


def fingerprint(id: str) -> str:
    """Of its file, and of how its first games go, which a change to the rules or the bot upsets."""
    study = Study(rated_trial(id))
    games = [study.play("", number) for number in range(_WITNESSES)]
    text = (CONTENT / f"{id}.yaml").read_text(encoding="utf-8")
    return sha256(repr((text, [(game.ending, game.length) for game in games])).encode()).hexdigest()[:16]
