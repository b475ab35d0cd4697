"""A hero's class and picks, written `brute:endurance=2,fencing`."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from dicehall.engine import Refused
from dicehall.files.forms import fold, pick
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS, HeroClass, open_picks


class Build(NamedTuple):
    hero_class: HeroClass
    picks: tuple[str, ...]
    """A skill is named once for each level."""

    @staticmethod
    def parse(text: object) -> "Build":
        if not isinstance(text, str) or ":" not in text:
            raise Refused("bad-build", word=str(text))
        written, _, skills = text.partition(":")
        hero_class = pick(written, LOOKS, "unknown-class")
        levels: Counter[str] = Counter()
        for part in filter(str.strip, skills.split(",")):
            name, equals, level = (word.strip() for word in part.partition("="))
            if (other := SKILLS.get(fold(name))) and other.hero_class != hero_class:
                raise Refused(
                    "skill-of-another-class", word=name, owner=other.hero_class, hero_class=hero_class
                )
            name = pick(name, open_picks(hero_class, {}), "unknown-skill")
            if equals and level not in ("1", "2", "3"):
                raise Refused("skill-levels", word=name, limit=SKILLS[name].levels)
            levels[name] += int(level or 1)
            if levels[name] > SKILLS[name].levels:
                raise Refused("skill-levels", word=name, limit=SKILLS[name].levels)
        return Build(hero_class, tuple(levels.elements()))


def write_build(hero_class: str, skills: Mapping[str, int]) -> str:
    return f"{hero_class}:" + ",".join(name if n == 1 else f"{name}={n}" for name, n in skills.items() if n)
