"""Every hero that a player can start with (D4)."""

from collections import Counter
from functools import cache

from dicehall.games.delve.builds import Build, write_build
from dicehall.games.delve.rules.model.skills import LOOKS, starting_builds
from dicehall.i18n.messages import Words


@cache
def every_build() -> dict[str, Build]:
    """By how it is written."""
    return {
        write_build(hero_class, Counter(picks)): Build(hero_class, picks)
        for hero_class in LOOKS
        for picks in starting_builds(hero_class)
    }


def build_name(words: Words, build: Build) -> str:
    skills = [
        words("skill-level", skill=words(f"skill-{skill}"), level=level)
        for skill, level in Counter(build.picks).items()
    ]
    return words("lab-build", hero_class=words(f"class-{build.hero_class}"), skills=", ".join(skills))
