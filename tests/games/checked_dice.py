"""Scripted dice that also check which die the rules pick up."""

from typing import NamedTuple

from dicehall.engine import ScriptedDice

DRAW = None
"""In a table of sides: the roll picks one of however many things are there, and is scripted as `Drawn`."""


class Drawn(NamedTuple):
    """The face of a draw, with the number of ways that the test expects it to have."""

    face: int
    of: int


class CheckedDice(ScriptedDice):
    sides: dict[str, int | None]
    """By what each roll is for. Write them from the rulebook, and never import them from the rules."""

    def roll(self, question):
        assert question.why in self.sides, f"the tests do not say which die {question.why!r} takes"
        if self.faces:
            expected = self.sides[question.why]
            is_draw = isinstance(self.faces[0], Drawn)
            assert is_draw == (expected is DRAW), f"{self.faces[0]} is not a face for {question.why!r}"
            if is_draw:
                self.faces[0], expected = self.faces[0]
            assert question.sides == expected, (
                f"{question.why!r} takes a d{expected}, but the rules rolled a d{question.sides}"
            )
        return super().roll(question)
