"""Aiming and casting spells, and what they do."""
