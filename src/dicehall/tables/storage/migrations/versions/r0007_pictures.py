"""People's pictures, and the tables and files that may use each."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, LargeBinary, String

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "pictures",
        Column("id", String, primary_key=True),
        Column("size", Integer, nullable=False),
        Column("small", LargeBinary, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "picture_uses",
        Column("kind", String, primary_key=True),
        Column("holder", String, primary_key=True),
        Column("picture", String, ForeignKey("pictures.id"), primary_key=True, index=True),
        Column("person", String, nullable=False, index=True),
        Column("unused_since", Float),
    )
