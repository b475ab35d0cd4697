"""HTML as a difference from what one page has been sent before. `static/table/wire.js` rebuilds it.

It is told in two rounds: as the parts that it was `joined` from, and then, for the parts that are new, as
tags, each with the text that follows it. So the work follows what has changed.
"""

from array import array
from collections.abc import Sequence
from itertools import islice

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
"""A piece takes about 100 bytes of the hall's memory, and the page keeps its letters."""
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
                pieces.numbers, pieces.count = {}, 0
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
    """It keeps hashes, since the text for every page would be much of the hall's memory."""

    def __init__(self) -> None:
        self.numbers: dict[int, int] = {}
        self.count = 0
        self.last: dict[str, bytes] = {}

    def plan(self, name: str, pieces: Sequence[str]) -> tuple[Plan, list[str]]:
        numbers, hashes, last = self.numbers, list(map(hash, pieces)), self.last.get(name, b"")
        now = self.last[name] = array("q", hashes).tobytes()
        plan: Plan = []
        new: list[str] = []
        at, copied, total, known = 0, 0, len(hashes), len(numbers)
        unlisted = self.count - known
        while at < total:
            end = at + 1
            if last and (start := _find_run(last, now, at, copied)) is not None:
                end = at + _run_length(now, at, last, start)
                plan.append((start - copied, end - at))
                copied = start + end - at
            elif (number := numbers.get(hashes[at])) is not None:
                while end < total and numbers.get(hashes[end]) == number + end - at:
                    end += 1
                plan += (number, at + 1 - end) if end > at + 1 else (number,)
            else:
                numbers[hashes[at]] = unlisted + len(numbers)
                while end < total and hashes[end] not in numbers:
                    numbers[hashes[end]] = unlisted + len(numbers)
                    end += 1
                plan.append((end - at,))
                new += pieces[at:end]
            at = end
        self.count += len(new)
        if len(new) > _SCENERY:
            self.numbers = dict(islice(numbers.items(), known))
        return plan, new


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
