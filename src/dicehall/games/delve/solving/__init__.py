"""The best chance of a party that knows the dungeon, but not the dice."""
