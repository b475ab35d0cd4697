"""How the `normal` bot judges a delve, from its seat's view alone."""
