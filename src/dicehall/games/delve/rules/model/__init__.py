"""The things that a delve is made of."""
