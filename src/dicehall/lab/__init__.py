"""Playing many games with bots. It knows no game."""
