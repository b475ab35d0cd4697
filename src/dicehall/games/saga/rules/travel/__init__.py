"""Parties on the land and in closed places, and the passing of time."""
