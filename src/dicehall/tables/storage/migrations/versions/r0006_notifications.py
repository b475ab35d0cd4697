"""Push subscriptions, the last call to each seat, and the hall's own settings for both."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        Column("browser", String, ForeignKey("browsers.hash", ondelete="CASCADE"), primary_key=True),
        Column("endpoint", String, nullable=False),
        Column("p256dh", String, nullable=False),
        Column("auth", String, nullable=False),
        Column("language", String, nullable=False),
        Column("origin", String, nullable=False),
        Column("told", String, nullable=False),
        Column("agent", String, nullable=False),
        Column("renewed_at", Float, nullable=False),
    )
    op.create_table(
        "calls",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("step", Integer, nullable=False),
        Column("number", Integer, nullable=False),
        Column("vote", String, nullable=False),
        Column("address", String, nullable=False),
        Column("seen", Integer, nullable=False),
        Column("answered", Boolean, nullable=False),
    )
    op.create_table(
        "notification_settings",
        Column("name", String, primary_key=True),
        Column("value", JSON, nullable=False),
    )
