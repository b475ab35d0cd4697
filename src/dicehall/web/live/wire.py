"""Making one page's updates small, and safe to compress."""

from base64 import b64encode
from itertools import cycle
from operator import xor
from secrets import token_bytes

from markupsafe import Markup
from msgspec import UNSET
from msgspec.structs import asdict

from dicehall.web.live.differences import Differ, Difference
from dicehall.web.live.messages import (
    GameUpdate,
    PresenceUpdate,
    RenderedBeat,
    SentBeat,
    SentPresence,
    SentUpdate,
    encode,
)

_MASK_BYTES = 4


class Wire:
    """`static/table/wire.js` undoes all this, in the same order."""

    def __init__(self) -> None:
        self._game, self._people = Differ(), Differ()

    def update(self, update: GameUpdate) -> SentUpdate:
        forget = self._game.forget_if_full()
        return SentUpdate(
            update.step,
            [(name, self._region(name, html)) for name, html in update.regions.items()],
            [self._beat(beat) for beat in update.beats],
            update.waited_for,
            update.over,
            update.whole,
            update.rewound,
            update.log,
            forget or UNSET,
        )

    def presence(self, news: PresenceUpdate) -> SentPresence:
        sent = SentPresence(**asdict(news) | {"regions": UNSET})
        if news.regions is not UNSET:
            sent.forget = self._people.forget_if_full() or UNSET
            difference = self._people.difference
            sent.regions = [(name, _masked(difference(name, html))) for name, html in news.regions.items()]
        return sent

    def _region(self, name: str, html: Markup | None) -> Difference | None:
        if html is None:
            self._game.drop(name)
            return None
        return self._game.difference(name, html)

    def _beat(self, beat: RenderedBeat) -> SentBeat:
        line = self._game.difference("<line", beat.line)
        throw = None if beat.throw is None else self._game.difference("<throw", beat.throw)
        return SentBeat(line, throw, beat.effects, beat.show, beat.cues)


def _masked(difference: Difference) -> str:
    """A rival's name and chat share the socket's compression with this seat's secrets.

    A right guess at a secret would make a message shorter (CRIME). So, as in RFC 6455 section 10.3, a new
    random mask keeps the rival from choosing any of the bytes.
    """
    mask = token_bytes(_MASK_BYTES)
    return b64encode(mask + bytes(map(xor, encode(difference), cycle(mask)))).decode()
