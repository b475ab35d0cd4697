"""The words that every game uses to ask for a die that is rolled by hand."""

from collections.abc import Iterable

from dicehall.engine import Question
from dicehall.i18n.messages import Words


def prompt(words: Words, roll: Question, situation: str = "", *results: str, why: str = "") -> str:
    """What is happening, the die to roll, and what its faces will mean."""
    wanted = words("roll-wanted", sides=roll.sides, why=words(f"roll-{why or roll.why}"))
    return " ".join(filter(None, (situation, f"{wanted}.", *results)))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def to_reach(words: Words, roll: Question, bonus: int, need: int) -> str:
    """The sum, and the face that it comes to."""
    face = need - bonus
    sum = words("at-stake-sum", bonus=signed(bonus), need=need) if bonus else ""
    key = "any" if face <= 1 else "none" if face > roll.sides else "top" if face == roll.sides else "least"
    return f"{sum} {words(f'at-stake-face.{key}', face=face)}".strip()


def by_face(words: Words, results: Iterable[str]) -> str:
    """What each face picks, from 1 up."""
    return "; ".join(words("at-stake-picks", face=n, result=each) for n, each in enumerate(results, 1)) + "."
