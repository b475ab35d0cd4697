"""The game master's part of the screen."""
