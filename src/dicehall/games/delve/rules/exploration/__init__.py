"""Going from room to room, and what waits there."""
