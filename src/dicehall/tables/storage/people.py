"""The people of a hall, and the browsers and keys that prove who they are. Both are kept only as hashes.

Wherever a function takes a `guest`, that is a browser's cookie.
"""

import secrets
import time
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, or_, select
from sqlalchemy.dialects.sqlite import insert

from dicehall.engine import Refused
from dicehall.tables.storage.database import Database
from dicehall.tables.storage.schema import browsers, claims, former_ids, people, person_keys, result_players

OPERATOR = "operator"
LINKS_EACH = 1000
SIGN_IN_SECONDS = 12 * 3600
"""A notification that comes at night is opened in the morning."""


class Person(NamedTuple):
    id: str = ""
    """Empty for a browser that has done nothing yet, of which nothing is stored."""
    name: str = ""
    settings: Mapping[str, str] = {}
    """Only those that they have picked. `language` is one."""
    member: bool = False
    """They came by an invitation or a seat's link, or made something while the hall was open to them."""
    former_ids: tuple[str, ...] = ()
    """Of those who were merged into this person, which files may still name as their owner."""
    has_link: bool = False

    @property
    def operator(self) -> bool:
        return self.id == OPERATOR

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.former_ids)


def hashed(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def person_of(guest: str) -> ColumnElement[str]:
    """Their id, as part of a query."""
    return select(browsers.c.person).where(browsers.c.hash == hashed(guest)).scalar_subquery()


def enrol(db: Connection, guest: str, member: bool = False) -> str:
    """The id of this browser's person, who is made if there is none."""
    if (id := db.scalar(select(person_of(guest)))) is None:
        db.execute(insert(people).values(id=(id := secrets.token_hex(32))))
        db.execute(insert(browsers).values(hash=hashed(guest), person=id))
    if member:
        admit(db, id)
    return id


def admit(db: Connection, id: str) -> None:
    db.execute(people.update().where(people.c.id == id, ~people.c.member).values(member=True))


def delete_person(db: Connection, id: str, heir: str) -> None:
    """Their files go to the heir."""
    db.execute(former_ids.update().where(former_ids.c.person == id).values(person=heir))
    db.execute(insert(former_ids).values(id=id, person=heir))
    for part in (claims, person_keys, browsers):
        db.execute(part.delete().where(part.c.person == id))
    db.execute(people.delete().where(people.c.id == id))


class People:
    """Every method waits for the disk."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, id: str) -> Person | None:
        with self._database.reading() as db:
            return _read(db, id)

    def of_browser(self, guest: str) -> Person | None:
        with self._database.reading() as db:
            return _read(db, person_of(guest))

    def of_key(self, key: str, *, lasting: bool = False) -> Person | None:
        """With `lasting`, a sign-in key does not count. It uses nothing up."""
        query = _key_owner(key, *[person_keys.c.expires.is_(None)] * lasting)
        with self._database.reading() as db:
            return _read(db, query)

    def everyone(self) -> list[Person]:
        with self._database.reading() as db:
            return [person for id in db.scalars(select(people.c.id)).all() if (person := _read(db, id))]

    def admit(self, id: str) -> None:
        with self._database.writing() as db:
            admit(db, id)

    def can_merge(self, id: str) -> bool:
        with self._database.reading() as db:
            return _can_merge(db, id)

    def update(
        self, guest: str, name: str | None = None, settings: Mapping[str, str] = {}, member: bool = False
    ) -> Person:
        """This browser's person, who is made if there is none."""
        with self._database.writing() as db:
            was = _require(db, enrol(db, guest, member))
            now = was._replace(name=was.name if name is None else name, settings={**was.settings, **settings})
            db.execute(
                people.update().where(people.c.id == now.id).values(name=now.name, settings=now.settings)
            )
            return now

    def new_link(self, id: str) -> str:
        """The key of a personal link. The earlier ones still work."""
        with self._database.writing() as db:
            if _links(db, id) >= LINKS_EACH:
                raise Refused("too-many-personal-links", limit=LINKS_EACH)
            return _add_key(db, id)

    def replace_links(self, id: str, guest: str) -> str:
        """All their keys stop working, and all their browsers but this one are signed out."""
        with self._database.writing() as db:
            db.execute(person_keys.delete().where(person_keys.c.person == id))
            db.execute(browsers.delete().where(browsers.c.person == id, browsers.c.hash != hashed(guest)))
            return _add_key(db, id)

    def new_sign_in_key(self, id: str, seconds: float = SIGN_IN_SECONDS) -> str:
        """It opens what a personal link does, but once, and not for long."""
        with self._database.writing() as db:
            db.execute(person_keys.delete().where(person_keys.c.expires < time.time()))
            return _add_key(db, id, time.time() + seconds)

    def sign_in(self, guest: str, key: str, merge: bool) -> None:
        """With `merge`, what this browser held goes with it."""
        with self._database.writing() as db:
            if (id := db.scalar(select(_key_owner(key)))) is None:
                raise Refused("no-such-personal-link")
            single_use = person_keys.c.expires.is_not(None)
            db.execute(person_keys.delete().where(person_keys.c.hash == hashed(key), single_use))
            _become(db, guest, id, merge)

    def sign_in_operator(self, guest: str) -> None:
        with self._database.writing() as db:
            _become(db, guest, OPERATOR, merge=True)

    def sign_out(self, guest: str) -> None:
        with self._database.writing() as db:
            db.execute(browsers.delete().where(browsers.c.hash == hashed(guest)))


def _read(db: Connection, id: str | ColumnElement[str]) -> Person | None:
    if (row := db.execute(select(people).where(people.c.id == id)).first()) is None:
        return None
    former = db.scalars(select(former_ids.c.id).where(former_ids.c.person == row.id))
    return Person(row.id, row.name, row.settings, row.member, tuple(former), _links(db, row.id) > 0)


def _require(db: Connection, id: str) -> Person:
    if (person := _read(db, id)) is None:
        raise Refused("no-such-person")
    return person


def _key_owner(key: str, *also: ColumnElement[bool]) -> ColumnElement[str]:
    fresh = or_(person_keys.c.expires.is_(None), person_keys.c.expires > time.time())
    query = select(person_keys.c.person).where(person_keys.c.hash == hashed(key), fresh, *also)
    return query.scalar_subquery()


def _add_key(db: Connection, id: str, expires: float | None = None) -> str:
    key = secrets.token_urlsafe(24)
    db.execute(insert(person_keys).values(hash=hashed(key), person=_require(db, id).id, expires=expires))
    return key


def _links(db: Connection, id: str) -> int:
    query = select(func.count()).where(person_keys.c.person == id, person_keys.c.expires.is_(None))
    return db.execute(query).scalar_one()


def _can_merge(db: Connection, id: str) -> bool:
    """Only someone who exists in one browser alone. Any other may be a second user of a shared device."""
    devices = db.execute(select(func.count()).where(browsers.c.person == id)).scalar_one()
    return id != OPERATOR and devices == 1 and not _links(db, id)


def _become(db: Connection, guest: str, id: str, merge: bool) -> None:
    was, mine = _read(db, person_of(guest)), browsers.c.hash == hashed(guest)
    if was is not None and was.id == id:
        return
    if was is None or not (merge and _can_merge(db, was.id)):
        # Deleted and added, so that whatever was kept for this browser as the other person goes too.
        db.execute(browsers.delete().where(mine))
        db.execute(insert(browsers).values(hash=hashed(guest), person=id))
        return
    heir = _require(db, id)
    db.execute(
        people.update()
        .where(people.c.id == id)
        .values(
            name=heir.name or was.name,
            settings={**was.settings, **heir.settings},
            member=heir.member or was.member,
        )
    )
    db.execute(claims.update().prefix_with("OR IGNORE").where(claims.c.person == was.id).values(person=id))
    db.execute(result_players.update().where(result_players.c.person == was.id).values(person=id))
    db.execute(browsers.update().where(mine).values(person=id))
    delete_person(db, was.id, id)
