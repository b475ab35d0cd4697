"""Seeded worlds: a land, its people, its places and its quests."""
