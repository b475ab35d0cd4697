"""How the bots judge a delve, from its seat's view alone."""
