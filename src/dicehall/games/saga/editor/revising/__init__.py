"""Keeping a running campaign and its file in step."""
