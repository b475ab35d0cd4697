"""What the lab can find out about the duel."""
