"""Tables, their moves, and who may sit at them."""

from alembic import op
from sqlalchemy import JSON, Column, Float, ForeignKey, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "contents", Column("hash", String, primary_key=True), Column("body", LargeBinary, nullable=False)
    )
    op.create_table(
        "tables",
        Column("id", String, primary_key=True),
        Column("format", Integer, nullable=False),
        Column("game", String, nullable=False),
        Column("content", String, ForeignKey("contents.hash"), nullable=False),
        Column("seats", JSON, nullable=False),
        Column("options", JSON, nullable=False),
        Column("seed", Integer),
        Column("opening", LargeBinary, nullable=False),
        Column("played_at", Float, nullable=False),
    )
    op.create_table(
        "moves",
        Column("table_id", String, ForeignKey("tables.id"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("seat", Integer),
        Column("move", LargeBinary),
        Column("rolls", LargeBinary, nullable=False),
        Column("events", LargeBinary, nullable=False),
        Column("patch", LargeBinary, nullable=False),
        Column("snapshot", LargeBinary),
        Column("clocks", JSON, nullable=False),
        Column("rolled", JSON, nullable=False),
    )
    op.create_table(
        "keys",
        Column("hash", String, primary_key=True),
        Column("table_id", String, ForeignKey("tables.id"), nullable=False, index=True),
        Column("seat", Integer),
    )
    op.create_table("hosts", Column("guest", String, primary_key=True))
    op.create_table(
        "claims",
        Column("guest", String, primary_key=True),
        Column("key", String, ForeignKey("keys.hash"), primary_key=True),
    )
