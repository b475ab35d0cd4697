"""The results of finished games, and who played in each."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("tables", Column("restored", Boolean, nullable=False, server_default="0"))
    op.create_table(
        "results",
        Column("table_id", String, primary_key=True),
        Column("game", String, nullable=False),
        Column("title", JSON, nullable=False),
        Column("points", Integer, nullable=False),
        Column("aid", String, nullable=False),
        Column("week", String, nullable=False),
        Column("ended_at", Float, nullable=False),
    )
    op.create_table(
        "result_players",
        Column("id", Integer, primary_key=True),
        Column(
            "table_id", String, ForeignKey("results.table_id", ondelete="CASCADE"), nullable=False, index=True
        ),
        Column("seat", Integer, nullable=False),
        Column("person", String, ForeignKey("people.id", ondelete="SET NULL"), index=True),
        Column("name", String, nullable=False),
        Column("bot", String, nullable=False),
        Column("won", Boolean, nullable=False),
    )
