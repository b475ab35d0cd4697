"""A game: how it starts, and how its values are stored."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import Any, ClassVar, Literal

import msgspec
from msgspec import Struct

from dicehall.engine import gm
from dicehall.engine.admission import Admission
from dicehall.engine.agenda import Command, Move, Prompt, Task
from dicehall.engine.decoding import decode, forbid_unknown, reading
from dicehall.engine.dice import Dice
from dicehall.engine.state import State
from dicehall.engine.upgrades import Upgrade
from dicehall.engine.values import Event, Refused, V, Value, family

_UNSAVED = ("content", "_offers", "_events")


class Seat(Struct, frozen=True):
    """Who sits there: a person, or the named bot."""

    bot: str | None = None
    role: Literal["player", "gm", "spare"] = "player"
    """A spare seat is for a player whom the GM may add later."""

    @staticmethod
    def parse(text: str) -> "Seat":
        if text == "human":
            return Seat()
        if text == "gm" or text == "spare":
            return Seat(role="gm" if text == "gm" else "spare")
        if isinstance(text, str) and text.startswith("bot:"):
            return Seat(text.removeprefix("bot:"))
        raise Refused("unknown-seat", word=text)


class Game(ABC):
    package: ClassVar[str]
    """The package that defines this game's tasks, prompts and events. All of it is imported to find them."""
    state_type: ClassVar[type[State]]
    content_type: ClassVar[type[Struct]]
    cooperative: ClassVar[bool]
    default_seats: ClassVar[int]
    roles: ClassVar[tuple[str, ...]] = ("player",)
    """Those of `Seat.role` that it has."""
    move_cap: ClassVar[int]
    """Play without people is reported unfinished after this many moves."""
    upgrades: ClassVar[Sequence[Upgrade]] = ()
    """The first takes stored JSON from format 1 to 2, and so on. Only ever add to the end."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy starts afresh: all that a game holds is decoders, which do not pickle."""
        return type(self), ()

    @property
    def format(self) -> int:
        """Of its stored content, states, moves and events."""
        return len(self.upgrades) + 1

    @abstractmethod
    def set_up(self, seats: Sequence[Seat], options: Mapping[str, Any], dice: Dice) -> State:
        """Check the options, and return a state whose agenda has yet to run. Raises `Refused`."""

    def seat(self, written: Sequence[str]) -> list[Seat]:
        sitting = [Seat.parse(seat) for seat in written]
        roles = [seat.role for seat in sitting]
        if "gm" in roles and "gm" not in self.roles:
            raise Refused("no-gm-seat")
        if roles.count("gm") > 1:
            raise Refused("one-gm")
        if "spare" in roles and not ("spare" in self.roles and "gm" in roles):
            raise Refused("no-spare-seat")
        return sitting

    def with_spares(self, written: Sequence[str]) -> Sequence[str]:
        """A table's seats are fixed, so a game whose GM can add players keeps some from the start."""
        return written

    def new(self, dice: Dice, *, seats: Sequence[str] | None = None, **options: Any) -> State:
        """A game that waits for its first move. Every option has a default."""
        state = self.set_up(
            self.seat(["human"] * self.default_seats if seats is None else seats), options, dice
        )
        state.advance(dice)
        return state

    def harmless(self, before: Any, move: Move, after: Any, events: Sequence[Event]) -> bool:
        """Whether a move that rolled no open die may be taken back without asking the others.

        It gets only the mover's own views and events, so the answer gives nothing away. It must be no
        wherever a secret roll could have happened or something hidden could have shown.
        """
        return False

    def save(self, state: State) -> bytes:
        """The state as JSON, without its content."""
        fields = zip(state.__struct_encode_fields__, msgspec.structs.astuple(state), strict=True)
        return msgspec.json.encode({name: value for name, value in fields if name not in _UNSAVED})

    def restore(self, content: Struct, saved: bytes) -> State:
        with reading("earlier"):
            fields = msgspec.json.decode(saved)
            agenda = fields.pop("agenda")
            whole = {**fields, "content": content, "agenda": []}
            state = msgspec.convert(whole, self.state_type, str_keys=True)
            state.agenda = msgspec.convert(agenda, self._agenda, str_keys=True)
            if self.save(state) != saved:
                forbid_unknown(fields, self.state_type)
                _forbid_unknown_in_each(agenda, state.agenda)
        state.relist()
        return state

    def read_content(self, saved: bytes) -> Struct:
        with reading("content"):
            return decode(saved, self.content_type)

    def read_events(self, saved: bytes) -> list[Event]:
        with reading("earlier"):
            events: list[Event] = self._events.decode(saved)
            if msgspec.json.encode(events) != saved:
                _forbid_unknown_in_each(msgspec.json.decode(saved), events)
        return events

    def read_command(self, data: Mapping[str, Any]) -> Command:
        """A command from its JSON form, such as `{"type": "give_up"}`."""
        if (kind := self.commands.get(str(data.get("type")))) is None:
            raise Refused("unknown-command", choices=sorted(self.commands))
        if unknown := sorted(set(data) - {"type", *kind.__struct_encode_fields__}):
            raise Refused("unknown-key", word=unknown[0])
        try:
            command: Command = msgspec.convert(data, kind)
            forbid_unknown(dict(data), kind)
        except msgspec.ValidationError as error:
            raise Refused("malformed", cause=str(error)) from error
        return command

    def kinds(self, base: type[V]) -> list[type[V]]:
        """This game's subclasses of `base`, and those that all games share."""
        return [*family(base, self.package), *family(base, gm.__name__)]

    @cached_property
    def commands(self) -> Mapping[str, type[Command]]:
        """Those that a seat can send, by type. One that others are made from is not among them."""
        kinds = [kind for kind in self.kinds(Command) if not issubclass(kind, Admission)]
        bases = {base for kind in kinds for base in kind.__mro__[1:]}
        return {str(kind.__struct_config__.tag): kind for kind in kinds if kind not in bases}

    @cached_property
    def _agenda(self) -> Any:
        return self._list_of(Task, Prompt)

    @cached_property
    def _events(self) -> msgspec.json.Decoder[Any]:
        return msgspec.json.Decoder(self._list_of(Event))

    def _list_of(self, *bases: type[Value]) -> Any:
        kinds = [kind for base in bases for kind in self.kinds(base)]
        return list[reduce(or_, kinds)]  # type: ignore[misc]


def _forbid_unknown_in_each(stored: Sequence[Any], values: Sequence[Value]) -> None:
    for data, value in zip(stored, values, strict=True):
        forbid_unknown(data, type(value))
