"""What someone who rolls by hand is told."""

from collections.abc import Iterator

from dicehall.display.stakes import by_face, prompt, signed, to_reach
from dicehall.engine import Question
from dicehall.games.saga.rules.events import Named
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES
from dicehall.games.saga.rules.stakes import About, Danger, Stake
from dicehall.games.saga.rules.travel.locks import BOTCHED
from dicehall.games.saga.table.names import Names


def stake(names: Names, roll: Question) -> str:
    words = names.words
    if not isinstance(roll, Stake):
        return prompt(words, roll)
    why = roll.about.attribute if isinstance(roll.about, Danger) else roll.why
    return prompt(words, roll, _situation(names, roll), *_results(names, roll), why=why)


def _situation(names: Names, roll: Stake) -> str:
    words, who, about = (
        names.words,
        _hero(names, roll.who),
        roll.about,
    )
    if isinstance(about, Danger):
        key = "rescue" if about.hanging else "trap" if about.name else "check"
        return words(
            f"at-stake-{key}", who=who, trap=names.text(about.name), hanging=_hero(names, about.hanging)
        )
    if roll.why == "affliction":
        return words("at-stake-affliction", who=who, effect=about)
    key = "attribute" if roll.why in ATTRIBUTES else roll.why
    return words(f"at-stake-{key}", who=who, other=_name(names, about), need=roll.need or 0)


def _results(names: Names, roll: Stake) -> Iterator[str]:
    words = names.words
    if roll.why == "curse":
        yield by_face(words, (words(f"attribute-{each}") for each in roll.options))
    elif roll.options:
        yield by_face(words, map(names.text, roll.options))
    elif roll.need is None:
        yield words("at-stake-bonus", bonus=signed(roll.bonus))
    else:
        yield to_reach(words, roll, roll.bonus, roll.need)
    if roll.why in ("forcing", "picking") and (worst := min(BOTCHED - roll.bonus, roll.sides)) >= 1:
        yield words(f"at-stake-{roll.why}.botched", face=worst)


def _name(names: Names, name: About) -> str:
    """Foes have their numbers, unless the GM may be looking at another party's fight."""
    assert not isinstance(name, Danger)
    if not isinstance(name, Named):
        return names.text(name)
    behind = names.view.behind
    return names.named(name) if behind and behind.parties[1:] else names.who(name.who)


def _hero(names: Names, name: About) -> str:
    """A character's name is not translated."""
    return name if isinstance(name, str) else _name(names, name)
