"""What the store keeps of a table."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct, field

from dicehall.engine import Question


class StepCounter(NamedTuple):
    """One viewer's own count. It rises only when what they receive changes, so hidden moves do not show."""

    step: int = 0
    prompt: int = 0
    """The step at which their current prompt opened. A move made at an earlier one is stale."""


class TableSetup(NamedTuple):
    """How a table began. It never changes."""

    id: str
    game: str
    seats: list[str]
    options: dict[str, Any]
    seed: int | None
    content: bytes
    opening: bytes
    """The state before its first task ran."""


class UndoPoint(NamedTuple):
    """How one seat's last move can be taken back."""

    to: int
    """The number of the checkpoint before it."""
    free: bool
    """As far as that seat knows, nothing has happened that needs the others' consent."""
    alone: bool
    """No other seat has moved since, not even unseen. It is never shown."""


class PendingRoll(Struct, frozen=True):
    """A die that someone must roll by hand before the game can go on."""

    seat: int
    question: Question
    faces: list[int]
    """All that the task in hand has rolled so far, hidden rolls too."""
    told: int = 0
    """How many of that task's events have been told."""


class Checkpoint(NamedTuple):
    """Where a table stands after a move."""

    number: int
    state: bytes
    counters: list[StepCounter]
    """One for each seat, and a last one for spectators."""
    rolled: list[int]
    """How far seeded dice have got."""
    undo_points: Sequence[UndoPoint | None] = ()
    """One for each seat."""
    pending_roll: PendingRoll | None = None


class MoveRecord(NamedTuple):
    """A move and what came of it. The opening has no seat and no move, and a takeback no move."""

    seat: int | None
    move: bytes | None
    rolls: bytes
    events: bytes


class Access(NamedTuple):
    """What a key opens: a seat, or with none, the spectators' view."""

    table: str
    seat: int | None


class Occupant(Struct, frozen=True, omit_defaults=True):
    """Who is in a seat. The game itself knows nothing of this."""

    name: str = ""
    free: bool = False
    """Anyone with an invitation may take it."""
    stand_in: bool = False
    own_dice: bool = False


class Evening(Struct, frozen=True):
    number: int
    """Of its last move."""
    words: str


class Vote(Struct, frozen=True):
    """Something that needs every person's consent. It lasts until it is answered, or a person plays on."""

    matter: Literal["takeback", "export"]
    by: int
    agreed: tuple[int, ...]


class PutAway(Struct, frozen=True):
    """Someone has taken the table off their front page."""

    by: str
    """The person's id."""
    step: int | None
    """Their own step, if the table was waiting for them then."""


class Arrival(Struct, frozen=True):
    """A character that a seat has brought, until the GM or the host answers."""

    id: str
    seat: int
    text: str
    """Of their file."""


class TableMeta(Struct, frozen=True, omit_defaults=True):
    """What a table keeps beside its game. It is stored in the column `meta`."""

    occupants: tuple[Occupant, ...] = field(name="chairs")
    host: int | None
    """A seat, so that the host's rights follow its link to another device."""
    rematch_id: str | None = field(default=None, name="sequel")
    """The table of the rematch, or the one that the party has gone on to."""
    notes: str = ""
    """The GM's own. No takeback touches them."""
    evenings: tuple[Evening, ...] = ()
    votes: tuple[Vote, ...] = ()
    put_away: tuple[PutAway, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    seat_notes: Mapping[int, str] = {}
    """Each player's own, which are as private and as lasting as the GM's."""


ChatKind = Literal[
    "said",
    "sat",
    "renamed",
    "reissued",
    "let_in",
    "stood_in",
    "came_back",
    "took_back",
    "undid",
    "played_on",
    "declined",
    "exported",
    "rematch",
    "evening",
    "repaired",
    "left",
    "turned_away",
    "rolled",
]


class ChatRoll(Struct, frozen=True, omit_defaults=True):
    """Dice that the hall threw for someone, apart from the game. It is the `text` of a `rolled` message."""

    notation: str
    faces: tuple[int, ...]
    """Those of dice that are taken away are negative."""
    bonus: int = 0
    about: str = ""
    """What the roller typed after the dice, or the character whose sheet it was rolled from."""
    label: str = ""
    """The id of the message that names that number of the sheet."""
    to: tuple[int, ...] | None = None
    """The seats within earshot, if not all were."""

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus


class ChatMessage(NamedTuple):
    """A line of chat, or something that the hall announces. Names are as they were at the time."""

    kind: ChatKind
    seat: int | None
    name: str = ""
    text: str = ""
    """What was said, the other name that an announcement needs, or the seats that saw what a GM undid."""

    @property
    def roll(self) -> ChatRoll | None:
        """A restored file may have anything in its place."""
        try:
            return msgspec.json.decode(self.text, type=ChatRoll) if self.kind == "rolled" else None
        except msgspec.MsgspecError:
            return None

    def heard_by(self, seat: int | None) -> bool:
        """Chat is for those who play: in a co-operative game it is full of secrets."""
        if self.kind == "undid":
            return not self.text or str(seat) in self.text.split()
        if self.kind == "rolled":
            return seat is not None and (roll := self.roll) is not None and seat in (roll.to or (seat,))
        return self.kind != "said" or seat is not None
