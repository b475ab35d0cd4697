"""The frames of a replay that browsers have just been sent, whose pictures they are about to ask for."""

import time
from collections import deque
from typing import NamedTuple

from msgspec import Struct

_SECONDS, _FRAMES = 120, 256


class _Sent(NamedTuple):
    guest: str
    table: str
    view: Struct
    when: float


class SentFrames:
    """Finding a picture in a whole story would mean opening every position of it."""

    def __init__(self) -> None:
        self._sent: deque[_Sent] = deque(maxlen=_FRAMES)

    def note(self, guest: str, table: str, view: Struct) -> None:
        self._sent.append(_Sent(guest, table, view, time.monotonic()))

    def views(self, guest: str, table: str) -> list[Struct]:
        """The latest first."""
        since = time.monotonic() - _SECONDS
        return [
            each.view for each in list(self._sent)[::-1] if each[:2] == (guest, table) and each.when > since
        ]
