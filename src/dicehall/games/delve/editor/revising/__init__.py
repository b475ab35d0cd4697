"""Keeping a running dungeon and its file in step."""
