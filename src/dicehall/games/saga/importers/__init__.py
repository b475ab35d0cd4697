"""Creatures and items, from and to CSV and xlsx."""
