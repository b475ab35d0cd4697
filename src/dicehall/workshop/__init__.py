"""People's own content: the library that keeps it, and the editing of it."""
