"""Handouts as they are read, and as the story tells of them."""

from typing import NamedTuple
from zlib import crc32

import msgspec

from dicehall.display.presenter import Beat
from dicehall.games.saga.rules.model.pictures import Given, Handout
from dicehall.games.saga.rules.story.handouts import HandedOut
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.story import tell
from dicehall.i18n.messages import Words


class Leaf(NamedTuple):
    id: str
    """From what it says, so that it tells nothing of the handouts that went to others."""
    title: str
    paragraphs: list[str]
    picture: str | None


def leaf(words: Words, handout: Handout) -> Leaf:
    paragraphs = [each for part in words.text(handout.text).split("\n\n") if (each := part.strip())]
    id = f"handout-{crc32(msgspec.json.encode(handout)):x}"
    return Leaf(id, words.text(handout.title), paragraphs, handout.picture)


def leaves(words: Words, given: tuple[Given, ...]) -> list[Leaf]:
    """Each once, however often it was handed over."""
    return list({each.id: each for each in (leaf(words, one.handout) for one in given)}.values())


def recipients(names: Names, seats: tuple[int, ...], screen: bool) -> str:
    players = [names.player(seat) for seat in seats if seat != names.view.gm]
    return names.words.listed([*players, *([names.words("television")] if screen else [])])


@tell.register
def _handed_out(event: HandedOut, names: Names) -> Beat:
    words = names.words
    text = words("event-handed_out", title=names.text(event.handout.title))
    only = words.listed(
        [*map(names.text, event.characters), *([words("television")] if event.screen else [])]
    )
    return Beat(text, tone="good", aside=only and words("handout-only", names=only), whispered=bool(only))
