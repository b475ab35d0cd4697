"""What any game with a game master shares: rulings, narration, and what a player says they try."""

import unicodedata
from collections.abc import Container
from typing import Any, ClassVar

from typing_extensions import TypeVar

from dicehall.engine.agenda import Command, Move, Offers, Prompt
from dicehall.engine.dice import Dice
from dicehall.engine.forms import Select, TextArea, TextInput, form
from dicehall.engine.state import State
from dicehall.engine.text import is_blank, trimmed
from dicehall.engine.values import Event, Refused

EVERY_KIND = "all"
SPEECH_LIMIT, SPEAKER_LIMIT = 4000, 60

_NOBODY = -1

GmStateT = TypeVar("GmStateT", bound=State, default=Any)


def require_text(text: str, limit: int, may_be_empty: bool = False) -> None:
    if len(text) > limit:
        raise Refused("text-too-long", limit=limit)
    if any(unicodedata.category(letter) in ("Cc", "Cs") and letter != "\n" for letter in text):
        raise Refused("not-plain-text")
    if is_blank(text) and not may_be_empty:
        raise Refused("no-text")


def require_between(field: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise Refused("out-of-range", field=field, word=str(number), least=least, most=most)


def require_one_of(field: str, word: object, known: Container[object]) -> None:
    if word not in known:
        raise Refused("unknown-word", field=field, word=str(word))


class Ruling(Prompt[GmStateT], frozen=True):
    """A decision that the rules leave to the GM."""

    kind: ClassVar[str]
    """Each kind can be handed to the automatic GM on its own."""

    def answers(self, state: GmStateT) -> list[Move]:
        """The automatic GM's comes first."""
        raise NotImplementedError

    def offers(self, state: GmStateT) -> Offers:
        answers = self.answers(state)
        if state.gm is None or self.kind in state.automatic:
            return Offers.to(_NOBODY, answers[:1])
        return Offers.to(state.gm, list(dict.fromkeys(answers)))


class GmCommand(Command[GmStateT], frozen=True):
    """A command of the GM's. With `@form` it is in their palette."""

    def validate(self, state: GmStateT, seat: int) -> None:
        if seat != state.gm:
            raise Refused("only-gm")
        self.validate_state(state)

    def validate_state(self, state: GmStateT) -> None:
        """Raise `Refused` unless it makes sense now."""
        raise NotImplementedError


class Delegate(GmCommand[State], frozen=True):
    """Hand a kind of ruling, or every kind, to the automatic GM, or take it back."""

    setting = True

    kind: str
    automatic: bool = True

    def validate_state(self, state: State) -> None:
        require_one_of("kind", self.kind, (EVERY_KIND, *state.rulings))

    def run(self, state: State, dice: Dice) -> None:
        kinds = state.rulings if self.kind == EVERY_KIND else (self.kind,)
        state.automatic = tuple(
            kind for kind in state.rulings if (self.automatic if kind in kinds else kind in state.automatic)
        )


class Spoken(Event, frozen=True, kw_only=True):
    text: str
    to: tuple[int, ...] | None
    characters: tuple[tuple[str, ...], ...] | None = None
    """Each seat's at the time, if they were recorded."""

    def seen_by(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to


class Narrated(Spoken, frozen=True):
    speaker: str


class Declared(Spoken, frozen=True):
    seat: int
    secret: bool


class RollTyped(Event, frozen=True):
    """A die was rolled by hand."""

    seat: int
    sides: int
    face: int
    characters: tuple[str, ...] | None = None
    """The seat's at the time, if they were recorded."""
    to: tuple[int, ...] | None = None
    """The seats within earshot, if not everyone was."""

    def seen_by(self, seat: int | None) -> bool:
        return self.to is None or seat in self.to


def roll_typed(state: State, seat: int, sides: int, face: int) -> RollTyped:
    near = None if seat == state.gm else state.earshot(seat)
    to = near if near is None or state.gm is None else (*near, state.gm)
    return RollTyped(seat, sides, face, state.characters_known_to(seat, to), to)


def _characters(state: State, hearers: tuple[int, ...] | None) -> tuple[tuple[str, ...], ...]:
    return tuple(state.characters_known_to(seat, hearers) for seat in range(state.seats))


_AUDIENCE = Select("to", "audiences", hide_single=True)


@form("quote", TextArea("text"), _AUDIENCE, order=10, common=True)
@form("drama", TextInput("speaker"), TextArea("text"), _AUDIENCE, order=20, key="speak")
@form("ear", TextArea("text"), Select("to", "listeners"), order=30, key="whisper", common=True)
class Narrate(GmCommand[State], frozen=True):
    mid_roll = True
    after_end = True

    text: str
    speaker: str = ""
    to: tuple[int, ...] = ()
    """The seats that hear it. With none, everyone does."""

    def validate_state(self, state: State) -> None:
        require_text(self.text, SPEECH_LIMIT)
        require_text(self.speaker, SPEAKER_LIMIT, may_be_empty=True)
        for seat in self.to:
            require_one_of("to", seat, range(state.seats))

    def run(self, state: State, dice: Dice) -> None:
        assert state.gm is not None
        to = tuple(sorted({*self.to, state.gm})) if self.to else None
        state.tell(
            Narrated(trimmed(self.speaker), text=trimmed(self.text), to=to, characters=_characters(state, to))
        )


class Declare(Command[State], frozen=True):
    """Something that no rule covers, for the GM to answer."""

    mid_roll = True

    seat: int
    text: str
    secret: bool = False

    def validate(self, state: State, seat: int) -> None:
        if state.gm is None:
            raise Refused("no-gm-here")
        if seat != self.seat or seat == state.gm or state.attendance(seat) == "unused":
            raise Refused("move-not-legal")
        require_text(self.text, SPEECH_LIMIT)

    def run(self, state: State, dice: Dice) -> None:
        assert state.gm is not None
        near = (self.seat,) if self.secret else state.earshot(self.seat)
        to = None if near is None else (*near, state.gm)
        state.tell(
            Declared(
                self.seat, self.secret, text=trimmed(self.text), to=to, characters=_characters(state, to)
            )
        )
