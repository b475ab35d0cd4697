"""Everything that is sent on a table's socket, either way. A field that is `UNSET` is left out.

An update is made with whole HTML, and `Wire` turns it into its `Sent` form.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

import msgspec
from markupsafe import Markup
from msgspec import UNSET, Struct, UnsetType, field

from dicehall.engine import Refused
from dicehall.web.live.differences import Difference

PING = "ping"
"""From the page, as bare text, because a browser cannot send the protocol's own."""
HIDDEN_PING = "hidden"
"""The same, from a page that is out of sight."""


class SubmitMove(Struct, forbid_unknown_fields=True):
    """From the page: a listed move's id or a command, and the step at which it was chosen."""

    step: int
    move: str | dict[str, object]


class RenderedBeat(Struct):
    """A `Beat`, with its line of the story and its die as HTML."""

    line: Markup
    throw: Markup | None
    effects: Sequence[tuple[str, str]]
    show: Sequence[str]
    cues: Sequence[Mapping[str, object]]


class SentBeat(Struct):
    line: Difference
    throw: Difference | None
    effects: Sequence[tuple[str, str]]
    show: Sequence[str]
    cues: Sequence[Mapping[str, object]]


class _PresenceFacts(Struct):
    """Only what has changed."""

    waiting: list[int] | UnsetType = UNSET
    voters: list[int] | UnsetType = UNSET
    called: bool | UnsetType = UNSET
    """This seat's person has something to do."""
    undo: Literal["free", "ask"] | UnsetType | None = UNSET


class PresenceUpdate(_PresenceFacts):
    regions: dict[str, Markup] | UnsetType = UNSET


class SentPresence(_PresenceFacts):
    regions: list[tuple[str, str]] | UnsetType = UNSET
    """Each one's name, and its difference, masked."""
    forget: bool | UnsetType = UNSET


class GameUpdate(Struct):
    step: int
    regions: dict[str, Markup | None]
    """Those that changed, with None for one that went."""
    beats: list[RenderedBeat]
    waited_for: bool
    over: bool
    whole: bool | UnsetType = UNSET
    """It is the connection's first, so it has every region."""
    rewound: bool | UnsetType = UNSET
    log: Markup | UnsetType = UNSET
    """The story afresh, in place of beats, if it is `whole` or `rewound`."""


class SentUpdate(Struct):
    step: int
    regions: list[tuple[str, Difference | None]]
    """In the order in which they are to be rebuilt."""
    beats: list[SentBeat]
    waited_for: bool
    over: bool
    whole: bool | UnsetType = UNSET
    rewound: bool | UnsetType = UNSET
    log: Markup | UnsetType = UNSET
    forget: bool | UnsetType = UNSET
    """Parts and tags are numbered from 0 again."""
    presence: SentPresence | UnsetType = field(default=UNSET, name="around")


class PresenceOnly(Struct):
    presence: SentPresence = field(name="around")


class Refusal(Struct):
    reason: str = field(name="refused")


class Closed(Struct):
    """The page need not connect again."""

    reason: str = field(name="closed")


class Pong(Struct):
    pass


ServerMessage = SentUpdate | PresenceOnly | Refusal | Closed | Pong

encode = msgspec.json.Encoder(enc_hook=str).encode
"""Twice as quick as `json` with large regions. The hook is for `Markup`."""


def decode_move(text: str) -> SubmitMove:
    try:
        return msgspec.json.decode(text, type=SubmitMove)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refused("malformed", cause=str(error)) from error
