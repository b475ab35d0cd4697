"""What the lab can find out about a campaign and its fights."""
