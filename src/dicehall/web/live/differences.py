"""HTML as a difference from what one page has been sent before. `static/table/differences.js` rebuilds it.

The unit is a tag with the text that follows it. The page numbers each tag that it is sent, in order.
"""

from array import array

Difference = list[str | int | tuple[int, int]]
"""Each item adds some tags:

- text: new ones, joined by `<`;
- a number: the tag with that number;
- a negative number: so many more, numbered on from the one before;
- a pair: a run from this name's last HTML, as how far it starts past the end of the run before, and a length.
"""

MOST_KNOWN = 8192
"""Tags, at about 100 bytes each of the hall's memory. A duel has some 3,500."""
_SHORTEST_RUN = 3
_SEARCHED = 4096
"""Tags either way, so that the work stays in proportion to a huge region."""
_HASH = array("q").itemsize


class Differ:
    """One page's. It keeps hashes, since the text for every page would be much of the hall's memory."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}
        self._last: dict[str, bytes] = {}

    def forget_if_full(self) -> bool:
        """If so, the page must be told to number from 0 again."""
        if full := len(self._numbers) > MOST_KNOWN:
            self._numbers.clear()
        return full

    def drop(self, name: str) -> None:
        self._last.pop(name, None)

    def difference(self, name: str, html: str) -> Difference:
        tags = str.split(html, "<")  # `Markup.split` would wrap each of them.
        now, last = array("q", list(map(hash, tags))).tobytes(), self._last.get(name, b"")
        self._last[name] = now
        numbers, hashes = self._numbers, memoryview(now).cast("q")
        items: Difference = []
        at = copied = 0
        while at < len(tags):
            end = at + 1
            if (start := _find_run(last, now[at * _HASH : (at + _SHORTEST_RUN) * _HASH], copied)) is not None:
                end = at + _run_length(now, at, last, start)
                items.append((start - copied, end - at))
                copied = start + end - at
            elif (number := numbers.get(hashes[at])) is not None:
                while end < len(tags) and numbers.get(hashes[end]) == number + end - at:
                    end += 1
                items += (number, at + 1 - end) if end > at + 1 else (number,)
            else:
                numbers[hashes[at]] = len(numbers)
                while end < len(tags) and hashes[end] not in numbers:
                    numbers[hashes[end]] = len(numbers)
                    end += 1
                items.append("<".join(tags[at:end]))
            at = end
        return items


def _find_run(hashes: bytes, opening: bytes, near: int) -> int | None:
    """The next place with this opening, or else the one before."""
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
