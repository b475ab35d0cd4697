"""Each guest becomes a person, and all the operator's browsers become one.

A person's id is the hash of the cookie that they had, which is what the library's cards already name.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Connection, Float, ForeignKey, String, text

revision = "0005"
down_revision = "0004"

_FILL = (
    "INSERT INTO people (id, member) VALUES ('operator', 1)",
    "INSERT OR IGNORE INTO browsers SELECT guest, guest FROM old_claims",
    "INSERT OR REPLACE INTO browsers SELECT guest, 'operator' FROM hosts",
    "INSERT INTO former_ids SELECT guest, 'operator' FROM hosts",
    "INSERT OR IGNORE INTO people (id) SELECT person FROM browsers",
    """INSERT OR IGNORE INTO claims SELECT person, key FROM old_claims
       JOIN browsers ON browsers.hash = guest JOIN keys ON keys.hash = key""",
    """UPDATE people SET member = 1 WHERE id IN
       (SELECT person FROM claims JOIN keys ON hash = key WHERE invites OR seat IS NOT NULL)""",
)


def upgrade() -> None:
    db = op.get_bind()
    op.drop_index("ix_claims_key")
    op.rename_table("claims", "old_claims")
    _create_tables()
    db.execute(text("PRAGMA defer_foreign_keys = ON"))
    for owner in set(_card_owners(Path(db.engine.url.database or "").parent / "library")):
        db.execute(text("INSERT INTO browsers VALUES (:id, :id)"), {"id": owner})
        db.execute(
            text("INSERT INTO people (id, member) SELECT :id, 1 WHERE :id NOT IN hosts"), {"id": owner}
        )
    for statement in _FILL:
        db.execute(text(statement))
    _name_people(db)
    op.drop_table("old_claims")
    op.drop_table("hosts")


def _create_tables() -> None:
    def person(**how: bool) -> Column[str]:
        return Column("person", String, ForeignKey("people.id"), nullable=False, **how)  # type: ignore[arg-type]

    op.create_table(
        "people",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False, server_default=""),
        Column("settings", JSON, nullable=False, server_default="{}"),
        Column("member", Boolean, nullable=False, server_default="0"),
    )
    op.create_table("browsers", Column("hash", String, primary_key=True), person(index=True))
    op.create_table("former_ids", Column("id", String, primary_key=True), person(index=True))
    op.create_table(
        "person_keys", Column("hash", String, primary_key=True), person(index=True), Column("expires", Float)
    )
    op.create_table(
        "claims",
        person(primary_key=True),
        Column("key", String, ForeignKey("keys.hash"), primary_key=True, index=True),
    )


def _card_owners(library: Path) -> Iterator[str]:
    for card in library.glob("*.card"):
        with suppress(OSError):
            if found := re.search(rb'"owner":\s*"([0-9a-f]{64})"', card.read_bytes()):
                yield found[1].decode()


def _name_people(db: Connection) -> None:
    """After the latest seat that has a name, at a table where they hold no other."""
    seats = """SELECT person, min(seat), CAST(company AS BLOB) FROM claims
        JOIN keys ON hash = key JOIN tables ON id = table_id WHERE seat IS NOT NULL
        GROUP BY person, id HAVING count(DISTINCT seat) = 1 ORDER BY played_at"""
    for person, seat, company in db.execute(text(seats)).all():
        # A damaged table must not keep the hall closed.
        with suppress(ValueError, TypeError, LookupError):
            name = json.loads(company)["chairs"][seat]["name"]
            if isinstance(name, str) and name:
                db.execute(
                    text("UPDATE people SET name = :name WHERE id = :id"), {"id": person, "name": name}
                )
