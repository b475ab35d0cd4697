"""Calling people to a table that waits for them: by Web Push, and in a group chat."""
