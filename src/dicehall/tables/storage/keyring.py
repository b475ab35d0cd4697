"""Who may sit where. Keys are kept only as hashes, so a key can be shown only once."""

import secrets

from sqlalchemy import Connection, func, or_, select
from sqlalchemy.dialects.sqlite import insert

from dicehall.engine import Refused
from dicehall.tables.storage.database import Database
from dicehall.tables.storage.people import OPERATOR, admit, delete_person, enrol, hashed, person_of
from dicehall.tables.storage.records import Access
from dicehall.tables.storage.schema import claims, keys, tables

KEYS_A_TABLE = 1000


def create_key(db: Connection, held: Access, invites: bool = False, guest: str | None = None) -> str:
    """An invitation lets its holder watch, and take a free seat."""
    if db.scalar(select(func.count()).where(keys.c.table_id == held.table)) == KEYS_A_TABLE:
        raise Refused("too-many-links", limit=KEYS_A_TABLE)
    key = secrets.token_urlsafe(24)
    db.execute(insert(keys).values(hash=hashed(key), table_id=held.table, seat=held.seat, invites=invites))
    if guest is not None:
        _claim(db, guest, key)
    return key


def revoke(db: Connection, table: str, seat: int | None = None) -> None:
    """Every key to that seat or, with none, to the table."""
    doomed = [keys.c.table_id == table, *([] if seat is None else [keys.c.seat == seat])]
    db.execute(claims.delete().where(claims.c.key.in_(select(keys.c.hash).where(*doomed))))
    db.execute(keys.delete().where(*doomed))


def copy_claims(db: Connection, old: str, new: str) -> set[int | None]:
    """People get at the new table what they hold at the old. Returns the seats that are held."""
    query = select(claims.c.person, keys.c.seat, keys.c.invites).join(keys).where(keys.c.table_id == old)
    held = db.execute(query.distinct()).all()
    for person, seat, invites in held:
        db.execute(
            insert(claims).values(person=person, key=hashed(create_key(db, Access(new, seat), invites)))
        )
    return {seat for _, seat, _ in held}


def give_operators(db: Connection, key: str) -> None:
    db.execute(insert(claims).values(person=OPERATOR, key=hashed(key)))


def _claim(db: Connection, guest: str, key: str) -> None:
    """A spectators' link is the one kind that makes nobody a member."""
    if found := db.execute(select(keys).where(keys.c.hash == hashed(key))).first():
        person = enrol(db, guest, member=found.invites or found.seat is not None)
        db.execute(insert(claims).values(person=person, key=found.hash).on_conflict_do_nothing())


def _end_link(db: Connection, key: str) -> None:
    """Its link stops working, and those who have used it keep what it gave them."""
    if db.scalar(select(claims.c.key).where(claims.c.key == key)):
        row, unknown = db.execute(select(keys).where(keys.c.hash == key)).one(), secrets.token_hex(32)
        db.execute(insert(keys).values(row._asdict() | {"hash": unknown}))
        db.execute(claims.update().where(claims.c.key == key).values(key=unknown))
    db.execute(keys.delete().where(keys.c.hash == key))


class Keyring:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unlock(self, key: str) -> Access | None:
        with self._database.reading() as db:
            row = db.execute(select(keys.c.table_id, keys.c.seat).where(keys.c.hash == hashed(key))).first()
        return Access(*row) if row else None

    def claim(self, guest: str, key: str) -> None:
        """From now on this browser's person holds the key."""
        with self._database.writing() as db:
            _claim(db, guest, key)

    def forget(self, guest: str, table: str) -> None:
        held = claims.c.key.in_(select(keys.c.hash).where(keys.c.table_id == table))
        with self._database.writing() as db:
            db.execute(claims.delete().where(claims.c.person == person_of(guest), held))

    def give(self, person: str, key: str) -> None:
        with self._database.writing() as db:
            admit(db, person)
            db.execute(insert(claims).values(person=person, key=hashed(key)))

    def remove_person(self, person: str) -> None:
        """With every link that they used, or could have made, since it would let them back in."""
        held = keys.alias()
        could_make = held.c.seat.is_not(None) & (keys.c.seat.is_(None) | (keys.c.seat == held.c.seat))
        known = (
            select(keys.c.hash)
            .join(held, held.c.table_id == keys.c.table_id)
            .join(claims, claims.c.key == held.c.hash)
            .where(claims.c.person == person, or_(keys.c.hash == held.c.hash, could_make))
        )
        with self._database.writing() as db:
            doomed = set(db.scalars(known))
            delete_person(db, person, heir=OPERATOR)
            for key in doomed:
                _end_link(db, key)

    def count_tables(self, person: str) -> int:
        query = select(func.count(keys.c.table_id.distinct())).select_from(claims.join(keys))
        with self._database.reading() as db:
            return db.execute(query.where(claims.c.person == person)).scalar_one()

    def holders(self, table: str, seat: int) -> list[str]:
        """The ids of the people who hold that seat."""
        query = select(claims.c.person).join(keys).where(keys.c.table_id == table, keys.c.seat == seat)
        with self._database.reading() as db:
            return list(db.scalars(query.distinct()))

    def is_invited(self, guest: str, table: str | None = None) -> bool:
        """To that table, or to any."""
        query = select(claims).join(keys).where(claims.c.person == person_of(guest), keys.c.invites)
        with self._database.reading() as db:
            return db.scalar(query if table is None else query.where(keys.c.table_id == table)) is not None

    def held_by(self, guest: str, table: str | None = None) -> list[tuple[Access, float]]:
        """What this browser's person holds, with when each table was last played, the latest first."""
        query = select(keys.c.table_id, keys.c.seat, tables.c.played_at).select_from(
            claims.join(keys).join(tables)
        )
        query = (
            query.where(claims.c.person == person_of(guest)).order_by(tables.c.played_at.desc()).distinct()
        )
        with self._database.reading() as db:
            rows = db.execute(query if table is None else query.where(tables.c.id == table))
            return [(Access(id, seat), played_at) for id, seat, played_at in rows]
