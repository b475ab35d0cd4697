"""Board files: reading and checking them, and the built-in ones."""
