"""Someone's numbers as they are typed on a command line: `life=20 attack=9`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from dicehall.engine import Refused
from dicehall.files.forms import pick


class Number(NamedTuple):
    least: int
    most: int
    usual: int | None = None
    """With none, it must be given."""


def read_numbers(written: str, known: Mapping[str, Number]) -> dict[str, int]:
    """They may be parted by commas too, and `defense` is as good as `defence`."""
    given: dict[str, int] = {}
    for word in re.sub(r"\s*=\s*", "=", written).replace(",", " ").split():
        name, _, value = word.partition("=")
        name = pick(name.casefold().replace("defense", "defence"), known, "odds-unknown-number")
        least, most, _ = known[name]
        if name in given:
            raise Refused("odds-given-twice", word=name)
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", value) or not least <= int(value) <= most:
            raise Refused("odds-bad-number", word=word, name=name, least=str(least), most=str(most))
        given[name] = int(value)
    if missing := [name for name, number in known.items() if number.usual is None and name not in given]:
        raise Refused("odds-missing-number", word=written, name=missing[0])
    return {name: number.usual for name, number in known.items() if number.usual is not None} | given
