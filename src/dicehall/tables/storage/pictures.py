"""People's pictures. Each is stored once, and stays for as long as a table or a file holds it.

Naming a picture gives no right to it. A table or a file holds one only when someone who had it put it there.
"""

import time
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select
from sqlalchemy.dialects.sqlite import insert

from dicehall.engine import Refused
from dicehall.files.pictures import Picture
from dicehall.tables.storage.database import Database
from dicehall.tables.storage.schema import picture_uses as uses
from dicehall.tables.storage.schema import pictures

GRACE_SECONDS = 24 * 3600
"""How long one is kept unused, so that a form can still be sent and an edit undone."""


class Holder(NamedTuple):
    kind: Literal["table", "seat", "file"]
    """A seat holds what it has uploaded and not yet played."""
    id: str

    @classmethod
    def seat(cls, table: str, seat: int) -> "Holder":
        return cls("seat", f"{table}/{seat}")


class Quota(NamedTuple):
    """In megabytes."""

    holder: int
    person: int
    hall: int


class Pictures:
    """Every method waits for the database."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, holder: Holder, new: Sequence[Picture], person: Sequence[str], quota: Quota) -> None:
        """All or none. They count as unused until `keep` or `share`. `person` is their ids."""
        with self._database.writing() as db:
            _clear_unused(db)
            hold(db, holder, new, person[0], unused_since=time.time())
            if holder.kind == "seat":  # The table is where they are bound for.
                _require_room(db, _of(holder) | _of(Holder("table", holder.id.partition("/")[0])), quota)
            else:
                _require_room(db, _of(holder), quota)
            if _megabytes(db, uses.c.person.in_(person)) > quota.person:
                raise Refused("pictures-full-for-you", megabytes=quota.person)
            if db.execute(select(func.total(pictures.c.size))).scalar_one() / 2**20 > quota.hall:
                raise Refused("pictures-full")

    def share(self, source: Holder, target: Holder, ids: Collection[str]) -> None:
        """Those of them that the source holds."""
        if ids:
            with self._database.writing() as db:
                share(db, source, target, ids)

    def keep(self, holder: Holder, ids: Collection[str]) -> None:
        """These are in use there, and any others are not."""
        with self._database.writing() as db:
            held, named = uses.update().where(_of(holder)), uses.c.picture.in_(ids)
            db.execute(held.where(named).values(unused_since=None))
            db.execute(held.where(~named, uses.c.unused_since.is_(None)).values(unused_since=time.time()))

    def release(self, holder: Holder) -> None:
        with self._database.writing() as db:
            db.execute(uses.delete().where(_of(holder)))
            _clear_unused(db)

    def clear_unused(self) -> None:
        with self._database.writing() as db:
            _clear_unused(db)

    def held_by(self, holder: Holder) -> set[str]:
        with self._database.reading() as db:
            return set(db.scalars(select(uses.c.picture).where(_of(holder))))

    def holders(self, start: str) -> list[tuple[str, Holder]]:
        """Of each picture whose id starts so."""
        query = select(uses.c.picture, uses.c.kind, uses.c.holder).where(
            uses.c.picture.between(start, start + "~")
        )
        with self._database.reading() as db:
            return [(id, Holder(kind, holder)) for id, kind, holder in db.execute(query)]

    def body(self, id: str, small: bool = False) -> bytes:
        with self._database.reading() as db:
            found: bytes | None = db.scalar(
                select(pictures.c["small" if small else "body"]).where(pictures.c.id == id)
            )
        if found is None:
            raise Refused("no-such-picture")
        return found

    def bodies(self, holder: Holder) -> dict[str, bytes]:
        with self._database.reading() as db:
            return read_bodies(db, holder)


def read_bodies(db: Connection, holder: Holder) -> dict[str, bytes]:
    query = select(pictures.c.id, pictures.c.body).join(uses).where(_of(holder)).order_by(pictures.c.id)
    return {row.id: row.body for row in db.execute(query)}


def hold(
    db: Connection,
    holder: Holder,
    new: Iterable[Picture],
    person: str = "",
    unused_since: float | None = None,
) -> None:
    for id, body, small, _, _ in new:
        row = {"id": id, "size": len(body) + len(small), "small": small, "body": body}
        db.execute(insert(pictures).values(row).on_conflict_do_nothing())
        _use(db, holder, id, person, unused_since)


def share(db: Connection, source: Holder, target: Holder, ids: Collection[str]) -> None:
    unused_since = time.time() if target.kind == "seat" else None
    for id, person in db.execute(select(uses.c.picture, uses.c.person).where(_of(source))).all():
        if id in ids:
            _use(db, target, id, person, unused_since)


def release_table(db: Connection, table: str) -> None:
    seats = (uses.c.kind == "seat") & uses.c.holder.startswith(f"{table}/")
    db.execute(uses.delete().where(_of(Holder("table", table)) | seats))
    _clear_unused(db)


def _use(db: Connection, holder: Holder, id: str, person: str, unused_since: float | None) -> None:
    """One that is in use stays so."""
    row = {
        "kind": holder.kind,
        "holder": holder.id,
        "picture": id,
        "person": person,
        "unused_since": unused_since,
    }
    db.execute(
        insert(uses)
        .values(row)
        .on_conflict_do_update(
            uses.primary_key, set_={"unused_since": unused_since}, where=uses.c.unused_since.is_not(None)
        )
    )


def _of(holder: Holder) -> ColumnElement[bool]:
    return (uses.c.kind == holder.kind) & (uses.c.holder == holder.id)


def _megabytes(db: Connection, which: ColumnElement[bool]) -> float:
    among = pictures.c.id.in_(select(uses.c.picture).where(which))
    size: float = db.execute(select(func.total(pictures.c.size)).where(among)).scalar_one()
    return size / 2**20


def _require_room(db: Connection, which: ColumnElement[bool], quota: Quota) -> None:
    if _megabytes(db, which) > quota.holder:
        raise Refused("pictures-full-here", megabytes=quota.holder)


def _clear_unused(db: Connection) -> None:
    db.execute(uses.delete().where(uses.c.unused_since < time.time() - GRACE_SECONDS))
    db.execute(pictures.delete().where(pictures.c.id.not_in(select(uses.c.picture))))
