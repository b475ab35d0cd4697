"""The database as it is now. A change here needs a revision in `migrations/versions/`."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()

contents = Table(
    "contents",
    metadata,
    Column("hash", String, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("game", String, nullable=False),
    Column("content", ForeignKey("contents.hash"), nullable=False),
    Column("seats", JSON, nullable=False),
    Column("options", JSON, nullable=False),
    Column("seed", Integer),
    Column("opening", LargeBinary, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("company", LargeBinary),
    Column("restored", Boolean, nullable=False, server_default="0"),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer),
    Column("move", LargeBinary),
    Column("rolls", LargeBinary, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("patch", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary),
    Column("clocks", JSON, nullable=False),
    Column("rolled", JSON, nullable=False),
    Column("backs", JSON),
    Column("asked", LargeBinary),
    Column("withdrawn", Boolean, nullable=False, server_default="0"),
)

chat = Table(
    "remarks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("seat", Integer),
    Column("name", String, nullable=False),
    Column("text", String, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("hash", String, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False, index=True),
    Column("seat", Integer),
    Column("invites", Boolean, nullable=False, server_default="0"),
)

people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False, server_default=""),
    Column("settings", JSON, nullable=False, server_default="{}"),
    Column("member", Boolean, nullable=False, server_default="0"),
)

browsers = Table(
    "browsers",
    metadata,
    Column("hash", String, primary_key=True),
    Column("person", ForeignKey("people.id"), nullable=False, index=True),
)

former_ids = Table(
    "former_ids",
    metadata,
    Column("id", String, primary_key=True),
    Column("person", ForeignKey("people.id"), nullable=False, index=True),
)

person_keys = Table(
    "person_keys",
    metadata,
    Column("hash", String, primary_key=True),
    Column("person", ForeignKey("people.id"), nullable=False, index=True),
    Column("expires", Float),
)

claims = Table(
    "claims",
    metadata,
    Column("person", ForeignKey("people.id"), primary_key=True),
    Column("key", ForeignKey("keys.hash"), primary_key=True, index=True),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("browser", ForeignKey("browsers.hash", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", String, nullable=False),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("language", String, nullable=False),
    Column("origin", String, nullable=False),
    Column("told", String, nullable=False),
    Column("agent", String, nullable=False),
    Column("renewed_at", Float, nullable=False),
)

calls = Table(
    "calls",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("step", Integer, nullable=False),
    Column("number", Integer, nullable=False),
    Column("vote", String, nullable=False),
    Column("address", String, nullable=False),
    Column("seen", Integer, nullable=False),
    Column("answered", Boolean, nullable=False),
)

notification_settings = Table(
    "notification_settings",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", JSON, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", String, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("small", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

picture_uses = Table(
    "picture_uses",
    metadata,
    Column("kind", String, primary_key=True),
    Column("holder", String, primary_key=True),
    Column("picture", ForeignKey("pictures.id"), primary_key=True, index=True),
    Column("person", String, nullable=False, index=True),
    Column("unused_since", Float),
)

results = Table(
    "results",
    metadata,
    Column("table_id", String, primary_key=True),
    Column("game", String, nullable=False),
    Column("title", JSON, nullable=False),
    Column("points", Integer, nullable=False),
    Column("aid", String, nullable=False),
    Column("week", String, nullable=False),
    Column("ended_at", Float, nullable=False),
)

result_players = Table(
    "result_players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("table_id", ForeignKey("results.table_id", ondelete="CASCADE"), nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("person", ForeignKey("people.id", ondelete="SET NULL"), index=True),
    Column("name", String, nullable=False),
    Column("bot", String, nullable=False),
    Column("won", Boolean, nullable=False),
)
