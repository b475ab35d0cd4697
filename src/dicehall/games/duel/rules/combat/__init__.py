"""Fights, wounds, loot and the Beast."""
