"""The results of finished games. Each is saved with the move that ends its game, and outlives its table."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select, union

from dicehall.catalog import manifest
from dicehall.engine import Seat, State
from dicehall.tables.storage.database import Database
from dicehall.tables.storage.records import TableMeta, TableSetup
from dicehall.tables.storage.schema import claims, keys, moves, people, result_players, results, tables

PRACTICE, WEEK = "practice", "week"
"""Kept with a table's options: it goes on from a game that is over; it plays that week's challenge."""

Aid = Literal["", "gm", "takeback", "conceded"]
"""What the players had that others lack, so that their points compare with nothing."""


class Player(NamedTuple):
    seat: int
    person: str | None
    """Nobody's for a bot, or for someone who has been removed."""
    name: str
    bot: str
    won: bool


class Result(NamedTuple):
    table: str
    game: str
    title: str | Mapping[str, str]
    points: int
    aid: Aid
    week: str
    ended_at: float
    players: list[Player]


def record_result(
    db: Connection, setup: TableSetup, meta: TableMeta, state: State, bots: Mapping[int, str]
) -> None:
    """For a game that has just ended, or whose GM has undone its ending. `bots` includes stand-ins."""
    game_manifest, mine = manifest(setup.game), results.c.table_id == setup.id
    if state.outcome is None:
        db.execute(results.delete().where(mine))
        return
    score = game_manifest.score(state.view(None))
    restored = db.scalar(select(tables.c.restored).where(tables.c.id == setup.id))
    if score is None or restored or setup.seed is not None or setup.options.get(PRACTICE):
        return
    if db.scalar(select(results.c.table_id).where(mine)):  # A repair went back to before the end.
        return
    rolled_again = select(moves.c.number).where(
        moves.c.table_id == setup.id, moves.c.withdrawn, moves.c.rolls != b"[]"
    )
    aids = {"gm": state.gm is not None, "conceded": score.conceded, "takeback": db.scalar(rolled_again)}
    aid = next((name for name, had in aids.items() if had), "")
    week = str(setup.options.get(WEEK, ""))
    db.execute(
        results.insert().values(
            table_id=setup.id,
            game=setup.game,
            aid=aid,
            week=week,
            ended_at=time.time(),
            title=score.title,
            points=score.points,
        )
    )
    holders = _holders(db, setup.id)
    for seat, written in enumerate(setup.seats):
        if Seat.parse(written).role != "player":
            continue
        # A party's win is also that of a friend who had to go. A rival's stand-in wins or loses for itself.
        shares = game_manifest.game.cooperative and holders[seat]
        bot, won = "" if shares else bots.get(seat, ""), seat in state.outcome.winners
        sitting: list[str | None] = [] if bot else [*holders[seat]]
        for person in sitting or [None]:
            player = Player(seat, person, "" if bot else meta.occupants[seat].name, bot, won)
            db.execute(result_players.insert().values(table_id=setup.id, **player._asdict()))


def _holders(db: Connection, table: str) -> defaultdict[int, list[str]]:
    """A host who has passed one of their seats to a friend still holds its key, but does not play it."""
    query = select(keys.c.seat, claims.c.person).join(claims).where(keys.c.table_id == table)
    held = db.execute(query.where(keys.c.seat.is_not(None)).distinct()).all()
    seats, holders = Counter(person for _, person in held), defaultdict[int, list[str]](list)
    for seat, person in held:
        if seats[person] == min(seats[other] for at, other in held if at == seat):
            holders[seat].append(person)
    return holders


def results_of(database: Database, person: str) -> list[Result]:
    """The oldest first."""
    with database.reading() as db:
        return _read(db, [person])


def results_of_weeks(
    database: Database, person: str, weeks: Collection[str]
) -> tuple[list[Result], set[str]]:
    """Those of this person's friends, and who they are: all who have had a seat at a table with them."""
    seated = select(keys.c.table_id, claims.c.person).join(claims).where(keys.c.seat.is_not(None))
    played = select(result_players.c.table_id, result_players.c.person)
    met = union(seated, played).subquery()
    query = select(met.c.person).where(
        met.c.table_id.in_(select(met.c.table_id).where(met.c.person == person))
    )
    with database.reading() as db:
        friends = {person, *filter(None, db.scalars(query))}
        return _read(db, friends, weeks), friends


def _read(db: Connection, persons: Collection[str], weeks: Collection[str] | None = None) -> list[Result]:
    theirs = select(result_players.c.table_id).where(result_players.c.person.in_(persons))
    player = result_players.c
    query = (
        select(results, player.seat, player.person, player.name, player.bot, player.won)
        .add_columns(people.c.name.label("own_name"))
        .select_from(results.join(result_players).outerjoin(people))
        .where(results.c.table_id.in_(theirs))
        .order_by(results.c.ended_at, player.id)
    )
    found: dict[str, Result] = {}
    for row in db.execute(query if weeks is None else query.where(results.c.week.in_(weeks))):
        result = Result(row.table_id, row.game, row.title, row.points, row.aid, row.week, row.ended_at, [])
        found.setdefault(row.table_id, result).players.append(
            Player(row.seat, row.person, row.own_name or row.name, row.bot, row.won)
        )
    return list(found.values())
