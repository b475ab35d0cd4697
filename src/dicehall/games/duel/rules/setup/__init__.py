"""Dealing, and handing out the runes."""
