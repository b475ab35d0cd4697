"""The built-in dungeons as one story, and what else comes of a finished delve."""
