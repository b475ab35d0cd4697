"""What the lab can find out about a dungeon."""
