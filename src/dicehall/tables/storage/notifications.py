"""Push subscriptions, the group chat, and the last call to each seat."""

import time
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select
from sqlalchemy.dialects.sqlite import insert

from dicehall.tables.storage.database import Database
from dicehall.tables.storage.people import hashed
from dicehall.tables.storage.schema import (
    browsers,
    calls,
    claims,
    keys,
    moves,
    notification_settings,
    people,
    subscriptions,
    tables,
)

SUBSCRIPTIONS_EACH = 10
"""Of one person. One more replaces the one that has gone unused for longest."""


class Subscription(NamedTuple):
    """It belongs to a browser, and goes when that is signed out."""

    person: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    origin: str
    """The hall's address when it was made, which is where the browser has its cookie."""
    told: str
    """The address that the browser was last sent."""


class GroupChat(NamedTuple):
    address: str
    language: str
    told: str
    """The hall's address, as the chat last heard it."""


class CallRecord(NamedTuple):
    step: int = 0
    """The seat's step at its last call to play."""
    number: int = 0
    """The table's move number then."""
    vote: str = ""
    """The last vote that it was called to."""
    address: str = ""
    """The hall's public address at the last call."""
    seen: int = 0
    """The seat's step when its person last looked."""
    answered: bool = False
    """They have looked since that call."""


class NotificationStore:
    """Every method waits for the disk."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def subscribe(self, guest: str, subscription: Subscription, user_agent: str) -> None:
        row, column = subscription._asdict(), subscriptions.c
        theirs = column.browser.in_(select(browsers.c.hash).where(browsers.c.person == row.pop("person")))
        # A browser subscribes anew at each address, and would otherwise get every call twice.
        moved = theirs & (column.agent == hashed(user_agent)) & (column.origin != subscription.origin)
        same = (column.browser == hashed(guest)) | (column.endpoint == subscription.endpoint)
        kept = select(column.browser).where(theirs).order_by(column.renewed_at.desc()).correlate(None)
        row |= {"browser": hashed(guest), "agent": hashed(user_agent), "renewed_at": time.time()}
        with self._database.writing() as db:
            db.execute(subscriptions.delete().where(same | moved))
            db.execute(subscriptions.delete().where(column.browser.in_(kept.offset(SUBSCRIPTIONS_EACH - 1))))
            db.execute(insert(subscriptions).values(row))

    def unsubscribe(self, guest: str) -> None:
        with self._database.writing() as db:
            db.execute(subscriptions.delete().where(subscriptions.c.browser == hashed(guest)))

    def drop(self, endpoint: str) -> None:
        with self._database.writing() as db:
            db.execute(subscriptions.delete().where(subscriptions.c.endpoint == endpoint))

    def note_told(self, endpoint: str, origin: str) -> None:
        with self._database.writing() as db:
            db.execute(subscriptions.update().where(subscriptions.c.endpoint == endpoint).values(told=origin))

    def subscriptions(self, of: Collection[str] | None = None) -> list[Subscription]:
        """Those of some people, or of everyone."""
        return self._subscriptions() if of is None else self._subscriptions(people.c.id.in_(of))

    def subscription_of(self, guest: str) -> Subscription | None:
        return next(iter(self._subscriptions(browsers.c.hash == hashed(guest))), None)

    def _subscriptions(self, *where: ColumnElement[bool]) -> list[Subscription]:
        query = select(subscriptions, people.c.id, people.c.settings).where(*where)
        with self._database.reading() as db:
            rows = db.execute(query.select_from(subscriptions.join(browsers).join(people))).all()
        return [
            Subscription(
                row.id,
                row.endpoint,
                row.p256dh,
                row.auth,
                row.settings.get("language", row.language),
                row.origin,
                row.told,
            )
            for row in rows
        ]

    def holders(self, table: str) -> dict[int, set[str]]:
        """The people in each seat that has any."""
        query = select(keys.c.seat, claims.c.person).join(claims).where(keys.c.table_id == table)
        found: dict[int, set[str]] = {}
        with self._database.reading() as db:
            for seat, person in db.execute(query.where(keys.c.seat.is_not(None))):
                found.setdefault(seat, set()).add(person)
        return found

    def tables_to_resume(self, seconds: float) -> list[str]:
        """Those played that lately, with keys to several seats, at which someone could be called."""
        query = select(keys.c.table_id).join(tables).where(tables.c.played_at > time.time() - seconds)
        if self.group_chat() is None:
            subscribed = select(browsers.c.person).join(subscriptions)
            held = select(keys.c.table_id).join(claims).where(claims.c.person.in_(subscribed)).correlate(None)
            query = query.where(tables.c.id.in_(held))
        with self._database.reading() as db:
            return list(
                db.scalars(query.group_by(keys.c.table_id).having(func.count(keys.c.seat.distinct()) > 1))
            )

    def last_call(self, table: str, seat: int) -> CallRecord:
        query = select(*calls.c[CallRecord._fields]).where(calls.c.table_id == table, calls.c.seat == seat)
        with self._database.reading() as db:
            return CallRecord(*db.execute(query).first() or ())

    def save_call(self, table: str, seat: int, call: CallRecord) -> None:
        with self._database.writing() as db:
            _change_call(db, table, seat, call._asdict())

    def note_seen(self, table: str, steps: Mapping[int, int]) -> None:
        with self._database.writing() as db:
            for seat, step in steps.items():
                _change_call(db, table, seat, {"seen": step, "answered": True})

    def moves_since(self, table: str, seat: int, number: int) -> int:
        query = select(func.count()).where(moves.c.table_id == table, moves.c.number > number)
        with self._database.reading() as db:
            return db.execute(query.where(moves.c.seat == seat)).scalar_one()

    def private_key(self) -> str | None:
        return str(key) if (key := self._setting("private_key")) else None

    def keep_private_key(self, key: str) -> str:
        """Returns the one that was there first, if one was."""
        if kept := self.private_key():
            return kept
        self._set("private_key", key)
        return key

    def group_chat(self) -> GroupChat | None:
        return GroupChat(**chat) if (chat := self._setting("group_chat")) else None

    def set_group_chat(self, chat: GroupChat | None) -> None:
        self._set("group_chat", chat._asdict() if chat else {})

    def note_chat_told(self, origin: str) -> None:
        if chat := self.group_chat():
            self.set_group_chat(chat._replace(told=origin))

    def _setting(self, name: str) -> Any:
        with self._database.reading() as db:
            return db.scalar(
                select(notification_settings.c.value).where(notification_settings.c.name == name)
            )

    def _set(self, name: str, value: object) -> None:
        with self._database.writing() as db:
            db.execute(insert(notification_settings).prefix_with("OR REPLACE").values(name=name, value=value))


def _change_call(db: Connection, table: str, seat: int, changes: dict[str, Any]) -> None:
    """The table may have been deleted meanwhile."""
    if db.scalar(select(tables.c.id).where(tables.c.id == table)):
        first = insert(calls).values(CallRecord()._asdict() | changes | {"table_id": table, "seat": seat})
        db.execute(first.on_conflict_do_update(index_elements=["table_id", "seat"], set_=changes))
