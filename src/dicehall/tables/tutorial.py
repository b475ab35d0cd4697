"""Following a guide at a table.

The place in a guide is found from the state alone. So nothing more is stored, a takeback needs no care, and
a table that leaves the path, or that a rules fix has moved, simply goes on with real dice.
"""

from collections.abc import Mapping
from functools import cache
from pkgutil import resolve_name
from typing import NamedTuple

from dicehall.catalog import manifest
from dicehall.display.tutorial import Guide, Step
from dicehall.engine import Dice, Question, Refused, ScriptedDice, SeededDice

GUIDED = "guided"
"""The option that marks such a table's setup."""


class GuideDice(ScriptedDice):
    def __init__(self, step: Step, seed: int) -> None:
        super().__init__(*step.faces)
        self._hidden = SeededDice(seed)

    def roll(self, question: Question) -> int:
        return self._hidden.roll(question) if question.hidden else super().roll(question)


class TutorialProgress(NamedTuple):
    guide: Guide
    number: int
    """Of the steps that have been played."""

    @property
    def step(self) -> Step | None:
        """The next one, until they run out."""
        return self.guide.steps[self.number] if self.number < len(self.guide.steps) else None

    def dice(self) -> GuideDice:
        return GuideDice(self.guide.steps[self.number], self.guide.seed + self.number + 1)


def guide_of(game: str) -> Guide:
    if (name := manifest(game).guide) is None:
        raise Refused("no-such-page")
    guide: Guide = resolve_name(name)
    return guide


def path_of(game: str, options: Mapping[str, object] | None = None) -> dict[bytes, TutorialProgress]:
    """Each saved state that the guide leads through, at a table with these options besides its own."""
    return _path_of(game, tuple((name, value) for name, value in (options or {}).items() if name != GUIDED))


@cache
def _path_of(game: str, options: tuple[tuple[str, object], ...]) -> dict[bytes, TutorialProgress]:
    rules, guide = manifest(game).game, guide_of(game)
    state = rules.new(Dice(guide.seed), seats=guide.seats, **{**guide.options, **dict(options)})
    path = {rules.save(state): TutorialProgress(guide, 0)}
    for number, step in enumerate(guide.steps):
        state.play(step.seat, step.move, TutorialProgress(guide, number).dice())
        path[rules.save(state)] = TutorialProgress(guide, number + 1)
    return path
