"""Fights, spells and wounds."""
