"""The game master's seat: its commands, and what they write and tell."""
