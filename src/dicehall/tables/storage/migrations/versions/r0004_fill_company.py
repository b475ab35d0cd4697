"""Tables from before revision 0002 get the seats and the host that a new table has."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    db = op.get_bind()
    for id, saved in db.execute(
        text("SELECT id, CAST(seats AS BLOB) FROM tables WHERE company IS NULL")
    ).all():
        # A damaged table is left for its repair, and must not keep the hall closed.
        with suppress(ValueError, TypeError, AttributeError):
            db.execute(
                text("UPDATE tables SET company = :company WHERE id = :id"),
                {"id": id, "company": _company(json.loads(saved))},
            )


def _company(seats: list[str]) -> bytes:
    people = (number for number, seat in enumerate(seats) if not seat.startswith("bot:"))
    host = seats.index("gm") if "gm" in seats else next(people, None)
    return json.dumps({"chairs": [{}] * len(seats), "host": host}).encode()
