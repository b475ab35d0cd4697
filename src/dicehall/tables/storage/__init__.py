"""Tables in SQLite and in files. Nothing here knows of a table that is being played."""
