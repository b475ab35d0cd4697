"""One person's tables, as the front page and the full list show them."""

import logging
import time
from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from typing import NamedTuple

from babel.dates import format_timedelta

from dicehall.catalog import manifest
from dicehall.display.editor import RunningTable
from dicehall.display.presenter import Summary
from dicehall.engine import Refused
from dicehall.tables.put_away import is_put_away
from dicehall.tables.storage.records import Access
from dicehall.tables.storage.store import read_meta
from dicehall.tables.waiting import Waiting
from dicehall.web.deps import Visitor
from dicehall.web.errors import sentences

PAGE = 30
OLDER_SHARED = 100
"""How many tables past the first page are opened, to see whether friends are waiting there."""

_log = logging.getLogger(__name__)


class Held(NamedTuple):
    table: str
    seats: list[int | None]
    played_at: float


class Listing(NamedTuple):
    address: str
    summary: Summary
    game: str = ""
    """Empty if the table will not open."""
    playing_with: str = ""
    played: str = ""
    your_move: bool = False
    awaited: bool = False
    """Other people are waiting too. A game played alone is nearly always one's move."""
    over: bool = False
    put_away: bool = False


def held_tables(visit: Visitor) -> list[Held]:
    """The latest first."""
    seats: defaultdict[tuple[str, float], list[int | None]] = defaultdict(list)
    for (table, seat), played_at in visit.hall.store.keys.held_by(visit.guest):
        seats[table, played_at].append(seat)
    return [Held(table, held, played_at) for (table, played_at), held in seats.items()]


def listings(visit: Visitor, tables: list[Held]) -> list[Listing]:
    return [_listing_or_fault(visit, held) for held in tables]


def front_listings(visit: Visitor, tables: list[Held]) -> list[Listing]:
    """The latest, and any older one where friends wait. The most urgent come first."""
    shared = islice((held for held in tables[PAGE:] if _is_shared(visit, held)), OLDER_SHARED)
    found = listings(visit, tables[:PAGE]) + [each for each in listings(visit, [*shared]) if each.awaited]
    shown = (each for each in found if not each.put_away)
    return sorted(shown, key=lambda each: (not each.awaited, not each.your_move))


def mastered_tables(visit: Visitor, game: str, chosen: str | None) -> list[RunningTable]:
    """Of the latest, those in play at which this person holds the GM's key."""
    found = []
    for held in held_tables(visit)[:PAGE]:
        with suppress(Refused):
            (setup, _, _), position = visit.hall.read(held.table)
            state = position.state
            if (
                setup.game == game
                and state.gm is not None
                and state.gm in held.seats
                and state.outcome is None
            ):
                summary = (
                    manifest(game).present(visit.words.language, visit.root).summary(state.view(state.gm))
                )
                title = " · ".join(filter(None, (summary.title, summary.detail)))
                found.append(RunningTable(held.table, title, state if held.table == chosen else None))
    return found


def _is_shared(visit: Visitor, held: Held) -> bool:
    """Without opening its game. Whoever came by invitation has a name, or else is the host."""
    with suppress(Refused), visit.hall.store.database.reading() as db:
        meta = read_meta(db, held.table)
        return any(n not in held.seats and (c.name or n == meta.host) for n, c in enumerate(meta.occupants))
    return False


def _listing_or_fault(visit: Visitor, held: Held) -> Listing:
    try:
        return _listing(visit, held)
    except Exception as error:  # One table that will not open must not close the hall.
        if not (why := sentences(visit.words, error) if isinstance(error, Refused) else []):
            _log.exception("Table %s cannot be read", held.table)
        summary = Summary(visit.words("table-unreadable"), " ".join(why), f"{visit.static}/die.svg")
        return Listing(visit.address(Access(held.table, held.seats[0])), summary)


def _listing(visit: Visitor, held: Held) -> Listing:
    """Of several seats, one that is waited for is best, and watching is worst."""
    (setup, _, meta), position = visit.hall.read(held.table)
    waiting, words, state = Waiting(setup, meta, position), visit.words, position.state
    seat = max(held.seats, key=lambda seat: (waiting.calls(seat), seat is not None))
    others = [meta.occupants[n] for n in waiting.people if n not in held.seats and not meta.occupants[n].free]
    names = [occupant.name for occupant in others if occupant.name]
    game = manifest(setup.game).present(words.language, visit.root)
    since = timedelta(seconds=held.played_at - time.time())
    ago = format_timedelta(since, add_direction=True, locale=words.language)
    return Listing(
        address=visit.address(Access(held.table, seat)),
        summary=game.summary(state.view(seat)),
        game=game.words("game"),
        playing_with=words("playing-with", names=words.listed(names)) if names else "",
        played=words("last-played", ago=words("just-now") if since > timedelta(minutes=-1) else ago),
        your_move=waiting.calls(seat),
        awaited=waiting.calls(seat) and bool(others),
        over=state.outcome is not None,
        put_away=is_put_away(waiting, visit.person, held.seats),
    )
