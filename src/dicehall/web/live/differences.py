"""HTML as a difference from what one page has been sent before. `static/table/wire.js` rebuilds it.

It is told in two rounds: as the parts that it was `joined` from, and then, for the parts that are new, as
tags, each with the text that follows it. So the work follows what has changed.
"""

from array import array
from bisect import bisect_left
from collections.abc import Sequence

from dicehall.display.render_cache import parts_of

Plan = list[int | tuple[int] | tuple[int, int]]
"""Both ends number each piece (a part, or a tag) as it is first sent. Each item adds some pieces:

- a number: the piece with that number;
- a negative number: so many more, numbered on from that one;
- `[count]`: so many of the new ones;
- `[skip, count]`: a run from this name's last pieces, starting so far past the end of the run before.
"""
Difference = tuple[Plan] | tuple[Plan, Plan, str]
"""The plan of the parts and, if some are new, the plan of their tags and the new tags, joined by `<`."""

MOST_PIECES, MOST_LETTERS = 8192, 2_000_000
"""A piece takes 20 bytes of the hall's memory, and the page keeps its letters."""
_BETWEEN_PARTS = "<!>"
"""No template writes it, and in users' text `<` is escaped."""
_SHORTEST_RUN = 3
_SCENERY = 800
"""More new pieces than this at once are a picture, whose tags will not turn up elsewhere."""
_SEARCHED = 4096
"""Pieces either way, so that the work stays in proportion to a huge region."""
_HASH = array("q").itemsize


class Differ:
    """One page's."""

    def __init__(self) -> None:
        self._parts, self._tags, self._letters = _Pieces(), _Pieces(), 0

    def forget_if_full(self) -> bool:
        """If so, the page must be told to number from 0 again."""
        if full := self._parts.count + self._tags.count > MOST_PIECES or self._letters > MOST_LETTERS:
            self._letters = 0
            for pieces in (self._parts, self._tags):
                pieces.forget()
        return full

    def drop(self, name: str) -> None:
        for pieces in (self._parts, self._tags):
            pieces.last.pop(name, None)

    def difference(self, name: str, html: str) -> Difference:
        plan, new_parts = self._parts.plan(name, parts := parts_of(html))
        if not new_parts:
            return (plan,)
        text = _BETWEEN_PARTS.join(new_parts)
        self._letters += len(text)
        if len(parts) > 1:  # Its last new parts were others, so looking for runs in them would be wasted.
            self._tags.last.pop(name, None)
        tags, new_tags = self._tags.plan(name, str.split(text, "<"))  # `Markup.split` would wrap each.
        return plan, tags, "<".join(new_tags)


class _Pieces:
    """It keeps hashes in arrays, since text or a dict for every page would be much of the hall's memory."""

    def __init__(self) -> None:
        self.last: dict[str, bytes] = {}
        self.forget()

    def forget(self) -> None:
        self._numbered, self._sorted, self._numbers = array("q"), array("q"), array("I")

    @property
    def count(self) -> int:
        return len(self._numbered)

    def plan(self, name: str, pieces: Sequence[str]) -> tuple[Plan, list[str]]:
        hashes, last, numbered = list(map(hash, pieces)), self.last.get(name, b""), self._numbered
        now = self.last[name] = array("q", hashes).tobytes()
        plan: Plan = []
        new: list[str] = []
        added: dict[int, int] = {}
        at, copied, total = 0, 0, len(hashes)
        while at < total:
            end = at + 1
            if last and (start := _find_run(last, now, at, copied)) is not None:
                end = at + _run_length(now, at, last, start)
                plan.append((start - copied, end - at))
                copied = start + end - at
            elif (number := self._number(hashes[at], added)) is not None:
                most = min(total, at + len(numbered) - number)
                while end < most and numbered[number + end - at] == hashes[end]:
                    end += 1
                plan += (number, at + 1 - end) if end > at + 1 else (number,)
            else:
                added[hashes[at]] = len(numbered)
                while end < total and self._number(hashes[end], added) is None:
                    added[hashes[end]] = len(numbered) + end - at
                    end += 1
                numbered.extend(hashes[at:end])
                plan.append((end - at,))
                new += pieces[at:end]
            at = end
        if len(added) <= _SCENERY:
            for each, number in added.items():
                self._sorted.insert(place := bisect_left(self._sorted, each), each)
                self._numbers.insert(place, number)
        return plan, new

    def _number(self, wanted: int, added: dict[int, int]) -> int | None:
        place = bisect_left(hashes := self._sorted, wanted)
        return self._numbers[place] if place < len(hashes) and hashes[place] == wanted else added.get(wanted)


def _find_run(hashes: bytes, wanted: bytes, start: int, near: int) -> int | None:
    """The next place that begins as `wanted` does at `start`, or else the one before."""
    opening = wanted[start * _HASH : (start + _SHORTEST_RUN) * _HASH]
    here, reach = near * _HASH, _SEARCHED * _HASH
    found = hashes.find(opening, here, here + reach)
    if found < 0:
        found = hashes.rfind(opening, max(0, here - reach), here + len(opening))
    return None if found < 0 or found % _HASH else found // _HASH


def _run_length(one: bytes, start: int, other: bytes, other_start: int) -> int:
    """It compares in strides that double and then halve, since most runs are long."""
    first, second, length, stride = start * _HASH, other_start * _HASH, 0, 4 * _HASH
    while stride >= _HASH:
        piece = one[first + length : first + length + stride]
        if piece and other.startswith(piece, second + length):
            length, stride = length + len(piece), stride * 2
        else:
            stride //= 2
    return length // _HASH
