"""Meeting monsters: fighting, fleeing, parleying, and wounds."""
