"""Who may sit where. Keys and guests' cookies are kept only as hashes, so a key can be shown only once."""

import secrets
from hashlib import sha256

from sqlalchemy import Connection, func, literal, select
from sqlalchemy.dialects.sqlite import insert

from dicehall.engine import Refused
from dicehall.tables.storage.database import Database
from dicehall.tables.storage.records import Access
from dicehall.tables.storage.schema import claims, hosts, keys, tables

KEYS_A_TABLE = 1000


def _hash(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def create_key(db: Connection, held: Access, invites: bool = False, guest: str | None = None) -> str:
    """An invitation lets its holder watch, and take a free seat."""
    if db.scalar(select(func.count()).where(keys.c.table_id == held.table)) == KEYS_A_TABLE:
        raise Refused("too-many-links", limit=KEYS_A_TABLE)
    key = secrets.token_urlsafe(24)
    db.execute(insert(keys).values(hash=_hash(key), table_id=held.table, seat=held.seat, invites=invites))
    if guest is not None:
        db.execute(insert(claims).values(guest=_hash(guest), key=_hash(key)))
    return key


def revoke(db: Connection, table: str, seat: int | None = None) -> None:
    """Every key to that seat or, with none, to the table."""
    doomed = [keys.c.table_id == table, *([] if seat is None else [keys.c.seat == seat])]
    db.execute(claims.delete().where(claims.c.key.in_(select(keys.c.hash).where(*doomed))))
    db.execute(keys.delete().where(*doomed))


def copy_claims(db: Connection, old: str, new: str) -> set[int | None]:
    """Browsers get at the new table what they hold at the old. Returns the seats that are held."""
    query = select(claims.c.guest, keys.c.seat, keys.c.invites).join(keys).where(keys.c.table_id == old)
    held = db.execute(query.distinct()).all()
    for guest, seat, invites in held:
        db.execute(insert(claims).values(guest=guest, key=_hash(create_key(db, Access(new, seat), invites))))
    return {seat for _, seat, _ in held}


def give_operators(db: Connection, key: str) -> None:
    db.execute(insert(claims).from_select(["guest", "key"], select(hosts.c.guest, literal(_hash(key)))))


class Keyring:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unlock(self, key: str) -> Access | None:
        with self._database.reading() as db:
            row = db.execute(select(keys.c.table_id, keys.c.seat).where(keys.c.hash == _hash(key))).first()
        return Access(*row) if row else None

    def claim(self, guest: str, key: str) -> None:
        """From now on this browser holds the key."""
        held = select(literal(_hash(guest)), keys.c.hash).where(keys.c.hash == _hash(key))
        with self._database.writing() as db:
            db.execute(insert(claims).from_select(["guest", "key"], held).on_conflict_do_nothing())

    def forget(self, guest: str, table: str) -> None:
        held = claims.c.key.in_(select(keys.c.hash).where(keys.c.table_id == table))
        with self._database.writing() as db:
            db.execute(claims.delete().where(claims.c.guest == _hash(guest), held))

    def add_operator(self, guest: str) -> None:
        """This browser is the operator's, so it gets the keys of every other browser that was."""
        with self._database.writing() as db:
            db.execute(insert(hosts).values(guest=_hash(guest)).on_conflict_do_nothing())
            held = select(literal(_hash(guest)), claims.c.key).where(claims.c.guest.in_(select(hosts)))
            db.execute(insert(claims).from_select(["guest", "key"], held).on_conflict_do_nothing())

    def is_operator(self, guest: str) -> bool:
        with self._database.reading() as db:
            return db.execute(select(hosts).where(hosts.c.guest == _hash(guest))).first() is not None

    def is_invited(self, guest: str, table: str) -> bool:
        query = select(claims).join(keys).where(claims.c.guest == _hash(guest), keys.c.table_id == table)
        with self._database.reading() as db:
            return db.execute(query.where(keys.c.invites)).first() is not None

    def held_by(self, guest: str, table: str | None = None) -> list[tuple[Access, float]]:
        """What this browser holds, with when each table was last played, the latest first."""
        query = select(keys.c.table_id, keys.c.seat, tables.c.played_at).select_from(
            claims.join(keys).join(tables)
        )
        query = query.where(claims.c.guest == _hash(guest)).order_by(tables.c.played_at.desc()).distinct()
        with self._database.reading() as db:
            rows = db.execute(query if table is None else query.where(tables.c.id == table))
            return [(Access(id, seat), played_at) for id, seat, played_at in rows]
