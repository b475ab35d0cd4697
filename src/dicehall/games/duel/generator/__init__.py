"""Seeded boards."""
