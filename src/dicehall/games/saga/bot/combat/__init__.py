"""How a bot fights."""
