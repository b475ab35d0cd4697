"""D1, D4 and the skill table: what each class may pick."""

from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from typing import Final, Literal, NamedTuple

from dicehall.games.delve.rules.model.content import Check

HeroClass = Literal["brute", "rogue", "sage"]

STARTING_PICKS: Final = 3

LOOKS: Final[dict[HeroClass, tuple[str, ...]]] = {
    "brute": ("barbarian", "knight", "dwarf", "orc"),
    "rogue": ("trickster", "archer", "ninja", "bard"),
    "sage": ("warlock", "wizard", "priest", "druid"),
}

FOLLOWERS: Final[dict[HeroClass, str]] = {"brute": "soldier", "rogue": "pet", "sage": "minion"}


class Skill(NamedTuple):
    """`lives`, `charges` and `followers` are what each level brings."""

    clause: str
    hero_class: HeroClass
    levels: int = 1
    lives: int = 0
    charges: int = 0
    followers: int = 0
    helps: Check | None = None
    cursed: bool = False


SKILLS: Final[dict[str, Skill]] = {
    "endurance": Skill("D21", "brute", 3, lives=1),
    "fencing": Skill("D22", "brute", helps="combat"),
    "grace": Skill("D23", "brute", helps="agility"),
    "berserker": Skill("D24", "brute"),
    "bodyguard": Skill("D25", "brute"),
    "bloodthirst": Skill("D26", "brute", cursed=True),
    "nobility": Skill("D27", "brute", helps="charisma"),
    "leadership": Skill("D28", "brute", 3, followers=1),
    "paladin": Skill("D29", "brute", 3, charges=1),
    "lockpicking": Skill("D30", "rogue"),
    "stealth": Skill("D31", "rogue"),
    "archery": Skill("D32", "rogue"),
    "tracking": Skill("D33", "rogue"),
    "keen_eye": Skill("D34", "rogue", helps="perception"),
    "acrobatics": Skill("D35", "rogue", helps="agility"),
    "cunning": Skill("D36", "rogue", helps="charisma"),
    "pet": Skill("D37", "rogue", followers=1),
    "vampirism": Skill("D38", "rogue", cursed=True),
    "medicine": Skill("D39", "rogue", 3, charges=1),
    "healer": Skill("D40", "sage", 3, charges=1),
    "destruction": Skill("D41", "sage", 3, charges=1),
    "invisibility": Skill("D42", "sage", 3, charges=1),
    "minions": Skill("D43", "sage", 3, followers=1),
    "foresight": Skill("D44", "sage", 3, charges=2),
    "teleportation": Skill("D45", "sage", 3, charges=1),
    "hypnosis": Skill("D46", "sage", 3, charges=1),
    "soulcatcher": Skill("D47", "sage", cursed=True),
}


def open_picks(hero_class: HeroClass, known: Mapping[str, int]) -> list[str]:
    """The skills of this class that have a level left to learn."""
    return [
        name
        for name, skill in SKILLS.items()
        if skill.hero_class == hero_class and known.get(name, 0) < skill.levels
    ]


def starting_builds(hero_class: HeroClass) -> Iterator[tuple[str, ...]]:
    """D4: every way to spend the starting picks, a skill named once for each level."""
    for picks in combinations_with_replacement(open_picks(hero_class, {}), STARTING_PICKS):
        if all(picks.count(name) <= SKILLS[name].levels for name in picks):
            yield picks
