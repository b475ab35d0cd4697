"""A roll that is waiting to be typed in."""

from alembic import op
from sqlalchemy import Column, LargeBinary

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("moves", Column("asked", LargeBinary))
