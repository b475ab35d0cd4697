"""Playing many games with bots, and saying what came of it. It knows no game."""
