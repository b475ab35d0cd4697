"""Who sits at a table, what they say, invitations, and takebacks."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, LargeBinary, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("company", LargeBinary))
    op.add_column("moves", Column("backs", JSON))
    op.add_column("moves", Column("withdrawn", Boolean, nullable=False, server_default="0"))
    op.add_column("keys", Column("invites", Boolean, nullable=False, server_default="0"))
    op.create_index("ix_claims_key", "claims", ["key"])
    op.create_table(
        "remarks",
        Column("id", Integer, primary_key=True),
        Column("table_id", String, ForeignKey("tables.id"), nullable=False, index=True),
        Column("kind", String, nullable=False),
        Column("seat", Integer),
        Column("name", String, nullable=False),
        Column("text", String, nullable=False),
    )
