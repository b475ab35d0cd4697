"""The things that a duel is made of."""
