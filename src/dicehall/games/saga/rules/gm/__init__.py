"""The commands of a person in the game master's seat."""
